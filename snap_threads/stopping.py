"""The one way to stop early. Whatever is under way says how it is to be ended."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock
from typing import Generic, TypeVar

from snap_threads.errors import SnapError

T = TypeVar("T")

# The main thread waits in steps, as Python handles a signal only once a wait ends.
STEP_SECONDS = 0.1


class Stop:
    """A request to stop, which any thread may make."""

    def __init__(self) -> None:
        self._requested = Event()
        self._lock = Lock()  # guards the next two
        self._callbacks: list[Callable[[], object]] = []
        self.error: Exception | None = None  # the first that was given to `fail`

    @property
    def requested(self) -> bool:
        return self._requested.is_set()

    def request(self) -> None:
        with self._lock:
            self._requested.set()
            callbacks = list(self._callbacks)
        for end in callbacks:
            end()

    def add_callback(self, end: Callable[[], object]) -> None:
        """Call `end` on each request, and now if one was already made.

        `end` may be called twice, or even just after `remove_callback`.
        """
        with self._lock:
            self._callbacks.append(end)
        if self.requested:
            end()

    def remove_callback(self, end: Callable[[], object]) -> None:
        with self._lock:
            self._callbacks.remove(end)

    def fail(self, error: Exception) -> None:
        """Make the request, and keep the first such error to be raised later."""
        with self._lock:
            if self.error is None:
                self.error = error
        self.request()

    @contextmanager
    def raising_first_error(self) -> Iterator[None]:
        """After this block, raise the first error that it raised or gave to `fail`.

        Anything but a SnapError or an OSError passes straight through, so that an
        earlier error cannot hide a bug.
        """
        try:
            yield
        except (SnapError, OSError) as error:
            self.fail(error)
        if self.error is not None:
            raise self.error

    def sleep(self, seconds: float) -> None:
        """As `time.sleep`, but a request ends it. The main thread may call it."""
        ends_at = time.monotonic() + seconds
        while not self.requested and (seconds_left := ends_at - time.monotonic()) > 0:
            self._requested.wait(min(seconds_left, STEP_SECONDS))


class StopOnError(Generic[T]):
    """Wraps a listener, and hands an error of that `kind` to `stop.fail`."""

    def __init__(
        self, listener: Callable[[T], object], kind: type[Exception], stop: Stop
    ) -> None:
        self.error: Exception | None = None  # after one, the listener is told no more
        self._listener = listener
        self._kind = kind
        self._stop = stop

    def __call__(self, news: T) -> None:
        if self.error is not None:
            return
        try:
            self._listener(news)
        except self._kind as error:
            self.error = error
            self._stop.fail(error)
