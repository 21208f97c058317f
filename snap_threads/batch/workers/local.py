"""Workers on this machine. If `pinned`, each keeps to a core of its own."""

import os
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from threading import Condition
from typing import TypeVar

from snap_threads.batch.workers.base import Workers
from snap_threads.batch.workers.child import Child, ChildLostError
from snap_threads.errors import WorkerError
from snap_threads.stopping import Stop

T = TypeVar("T")

THIS_THREAD = 0  # in place of a process's id


class ThisProcess(Workers):
    """A lone worker, which needs no process of its own."""

    def __init__(self, pinned: bool) -> None:
        super().__init__()
        self._pinned = pinned

    def count(self) -> int:
        return 1

    def run(self, call: partial[T]) -> T:
        if self._pinned:
            _pin(THIS_THREAD, job=0)
        return call()

    def close(self) -> None:
        """There is nothing to let go."""


class Processes(Workers):
    """Each call borrows an idle child process.

    A ProcessPoolExecutor would run the caller's script again in each, give up when one
    of them died, and leave them behind if we were killed.
    """

    def __init__(self, jobs: int, pinned: bool, stop: Stop) -> None:
        super().__init__()
        self._stop = stop
        self._changed = Condition()  # its lock guards the next two
        self._alive: list[Child] = []
        self._idle: list[Child] = []
        try:
            for job in range(jobs):
                self._start_child(job, pinned)
        except OSError as error:
            self.close()
            raise WorkerError(f"cannot start a job: {error}; try fewer jobs") from error

    def count(self) -> int:
        with self._changed:
            return max(1, len(self._alive))

    def run(self, call: partial[T]) -> T:
        while True:
            child = self._borrow_child()
            try:
                with suppress(ChildLostError):  # then the loop tries another
                    return child.ask(call, self._stop)
            finally:
                self._give_back(child)

    def close(self) -> None:
        with self._changed:
            for child in self._alive:
                child.close()

    def _start_child(self, job: int, pinned: bool) -> None:
        child = Child()
        self._alive.append(child)
        self._idle.append(child)
        if pinned:
            _pin(child.pid, job)

    def _borrow_child(self) -> Child:
        with self._changed:
            self._changed.wait_for(lambda: self._idle or not self._alive)
            if self._stop.requested:
                raise CancelledError
            if not self._alive:
                raise WorkerError("every worker process was killed or crashed")
            return self._idle.pop()

    def _give_back(self, child: Child) -> None:
        with self._changed:
            if child.is_lost:
                self._alive.remove(child)
            else:
                self._idle.append(child)
            self._changed.notify_all()


def _pin(pid: int, job: int) -> None:
    """Keep it to one core, along with any thread that it starts."""
    if not hasattr(os, "sched_setaffinity"):
        return
    cores = sorted(os.sched_getaffinity(THIS_THREAD))
    first = os.getpid()  # so that two batches at once may well differ
    with suppress(OSError):  # a sandbox may refuse
        os.sched_setaffinity(pid, [cores[(first + job) % len(cores)]])
