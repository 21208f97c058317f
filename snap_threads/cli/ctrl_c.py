"""Ctrl-C as a request to stop, so that it never cuts a recording or a report in half."""

import os
import signal
import time
from collections.abc import Callable
from typing import NoReturn, Self

EXIT_STATUS = 130
PATIENCE_SECONDS = 1


class CtrlC:
    """Raises KeyboardInterrupt as usual, until a command has work to save and calls `defer`."""

    def __init__(self) -> None:
        self._pressed_at: float | None = None
        self._stop: Callable[[], None] = _interrupt

    def __enter__(self) -> Self:
        signal.signal(signal.SIGINT, self._handle)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # all that is left is to exit

    def defer(self, stop: Callable[[], None] = lambda: None) -> None:
        """From now on Ctrl-C only sets `pressed` and calls `stop`, which must take no lock."""
        self._stop = stop

    def pressed(self) -> bool:
        return self._pressed_at is not None

    def _handle(self, *_: object) -> None:
        if self._pressed_at is None:
            self._pressed_at = time.monotonic()
            self._stop()
        elif time.monotonic() - self._pressed_at > PATIENCE_SECONDS:
            os._exit(EXIT_STATUS)  # the stop is stuck, as behind a reader that never reads


def _interrupt() -> NoReturn:
    raise KeyboardInterrupt
