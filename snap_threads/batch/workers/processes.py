"""Workers that are child processes.

A ProcessPoolExecutor would run the caller's script again in each, could not be stopped
in the middle of a task, and would leave them behind if we were killed.
"""

import os
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from snap_threads.batch.background import in_thread
from snap_threads.batch.workers.base import Workers
from snap_threads.batch.workers.child import Child, ChildLostError
from snap_threads.errors import ThreadStartError, WorkerError

T = TypeVar("T")


class Request(NamedTuple):
    work: Callable[..., Any]
    future: Future[Any]


class Processes(Workers):
    """Each child has a thread here, which feeds it from a queue that they all share."""

    def __init__(self, jobs: int) -> None:
        self._requests: SimpleQueue[Request | None] = SimpleQueue()  # None: no more
        self._children: list[Child] = []
        self._feeders: list[Future[None]] = []
        try:
            for job in range(jobs):
                # From our own number, so that two batches at once may well differ.
                self._start_child(core=os.getpid() + job)
        except BaseException:
            self.shutdown()
            raise

    def count(self) -> int:
        alive = sum(not feeder.done() for feeder in self._feeders)
        if not alive:
            raise WorkerError("every worker process froze, or was killed or crashed")
        return alive

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        self._requests.put(Request(partial(fn, *args, **kwargs), future))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        for child in self._children:
            child.kill()
            self._requests.put(None)
        for feeder in self._feeders:
            feeder.result()
        for child in self._children:
            child.close()

    def _start_child(self, core: int) -> None:
        try:
            child = Child()
            self._children.append(child)
            self._feeders.append(in_thread(partial(self._feed, child, core)))
        except (OSError, ThreadStartError) as error:
            raise WorkerError(f"cannot start a job: {error}; try fewer jobs") from error

    def _feed(self, child: Child, core: int) -> None:
        while request := self._requests.get():
            work = partial(request.work, core=core)
            try:
                request.future.set_result(child.ask(work))
            except ChildLostError:
                self._requests.put(request)  # for another child
                return
            except Exception as error:
                request.future.set_exception(error)
