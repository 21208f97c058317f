"""Starting threads, and waiting for them all to end. It knows nothing of Snap."""

from collections.abc import Callable
from contextlib import ExitStack
from threading import Lock, Thread
from typing import Self, TypeVarTuple

from snap_threads.errors import ThreadStartError
from snap_threads.stopping import STEP_SECONDS, Stop

Arguments = TypeVarTuple("Arguments")


class ThreadGroup:
    """A `with` block that starts threads, and is left only once they have all ended.

    `end_all` must make every thread return. It is called if `stop` is requested, if a
    thread or the block fails, and on Ctrl-C. The block's own error is then raised, or
    else the first from any thread.
    """

    def __init__(self, stop: Stop, end_all: Callable[[], None], advice: str) -> None:
        """Any `advice` is added to the error for a thread that cannot start."""
        self._stop = stop
        self._end_all = end_all
        self._advice = advice
        self._threads: list[Thread] = []
        self._busy_locks: list[Lock] = []  # each is held until its thread is done
        self._errors: list[BaseException] = []
        self._until_closed = ExitStack()

    def __enter__(self) -> Self:
        # Before any thread starts, so that none does any work after an early stop.
        self._until_closed.enter_context(self._stop.calling(self._end_all))
        return self

    def start(
        self, name: str, work: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        """Call `work(*arguments)` on a new thread."""
        busy = Lock()
        busy.acquire()

        def run() -> None:
            try:
                work(*arguments)
            except BaseException as error:
                self._errors.append(error)
                self._end_all()
            finally:
                busy.release()

        thread = Thread(target=run, name=name)
        self._threads.append(thread)
        self._busy_locks.append(busy)
        try:
            thread.start()
        except RuntimeError as error:
            problem = f"cannot start the thread {name} ({error})"
            message = f"{problem}; {self._advice}" if self._advice else problem
            raise ThreadStartError(message) from error

    def __exit__(self, error_in_block: type[BaseException] | None, *_: object) -> None:
        if error_in_block:
            self._close()
            return
        try:
            self._wait_until_all_are_done()
        finally:  # as Ctrl-C may cut that wait short
            self._close()
        if self._errors:
            raise self._errors[0]

    def _wait_until_all_are_done(self) -> None:
        """It waits on locks, as the usual ways to wait for a thread can all fail.

        - Ctrl-C in a `join` can mark the thread as ended while it still runs.
        - Ctrl-C can leave an Event locked.
        - After Ctrl-Z, a timed SimpleQueue.get can hang.
        """
        for busy in self._busy_locks:
            while not busy.acquire(timeout=STEP_SECONDS):
                pass

    def _close(self) -> None:
        self._end_all()  # so these joins are brief, and unlikely to meet a Ctrl-C
        self._until_closed.close()
        for thread in self._threads:
            while thread.is_alive():
                thread.join(STEP_SECONDS)
