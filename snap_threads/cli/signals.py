"""Handlers for Ctrl-C and the other requests to end, each for one `with` block."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import NoReturn

from snap_threads.cli.streams import STDERR, STDOUT, discard_output
from snap_threads.errors import WorkerError
from snap_threads.stopping import Stop

# By name, as Windows lacks some of them.
REQUESTS_TO_END = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
DOUBLE_PRESS_SECONDS = 1  # a second signal any sooner is the same request

Handler = Callable[[int, object], None] | signal.Handlers


@contextmanager
def stop_on_signals() -> Iterator[Stop]:
    """A signal only requests this Stop, so the block gets to finish and report.

    After the block, any error that stopped it is raised. If there was none, and a
    signal came, the command ends by that signal.
    """
    stop = Stop()
    stopper = _Stopper(stop)
    try:
        with stop.raising_first_error(), handled_by(stopper):
            yield stop
    except (BrokenPipeError, WorkerError):
        if not stopper.first_signal:
            raise
        # The same signal killed our reader or our workers, so this is no failure.
        discard_output(STDOUT, STDERR)
    if stopper.first_signal:
        # Keep the handler, or the second half of a double press could break in.
        signal.signal(stopper.first_signal, stopper)
        unwind(stopper.first_signal)


@contextmanager
def handled_by(handler: Handler) -> Iterator[None]:
    numbers = [number for number in signal.Signals if _is_request_to_end(number)]
    usual_handlers = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, usual in usual_handlers.items():
            signal.signal(number, usual)


def unwind(number: int, _frame: object = None) -> NoReturn:
    """End the command through every `finally`, so that the terminal is restored."""
    if number == signal.SIGINT:
        raise KeyboardInterrupt
    sys.exit(exit_status(number))


def die_by_sigint() -> None:
    """A shell ends its loop only for a command that Ctrl-C has really killed."""
    if sys.platform != "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.raise_signal(signal.SIGINT)


def exit_status(signal_number: int) -> int:
    return 128 + signal_number


class _Stopper:
    """A handler. The first signal requests the stop, and a later one ends us."""

    def __init__(self, stop: Stop) -> None:
        self.first_signal: int | None = None
        self._arrived = 0.0
        self._stop = stop
        self._terminals = [stream for stream in (STDOUT, STDERR) if os.isatty(stream)]

    def __call__(self, number: int, _frame: object) -> None:
        self._discard_closed_terminals()
        if self.first_signal is None:
            self.first_signal = number
            self._arrived = time.monotonic()
            # On another thread, as this one may have been holding any lock just now.
            Thread(target=self._stop.request, daemon=True).start()
        elif time.monotonic() - self._arrived > DOUBLE_PRESS_SECONDS:
            # The stop is stuck, as behind a reader that never reads.
            if number == signal.SIGINT:
                die_by_sigint()
            os._exit(exit_status(number))

    def _discard_closed_terminals(self) -> None:
        """A closed window takes no more output, but files still need finishing."""
        for stream in self._terminals:
            if not os.isatty(stream):
                discard_output(stream)


def _is_request_to_end(number: signal.Signals) -> bool:
    """One that was ignored at the start stays so, as under nohup or a script's `&`."""
    return number.name in REQUESTS_TO_END and signal.getsignal(number) != signal.SIG_IGN
