"""What the three kinds of workers have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Executor, Future
from functools import partial
from threading import Lock
from typing import Any, TypeVar

from snap_threads.batch.background import in_thread

T = TypeVar("T")


class Workers(Executor, ABC):
    """An Executor that gives each call a thread, which waits while a worker runs it.

    Workers are started with a Stop, which a call may take as an argument. When that
    is requested:
    - in this process, the call has that very Stop;
    - in a child process, the call has the child's own, which is requested in turn;
    - on a cluster, the call is dropped, and its future raises CancelledError.
    """

    are_local = True  # on this machine

    def __init__(self) -> None:
        self._lock = Lock()  # guards the next two
        self._under_way: list[Future[Any]] = []
        self._is_shut_down = False

    @abstractmethod
    def count(self) -> int:
        """How many calls to have under way at once. Never less than one."""

    @abstractmethod
    def run(self, call: partial[T]) -> T:
        """Have a worker make the call. If it dies, have another make it."""

    @abstractmethod
    def close(self) -> None:
        """Let the workers go."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        call = partial(fn, *args, **kwargs)
        with self._lock:
            if self._is_shut_down:
                raise RuntimeError("cannot submit after shutdown")
            self._under_way = [other for other in self._under_way if not other.done()]
            future = in_thread(partial(self.run, call))
            self._under_way.append(future)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Every call begins as it is submitted, so there are none to cancel."""
        with self._lock:
            self._is_shut_down = True
        if wait:
            self._close_when_done()
        else:
            in_thread(self._close_when_done)

    def _close_when_done(self) -> None:
        try:
            futures.wait(self._under_way)
        finally:
            self.close()
