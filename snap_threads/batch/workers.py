"""What plays tasks. The other two kinds are in `processes.py` and `cluster.py`."""

import os
from contextlib import suppress
from threading import Lock
from typing import Protocol

from snap_threads.batch.task import Answer, Task, play_task
from snap_threads.stopping import Stop

THIS_THREAD = 0  # in place of a process's id


class Workers(Protocol):
    are_local: bool  # on this machine

    def count(self) -> int:
        """How many tasks to have under way at once. Never less than one.

        A cluster asks its scheduler each time, and raises WorkerError if that is lost.
        """

    def play(self, task: Task) -> Answer:
        """Wait while a worker plays it, or if that one dies, another.

        Each task under way has a thread of its own in this call.
        """

    def close(self) -> None:
        """Drop the tasks under way, and let the workers go."""


class ThisProcess(Workers):
    """A lone worker, which needs no process of its own."""

    are_local = True

    def __init__(self, pinned: bool) -> None:
        self._pinned = pinned
        self._stop = Stop()  # of its games alone, for `close`
        self._playing = Lock()

    def count(self) -> int:
        return 1

    def play(self, task: Task) -> Answer:
        if self._pinned:
            pin(THIS_THREAD, job=0)  # which is the task's own, and ends with it
        with self._playing:
            return play_task(task, self._stop)

    def close(self) -> None:
        self._stop.request()
        with self._playing:
            pass  # the games' threads have now ended


def pin(pid: int, job: int) -> None:
    """Keep it to one core, along with any thread that it starts."""
    if not hasattr(os, "sched_setaffinity"):
        return
    cores = sorted(os.sched_getaffinity(THIS_THREAD))
    offset = os.getpid()  # so that two batches at once may well differ
    with suppress(OSError):  # a sandbox may refuse
        os.sched_setaffinity(pid, [cores[(offset + job) % len(cores)]])
