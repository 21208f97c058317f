"""Worker processes. Each is struck before its first task, so no timing is involved."""

import os
import signal
from contextlib import closing

import psutil
import pytest

from snap_threads import Settings, simulate
from snap_threads.batch import local
from snap_threads.batch.plan import Plan
from snap_threads.batch.simulate import Batch
from snap_threads.errors import WorkerError
from tests.batch.helpers import FOREGONE, totals

PLAN = Plan(Settings(seed=1), games=20, ideal=True)


def play_after(*blows):
    others = set(psutil.Process().children())
    with closing(local.Processes(2)) as workers:
        for worker, blow in zip(
            set(psutil.Process().children()) - others, blows, strict=False
        ):
            worker.send_signal(blow)
        batch = Batch(PLAN, workers=2)
        games = [
            each.game
            for outcomes in batch.play(workers, lambda: False)
            for each in outcomes
        ]
    assert games == list(range(PLAN.games))
    return batch.result()


@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGSTOP])
def test_the_games_of_a_killed_or_frozen_worker_are_played_by_the_other(
    monkeypatch, blow
):
    monkeypatch.setattr(local, "SILENT_SECONDS", 1)
    assert totals(play_after(blow)) == totals(
        simulate(PLAN.settings, PLAN.games, ideal=True)
    )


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


def test_a_broken_pipe_of_the_callers_own_is_not_hidden():
    with pytest.raises(BrokenPipeError), closing(local.Processes(2)):
        raise BrokenPipeError
