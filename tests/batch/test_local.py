"""Worker processes. Each is struck before its first task, so no timing is involved."""

import os
import signal
import sys
import threading
import time

import psutil
import pytest

from snap_threads import Settings, WorkerError, simulate
from snap_threads.batch.plan import Plan
from snap_threads.batch.runner import play_batches, start_workers
from snap_threads.batch.workers.local import Processes, ThisProcess
from snap_threads.stopping import Stop
from tests.batch.helpers import FOREGONE, totals

PLAN = Plan(Settings(seed=1), games=20, ideal=True)


def play_after(*blows, stop=None):
    stop = stop or Stop()
    others = set(psutil.Process().children())
    outcomes = []
    with start_workers([PLAN], jobs=2, scheduler=None, stop=stop) as workers:
        children = set(psutil.Process().children()) - others
        for child, blow in zip(children, blows, strict=False):
            child.send_signal(blow)
        [result] = play_batches(
            [PLAN], workers, lambda told: outcomes.extend(told.outcomes), stop
        )
    assert set(psutil.Process().children()) == others
    if stop.error:
        raise stop.error
    assert [outcome.game for outcome in outcomes] == list(range(result.games))
    return result


def test_the_games_of_a_killed_worker_are_played_by_the_other():
    alone = simulate(PLAN.settings, PLAN.games, ideal=True)
    assert totals(play_after(signal.SIGKILL)) == totals(alone)


def test_frozen_workers_cannot_hold_up_a_stop():
    stop = Stop()
    threading.Timer(1, stop.request).start()
    assert play_after(signal.SIGSTOP, signal.SIGSTOP, stop=stop).interrupted


def test_with_no_worker_left_there_is_an_error():
    with pytest.raises(WorkerError, match="killed or crashed"):
        play_after(signal.SIGKILL, signal.SIGKILL)


@pytest.mark.parametrize(
    "noise", ["'hello'", "'cos', end='', flush=True", "'x' * 100_000"]
)
def test_a_worker_may_print_as_it_starts(tmp_path, monkeypatch, noise):
    (tmp_path / "sitecustomize.py").write_text(f"print({noise})")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert play_after().games == PLAN.games


def test_a_core_that_is_refused_does_not_end_the_batch(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "sched_setaffinity", refuse, raising=False)
    assert simulate(FOREGONE, 4, tables=2).games == 4


@pytest.mark.parametrize(
    "start", [lambda: ThisProcess(False), lambda: Processes(2, False, Stop())]
)
def test_workers_are_an_executor_for_any_callable(start):
    with start() as workers:
        assert list(workers.map(pow, [2, 3, 4], [3, 2, 1])) == [8, 9, 4]
        assert workers.submit(int, "11", base=2).result() == 3
        assert isinstance(workers.submit(pow, 0, -1).exception(), ZeroDivisionError)
        assert isinstance(workers.submit(sys.exit).exception(), SystemExit)
        unfinished = workers.submit(time.sleep, 0.2)
    assert unfinished.result(timeout=0) is None
    with pytest.raises(RuntimeError, match="after shutdown"):
        workers.submit(pow, 2, 3)


def test_an_error_that_cannot_be_pickled_still_gets_a_reply():
    code = "import threading; raise ValueError(threading.Lock())"
    with Processes(1, pinned=False, stop=Stop()) as workers:
        assert "ValueError" in str(workers.submit(exec, code).exception())


def test_pinned_workers_keep_to_one_core_and_leave_the_caller_free():
    cores = os.sched_getaffinity(0)
    for workers in (ThisProcess(pinned=True), Processes(2, pinned=True, stop=Stop())):
        with workers:
            assert len(workers.submit(os.sched_getaffinity, 0).result()) == 1
    assert os.sched_getaffinity(0) == cores
