"""Worker processes. Each is struck before its first task, so no timing is involved."""

import os
import signal
from contextlib import closing

import psutil
import pytest

from snap_threads import Settings, simulate
from snap_threads.batch import background
from snap_threads.batch.plan import Plan
from snap_threads.batch.runner import Runner
from snap_threads.batch.workers.processes import Processes
from snap_threads.errors import WorkerError
from tests.batch.helpers import FOREGONE, totals

PLAN = Plan(Settings(seed=1), games=20, ideal=True)


def play_after(*blows):
    others = set(psutil.Process().children())
    outcomes = []
    with closing(Runner([PLAN], jobs=2, scheduler=None)) as runner:
        workers = set(psutil.Process().children()) - others
        for worker, blow in zip(workers, blows, strict=False):
            worker.send_signal(blow)
        runner.play([lambda told: outcomes.extend(told.outcomes)], lambda: False)
    assert [outcome.game for outcome in outcomes] == list(range(PLAN.games))
    assert set(psutil.Process().children()) == others
    return runner.results[0]


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
def test_the_games_of_a_killed_or_frozen_worker_are_played_by_the_other(
    monkeypatch, blow
):
    monkeypatch.setattr(background, "PATIENCE_SECONDS", 4)
    alone = simulate(PLAN.settings, PLAN.games, ideal=True)
    assert totals(play_after(blow)) == totals(alone)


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


def test_each_worker_is_told_a_core_of_its_own():
    cores = set()
    with Processes(2) as workers:
        while len(cores) < 2:
            cores.add(workers.submit(dict).result()["core"])
    assert max(cores) - min(cores) == 1


def test_a_broken_pipe_of_the_callers_own_is_not_hidden():
    with pytest.raises(BrokenPipeError), Processes(2):
        raise BrokenPipeError
