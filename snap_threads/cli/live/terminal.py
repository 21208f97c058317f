"""Borrowing the terminal, and handing it back as it was."""

import os
import signal
import sys
from contextlib import ExitStack
from threading import RLock
from typing import Self

try:
    from snap_threads.cli.live import keyboard
except ImportError:
    IS_POSIX = False
else:
    IS_POSIX = True

FULL_SCREEN, USUAL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
TOP_LEFT, ERASE_LINE, ERASE_BELOW = "\x1b[H", "\x1b[2K", "\x1b[J"


class Terminal:
    """Takes the whole screen at the first `draw`, and gives it back at the end or for Ctrl-Z."""

    def __init__(self) -> None:
        self._output = sys.stdout.fileno()
        # Guards everything below: any thread may draw, while the main one handles Ctrl-Z.
        self._lock = RLock()
        self._borrowed: ExitStack | None = None
        self._suspended = False
        self._frame = ""

    def __enter__(self) -> Self:
        if IS_POSIX:
            self._usual_handler = signal.signal(signal.SIGTSTP, self._suspend)
        return self

    def __exit__(self, *_: object) -> None:
        self.give_back()
        if IS_POSIX:
            signal.signal(signal.SIGTSTP, self._usual_handler)

    def draw(self, frame: str) -> None:
        with self._lock:
            self._frame = frame
            if self._suspended and not keyboard.is_ours(self._output):
                return  # `bg` was typed, and not `fg`
            self._suspended = False
            self._borrowed = self._borrowed or self._borrow()
            lines = "\r\n".join(ERASE_LINE + line for line in frame.splitlines())
            self._write(TOP_LEFT + lines + ERASE_BELOW)

    def give_back(self) -> None:
        with self._lock:
            if self._borrowed:
                self._borrowed.close()
                self._borrowed = None

    def _borrow(self) -> ExitStack:
        undo = ExitStack()
        if IS_POSIX and keyboard.is_ours(self._output):
            undo.enter_context(keyboard.keys_held_back(self._output))
        self._write(FULL_SCREEN + HIDE_CURSOR)
        undo.callback(self._write, USUAL_SCREEN + SHOW_CURSOR)
        return undo

    def _suspend(self, *_: object) -> None:
        with self._lock:
            was_drawn = self._borrowed is not None
            self.give_back()
            self._suspended = True
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)  # returns when the shell lets us go on
            signal.signal(signal.SIGTSTP, self._suspend)
            if was_drawn:
                self.draw(self._frame)

    def _write(self, text: str) -> None:
        """Not through sys.stdout, which a signal handler may find half way through a write."""
        left = text.encode(sys.stdout.encoding, "replace")
        while left:
            left = left[os.write(self._output, left) :]
