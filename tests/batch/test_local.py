"""Worker processes that are dead before their first task, so that no timing is involved."""

import os

import psutil
import pytest

from snap_threads import Settings
from snap_threads.batch.local import local_workers
from snap_threads.batch.plan import Plan
from snap_threads.batch.simulate import play_batch
from snap_threads.errors import WorkerError


def play_on_dead_workers():
    others = set(psutil.Process().children())
    with local_workers(2) as find_workers:
        for worker in set(psutil.Process().children()) - others:
            worker.kill()
            os.waitid(os.P_PID, worker.pid, os.WEXITED | os.WNOWAIT)
        plan = Plan(Settings(seed=1), games=2, ideal=True, tables=1)
        play_batch(plan, find_workers, print, stopped=lambda: False)


def test_a_dead_worker_is_an_error():
    with pytest.raises(WorkerError, match="killed or crashed"):
        play_on_dead_workers()


def test_a_broken_pipe_of_the_callers_own_is_not_hidden():
    with pytest.raises(BrokenPipeError), local_workers(2):
        raise BrokenPipeError
