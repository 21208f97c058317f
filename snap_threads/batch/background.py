"""Work done on another thread."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

from snap_threads.errors import ThreadStartError

PATIENCE_SECONDS = 10  # for a process that should answer within one

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> Future[T]:
    """A ThreadPoolExecutor would refuse work once the main thread has ended."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    try:
        # A daemon, so that waiting on a silent process cannot hold up our exit.
        Thread(target=run, daemon=True).start()
    except RuntimeError as error:
        raise ThreadStartError(f"cannot start a thread ({error})") from error
    return future


def patiently(work: Callable[[], T]) -> T:
    """Do work that waits on another process. Raises TimeoutError if that is silent.

    We count seconds and read no clock, so that time spent under Ctrl-Z does not count.
    """
    future = in_thread(work)
    for _ in range(PATIENCE_SECONDS):
        if wait([future], timeout=1).done:
            break
    return future.result(timeout=0)
