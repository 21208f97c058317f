"""upsets and misses with no --speed, on machines of each kind"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.command import against, busy_loops
from tests.commands.process import ROOT

MOST_UPSETS = 0.01
MOST_UPSETS_IN_A_CROWD = 0.03
WIDEST_MISS_GAP = 0.005
NO_GIL = "python3.14t"

# Each makes `results`.
CASES = {
    "single games, 16 at a time": """
with ThreadPoolExecutor(16) as pool:
    results = list(pool.map(play, [Settings(seed=seed) for seed in range(800)]))""",
    "batches of 50": """
results = [simulate(Settings(seed=seed), 50, jobs=2) for seed in range(12)]""",
    "a batch of 2,000": """
results = [simulate(Settings(seed=1), 2000, jobs=2)]""",
}
CROWD = """
players = [Player(f"P{seat}") for seat in range(200)]
results = [play(Settings(decks=40, match="suit", max_cards=8, players=players, seed=1))]
"""
MISSES = "results = [simulate(Settings(seed=1), 10_000, jobs=2, ideal={ideal})]"

PROGRAM = """
from concurrent.futures import ThreadPoolExecutor
from snap_threads import Player, Settings, play, simulate
{}
for count in ("races", "upsets", "missed"):
    print(sum(getattr(result, count) for result in results))
"""


def report():
    yield miss_gap()
    yield upsets_line("idle, one game of 200 players", CROWD, MOST_UPSETS_IN_A_CROWD)
    yield from each_case("idle")
    with busy_loops(6):
        yield from each_case("beside six busy loops")
    for timer in ("late", "ticking"):
        with stand_in(timer) as folder:
            yield from each_case(f"{timer} timers", path=folder)
    if python := shutil.which(NO_GIL):
        yield from each_case("no GIL", python=python)
    else:
        yield f"no GIL: not run, as {NO_GIL} is not on the PATH"


def each_case(machine, **options):
    for case, code in CASES.items():
        yield upsets_line(f"{machine}, {case}", code, **options)


def upsets_line(title, code, most=MOST_UPSETS, **options):
    races, upsets, _ = counts(code, **options)
    share = upsets / races
    verdict = against(f"{most:.0%}", share <= most)
    return f"{title}: {share:.2%} upsets in {races:,} races {verdict}"


def miss_gap():
    races, _, missed = counts(MISSES.format(ideal=False))
    ideal_races, _, ideal_missed = counts(MISSES.format(ideal=True))
    share, ideal_share = missed / races, ideal_missed / ideal_races
    verdict = against("half a point", abs(share - ideal_share) < WIDEST_MISS_GAP)
    shares = f"{share:.2%} missed, and {ideal_share:.2%} under perfect timing"
    return f"idle, a batch of 10,000: {shares} {verdict}"


def counts(code, python=sys.executable, path=ROOT):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(path), str(ROOT)])}
    printed = subprocess.check_output([python, "-c", PROGRAM.format(code)], env=env)
    return map(int, printed.split())


@contextmanager
def stand_in(timer):
    """A folder that gives that timer to every Python with it on its path."""
    with TemporaryDirectory() as folder:
        Path(folder, "sitecustomize.py").write_text(
            "import threading\nfrom tests import timers\n"
            f"threading.Condition.wait = timers.wait_with(timers.{timer})\n"
        )
        yield folder
