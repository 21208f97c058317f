"""Work done on another thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from snap_threads.errors import ThreadStartError

T = TypeVar("T")


def in_thread(work: Callable[[], T]) -> Future[T]:
    """Like ThreadPoolExecutor.submit, but works even once the main thread has ended.

    It may have, if a script plays its batch on a thread of its own.
    """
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
