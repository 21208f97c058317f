"""Starting threads, and waiting for them all to end. It knows nothing of Snap."""

from collections.abc import Callable
from threading import Lock, Thread
from typing import Self, TypeVarTuple

from snap_threads.errors import ThreadStartError
from snap_threads.stopping import STEP_SECONDS, Stop

Arguments = TypeVarTuple("Arguments")


class ThreadGroup:
    """A `with` block that starts threads. Leaving it ends them all, and joins them.

    `end_all` must make every thread return. It is called when `stop` is requested, when
    a thread fails, and always on the way out. After the joins, the block's own error is
    raised. If it had none, the first error from any thread is.
    """

    def __init__(self, stop: Stop, end_all: Callable[[], None], advice: str) -> None:
        """Any `advice` is added to the error for a thread that cannot start."""
        self._stop = stop
        self._end_all = end_all
        self._advice = advice
        self._threads: list[Thread] = []
        self._busy: dict[str, Lock] = {}  # by name; each is held while its thread works
        self._errors: list[BaseException] = []

    def __enter__(self) -> Self:
        # If the stop was already requested, this calls `end_all` before any work.
        self._stop.add_callback(self._end_all)
        return self

    def start(
        self, name: str, work: Callable[[*Arguments], None], *arguments: *Arguments
    ) -> None:
        """Call `work(*arguments)` on a new thread."""
        busy = Lock()
        busy.acquire()
        self._busy[name] = busy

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
        try:
            thread.start()
        except RuntimeError as error:
            problem = f"cannot start the thread {name} ({error})"
            message = f"{problem}; {self._advice}" if self._advice else problem
            raise ThreadStartError(message) from error

    def wait_for(self, name: str) -> None:
        """Wait until that thread has done its work. Call this only once for a thread.

        The wait is on a plain lock, because the usual ways can all fail:

        - Ctrl-C in a `join` can mark the thread as ended while it still runs.
        - Ctrl-C can leave an Event locked.
        - After Ctrl-Z, a timed SimpleQueue.get can hang.
        """
        while not self._busy[name].acquire(timeout=STEP_SECONDS):
            pass

    def __exit__(self, error_in_block: type[BaseException] | None, *_: object) -> None:
        self._end_all()
        self._stop.remove_callback(self._end_all)
        self._join_all()
        if self._errors and not error_in_block:
            raise self._errors[0]

    def _join_all(self) -> None:
        """`join` will do here: the threads are ending, and Ctrl-C is to get out."""
        for thread in self._threads:
            while thread.is_alive():
                thread.join(STEP_SECONDS)
