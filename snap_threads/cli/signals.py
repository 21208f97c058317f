"""Ctrl-C and its kin as a request to stop, so that no file is cut in half."""

import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from snap_threads.cli.files import STDERR, STDOUT, discard_output
from snap_threads.stopping import Stop

DOUBLE_PRESS_SECONDS = 1  # a second signal any sooner is the same request


class Signals:
    """A signal requests `stop`. Until `stop_raising`, it raises too."""

    def __init__(self) -> None:
        self.stop = Stop()
        self.number: int | None = None  # of the first to arrive
        self._arrived = 0.0
        self._raises = True
        self._terminals = [stream for stream in (STDOUT, STDERR) if os.isatty(stream)]

    @contextmanager
    def handling(self) -> Iterator[None]:
        numbers = [number for number in signal.Signals if _is_request_to_end(number)]
        usual = {number: signal.signal(number, self._handle) for number in numbers}
        try:
            yield
        finally:
            for number, handler in usual.items():
                # After a request, all that is left is to exit.
                signal.signal(number, signal.SIG_IGN if self.number else handler)

    def stop_raising(self) -> None:
        """Raise no KeyboardInterrupt from now on, as `stop` will end the work."""
        self._raises = False

    @contextmanager
    def interruptible(self) -> Iterator[None]:
        """Raise KeyboardInterrupt after all, around a read that may never return."""
        self._raises = True
        try:
            if self.number or self.stop.requested:
                raise KeyboardInterrupt
            yield
        finally:
            self._raises = False

    def _handle(self, number: int, _: object) -> None:
        self._discard_closed_terminals()
        if self.number is None:
            self.number = number
            self._arrived = time.monotonic()
            # On another thread, as this one may have been holding any lock just now.
            Thread(target=self.stop.request, daemon=True).start()
            if self._raises:
                raise KeyboardInterrupt
        elif time.monotonic() - self._arrived > DOUBLE_PRESS_SECONDS:
            # The stop is stuck, as behind a reader that never reads.
            os._exit(exit_status(number))

    def _discard_closed_terminals(self) -> None:
        """A closed window takes no more output, but files still need finishing."""
        for stream in self._terminals:
            if not os.isatty(stream):
                discard_output(stream)


def _is_request_to_end(number: signal.Signals) -> bool:
    if number.name == "SIGHUP":
        return signal.getsignal(number) != signal.SIG_IGN  # as it is under nohup
    return number.name in ("SIGINT", "SIGTERM", "SIGQUIT")


def exit_status(signal_number: int) -> int:
    return 128 + signal_number
