import os
import sys
from pathlib import Path

import pytest

from snap_threads import Settings, simulate, sweep
from snap_threads.batch.cores import count_cores
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Task, reply_to
from tests.cli.batches import in_each_game
from tests.cli.process import snap
from tests.games import equals, players

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can pin")

USUAL = equals(2)
NARROW = players((1, 1.02), (1.01, 1.03))
# The thread is on core 5, and has an awkward name.
STATUS = b"7 (a) b \xff) R" + b" 0" * 35 + b" 5" + b" 0" * 13


@pytest.fixture
def pins(monkeypatch):
    """The cores that this process's threads ask to keep to."""
    pins = []
    monkeypatch.setattr(Path, "read_bytes", lambda _: STATUS)
    monkeypatch.setattr(os, "sched_setaffinity", lambda _, cores: pins.extend(cores))
    return pins


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(speed=400), Settings(players=players((1, 2), (1.5, 2.5)))],
)
def test_a_task_keeps_to_the_core_that_it_begins_on(pins, settings):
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
def test_but_not_with_perfect_timing_or_a_narrow_range(pins, settings, ideal):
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


@pytest.mark.parametrize(
    ("owner", "name", "stand_in"),
    [
        (os, "sched_setaffinity", refuse),
        (Path, "read_bytes", refuse),
        (Path, "read_bytes", lambda _: b"7 (python) R 0 0"),
    ],
)
def test_a_core_that_is_refused_or_unknown_does_not_end_the_batch(
    pins, monkeypatch, owner, name, stand_in
):
    monkeypatch.setattr(owner, name, stand_in)
    assert simulate(Settings(), 4).games == 4
    assert pins == []


@pytest.mark.parametrize("jobs", [1, 3])
def test_the_referee_really_runs_on_one_core_and_no_other_work_is_pinned(
    tmp_path, jobs
):
    """The same workers play a batch that is pinned, and then one that is not."""
    count = "len(os.sched_getaffinity(0))"
    script = f"""if True:
        import os
        from snap_threads import Settings, sweep
        tell = lambda _: print({count})
        sweep(Settings(), "speed", [1, 1000], games=3, jobs={jobs}, on_game=tell)"""
    is_referee = "threading.current_thread().name == 'referee'"
    env = in_each_game(f"{is_referee} and os.write(2, b'%d ' % {count})", tmp_path)
    done = snap(python="-", answers=script, env=env)
    every_core = str(count_cores())
    assert done.stderr.split() == ["1"] * 3 + [every_core] * 3
    assert done.stdout.split() == [every_core] * 6
