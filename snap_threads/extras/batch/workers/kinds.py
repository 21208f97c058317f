"""What all kinds of `Workers` can do, and the simplest kind, `ThisProcess`."""

from concurrent.futures import CancelledError
from threading import Lock
from typing import Protocol

from snap_threads.extras.batch.task import Answer, Task, play_task
from snap_threads.extras.batch.workers.cores import ANY_CORE, pin_if_it_helps
from snap_threads.stopping import Stop


class Workers(Protocol):
    def count(self) -> int:
        """How many tasks to have under way at once. Never less than one.

        A cluster asks its scheduler each time, and raises WorkerError if that is lost.
        """

    def play(self, task: Task) -> Answer:
        """Wait for the answer. If the worker dies, another plays the task.

        Call it on a new thread, as it may pin that thread to a core for good.
        """

    def close(self) -> None:
        """Drop the tasks under way, and let the workers go."""


class ThisProcess(Workers):
    """A lone worker, which needs no process of its own."""

    def __init__(self) -> None:
        self._stop = Stop()  # with which `close` ends the game under way
        self._playing = Lock()  # held throughout a task, so `close` can wait for it

    def count(self) -> int:
        return 1

    def play(self, task: Task) -> Answer:
        pin_if_it_helps(task.plan, ANY_CORE)
        with self._playing:
            if self._stop.requested:
                raise CancelledError  # `close` may have returned, so start no game
            return play_task(task, self._stop)

    def close(self) -> None:
        self._stop.request()
        with self._playing:
            pass  # this waits for `play` to return, and so for the games' threads
