import os
import sys

import pytest

from snap_threads import Settings, simulate, sweep
from tests.cli.batches import in_each_game
from tests.cli.process import snap
from tests.games import equals, players

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can pin")

USUAL = equals(2)
NARROW = players((1, 1.02), (1.01, 1.03))


@pytest.fixture
def pins(monkeypatch):
    """The cores that each pinned process is given, where we may use cores 3 and 5."""
    pins = {}
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {3, 5})
    monkeypatch.setattr(os, "sched_setaffinity", pins.__setitem__)
    return pins


@pytest.mark.parametrize(
    "settings",
    [Settings(), Settings(speed=400), Settings(players=players((1, 2), (1.5, 2.5)))],
)
def test_with_a_worker_for_every_core_each_is_pinned_to_its_own(pins, settings):
    simulate(settings, 2, jobs=2)
    assert list(pins.values()) == [[3], [5]]
    assert not {0, os.getpid()} & pins.keys()


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        (Settings(), {"jobs": 1}),
        (Settings(), {"jobs": 3}),
        (Settings(), {"jobs": 2, "ideal": True}),
        (Settings(speed=401), {"jobs": 2}),
        (Settings(players=NARROW), {"jobs": 2}),
        (Settings(players=players((300, 700), (500, 500))), {"jobs": 2}),
    ],
)
def test_otherwise_nothing_is_pinned(pins, settings, options):
    assert simulate(settings, 3, **options).games == 3
    assert pins == {}


def test_one_narrow_range_leaves_a_whole_sweep_unpinned(pins):
    sweep(Settings(), "players", [USUAL, NARROW], games=2, jobs=2)
    assert pins == {}


def test_a_core_that_is_refused_does_not_end_the_batch(pins, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "sched_setaffinity", refuse)
    assert simulate(Settings(), 4, jobs=2).games == 4


def test_the_games_really_run_on_one_core_and_the_caller_is_left_free(tmp_path):
    cores = len(os.sched_getaffinity(0))
    count_cores = "len(os.sched_getaffinity(0))"
    script = f"""if True:
        import os, snap_threads
        snap_threads.simulate(snap_threads.Settings(), {cores}, jobs={cores})
        print({count_cores})"""
    env = in_each_game(f"os.write(2, b'%d ' % {count_cores})", tmp_path)
    done = snap(python="-", answers=script, env=env)
    assert set(done.stderr.split()) == {"1"}
    assert int(done.stdout) == cores
