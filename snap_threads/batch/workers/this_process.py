"""A lone worker, which needs no process of its own."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Lock
from typing import Any, TypeVar

from snap_threads.batch.background import in_thread
from snap_threads.batch.workers.base import Workers

T = TypeVar("T")


class ThisProcess(Workers):
    def __init__(self) -> None:
        self._closed = Event()
        self._working = Lock()

    def count(self) -> int:
        return 1

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        def work() -> T:
            with self._working:
                core = os.getpid()  # so that two batches at once may well differ
                return fn(*args, core=core, stopped=self._closed.is_set, **kwargs)

        return in_thread(work)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._closed.set()
        with self._working:
            pass  # the games that were under way have now ended
