"""how long a race takes in a long game, side by side"""

import subprocess
import sys
from statistics import median

from tests.benchmarks.command import YARDSTICK, against, last_release, measure
from tests.cli.process import ROOT

LEAST_GAIN = 0.9  # no slower, within the noise
TURNS = 4_000  # which make about 1,000 races

PROGRAM = """
import time
from snap_threads import Player, Settings, play
players = [Player(f"P{{seat}}") for seat in range({seats})]
settings = Settings(decks=100, match="suit", max_cards={limit}, players=players, seed=1)
started = time.perf_counter()
races = play(settings).races
print(1000 * (time.perf_counter() - started) / races)
"""


def report():
    with last_release() as folder:
        for seats in (2, 4, 6):
            runs = [(race_ms(seats, folder), race_ms(seats, ROOT)) for _ in range(5)]
            old_ms, ms = map(median, zip(*runs, strict=True))
            gain = old_ms / ms
            yield (
                f"{seats} players: {ms:.2f} ms, or {gain:.2f} times as fast"
                f" as {YARDSTICK} {against(LEAST_GAIN, gain >= LEAST_GAIN)}"
            )
    for seats, decks in [(4, 2), (4, 4), (6, 6)]:
        game = f"--players {seats} --decks {decks} --match suit"
        seconds = [measure(f"{game} --seed {seed}").seconds for seed in range(5)]
        yield f"{game}, to its end: {min(seconds):.1f} to {max(seconds):.1f} s"


def race_ms(seats, folder):
    program = PROGRAM.format(seats=seats, limit=TURNS // seats)
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=folder))
