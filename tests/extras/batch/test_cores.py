import os
from pathlib import Path

import pytest

from snap_threads import Settings, simulate, sweep
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.task import Task, reply_to
from snap_threads.extras.batch.workers.cores import count_cores
from tests.commands.batches import in_each_game
from tests.commands.process import snap
from tests.games import equals, players
from tests.platforms import linux_only

pytestmark = linux_only

USUAL = equals(2)
NARROW = players((1, 1.02), (1.01, 1.03))
# The thread is on core 5, and has an awkward name.
STATUS = b"7 (a) b \xff) R" + b" 0" * 35 + b" 5" + b" 0" * 13


@pytest.fixture
def pins(monkeypatch):
    """The cores that this process's threads ask to keep to, out of the eight."""
    pins = []

    def pin(_, cores):
        if len(cores) == 1:
            pins.extend(cores)

    monkeypatch.setattr(Path, "read_bytes", lambda _: STATUS)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(8)))
    monkeypatch.setattr(os, "sched_setaffinity", pin)
    return pins


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(speed=400), Settings(players=players((1, 2), (1.5, 2.5)))],
)
def test_a_task_keeps_to_the_core_that_it_begins_on(pins, settings):
    """At speed 400, the usual range is just wide enough: 1 ms in real time."""
    simulate(settings, games=1)
    assert pins == [5]


@pytest.mark.parametrize(
    ("settings", "ideal"),
    [
        (Settings(), True),
        (Settings(speed=401), False),
        (Settings(players=NARROW), False),
        (Settings(players=players((300, 700), (500, 500))), False),
    ],
)
def test_perfect_timing_or_a_narrow_range_is_not_pinned(pins, settings, ideal):
    assert simulate(settings, games=1, ideal=ideal).games == 1
    assert pins == []


def test_each_batch_of_a_sweep_decides_for_itself(pins):
    pins_so_far = []
    sweep(
        Settings(),
        "players",
        [USUAL, NARROW, USUAL],
        games=1,
        on_game=lambda _: pins_so_far.append(len(pins)),
    )
    assert pins_so_far == [1, 1, 2]


def test_what_a_dask_worker_runs_pins_nothing(pins):
    answer = reply_to(Task(Plan(Settings(seed=1)), games=range(1)))
    assert (len(answer.outcomes), pins) == (1, [])


def refuse(*_):
    raise PermissionError


def test_a_refused_pin_does_not_end_the_batch(monkeypatch):
    monkeypatch.setattr(os, "sched_setaffinity", refuse)
    assert simulate(Settings(), 4).games == 4


@pytest.mark.parametrize("read_bytes", [refuse, lambda _: b"7 (python) R 0 0"])
def test_nothing_is_pinned_where_the_core_is_unknown(pins, monkeypatch, read_bytes):
    monkeypatch.setattr(Path, "read_bytes", read_bytes)
    assert simulate(Settings(), 4).games == 4
    assert pins == []


COUNT_CORES = "len(os.sched_getaffinity(0))"
# At speed 1000 the ranges are too narrow, so only the first batch is pinned.
TWO_BATCHES = """
import os
from snap_threads import Settings, sweep
tell = lambda _: print({count_cores})
sweep(Settings(), "speed", [1, 1000], games=3, jobs={jobs}, on_game=tell)
"""


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_pin_reaches_the_referee_but_not_the_caller_or_the_next_batch(tmp_path, jobs):
    is_referee = "threading.current_thread().name == 'referee'"
    tell_cores = f"if {is_referee}: os.write(2, b'%d ' % {COUNT_CORES})"
    script = TWO_BATCHES.format(count_cores=COUNT_CORES, jobs=jobs)
    done = snap(python="-", answers=script, env=in_each_game(tell_cores, tmp_path))
    referees_cores, callers_cores = done.stderr.split(), done.stdout.split()
    every_core = str(count_cores())
    assert referees_cores == ["1"] * 3 + [every_core] * 3
    assert callers_cores == [every_core] * 6


# Five cores are allowed. Each process tells which of them its task first asks for.
TELL_SHARES = """
import os
asked = []
def ask(_, cores):
    if not asked:
        os.write(2, b"%r\\n" % sorted(cores))
    asked.append(cores)
os.sched_getaffinity = lambda _: {9, 2, 3, 6, 7}
os.sched_setaffinity = ask
"""


@pytest.mark.parametrize(
    ("jobs", "shares"),
    [
        (1, [[2, 3, 6, 7, 9]]),
        (2, [[2, 6, 9], [3, 7]]),
        (6, [[2], [2], [3], [6], [7], [9]]),
    ],
)
def test_each_worker_has_its_own_share_of_the_cores(tmp_path, jobs, shares):
    """No game ends until every worker has begun one, so each of them gets a task."""
    wait_for_all = (
        f"open(f'{tmp_path}/{{os.getpid()}}.pid', 'w').close()\n"
        f"    while sum('.pid' in name for name in os.listdir('{tmp_path}')) < {jobs}:"
        " time.sleep(0.01)"
    )
    env = in_each_game(wait_for_all, tmp_path)
    with (tmp_path / "sitecustomize.py").open("a") as file:
        file.write(TELL_SHARES)
    done = snap(f"simulate --games {jobs} --jobs {jobs}", env=env)
    assert sorted(done.stderr.splitlines()) == list(map(str, shares))
