"""Borrowing the terminal, and handing it back as it was."""

import math
import shutil
import signal
import sys
from importlib.util import find_spec
from threading import RLock
from typing import Self

from snap_threads.errors import UsageError
from snap_threads.views.foreground import is_in_foreground

IS_POSIX = find_spec("termios") is not None
if IS_POSIX:
    from snap_threads.extras.live import keyboard

FULL_SCREEN = "\x1b[?1049h"
USUAL_SCREEN = "\x1b[?1049l"
HIDE_CURSOR = "\x1b[?25l"
SHOW_CURSOR = "\x1b[?25h"
TOP_LEFT = "\x1b[H"
ERASE_LINE = "\x1b[2K"
ERASE_BELOW = "\x1b[J"

CARD_WIDTH = 4
NARROWEST_ADVISED = 2 * CARD_WIDTH  # so that a pair can stand side by side


def check_room(seats: int) -> None:
    """Everything else can be left out, but not the top cards."""
    columns, rows = shutil.get_terminal_size()
    cards_that_fit = columns // CARD_WIDTH * rows
    if cards_that_fit >= seats:
        return
    width = max(columns, NARROWEST_ADVISED)
    cards_across = width // CARD_WIDTH
    height = math.ceil(seats / cards_across)
    need = f"{seats} top cards need a terminal of {width}x{height}"
    raise UsageError(f"{need}; this is {columns}x{rows}")


def _ignores_ctrl_z() -> bool:
    return signal.getsignal(signal.SIGTSTP) == signal.SIG_IGN


class Terminal:
    """Takes the screen at the first `draw`. Gives it back at the end, or for Ctrl-Z."""

    def __init__(self) -> None:
        self._output = sys.stdout.fileno()
        self._handles_ctrl_z = IS_POSIX and not _ignores_ctrl_z()
        # Guards all below: any thread may draw, while the main one handles Ctrl-Z.
        self._lock = RLock()
        self._borrowed = False
        self._usual_modes: list[object] | None = None
        self._may_be_in_background = False
        self._frame = ""

    def __enter__(self) -> Self:
        if self._handles_ctrl_z:
            self._usual_handler = signal.signal(signal.SIGTSTP, self._suspend)
        return self

    def __exit__(self, *_: object) -> None:
        self.give_back()
        if self._handles_ctrl_z:
            signal.signal(signal.SIGTSTP, self._usual_handler)

    def draw(self, frame: str) -> None:
        with self._lock:
            self._frame = frame
            if self._may_be_in_background and not is_in_foreground(self._output):
                return  # `bg` was typed, and not `fg`
            self._may_be_in_background = False
            was_borrowed = self._borrowed
            self._borrowed = True
            self._hold_keys()
            if not was_borrowed:
                self._write(FULL_SCREEN + HIDE_CURSOR)
            lines = "\n".join(ERASE_LINE + line for line in frame.splitlines())
            self._write(TOP_LEFT + lines + ERASE_BELOW)

    def wait_for_call(self) -> bool:
        """Whether Space or Enter is pressed in the next moment."""
        self._hold_keys()
        if not keyboard.wait_for_keys():
            return False
        with self._lock:  # as once the terminal is given back, a read could block
            return self._borrowed and keyboard.read_call()

    def give_back(self) -> None:
        with self._lock:
            if self._borrowed:
                self._borrowed = False
                if self._usual_modes:
                    keyboard.restore(self._output, self._usual_modes)
                self._write(USUAL_SCREEN + SHOW_CURSOR)

    def _hold_keys(self) -> None:
        """Done often, as a shell puts its own modes back and `fg` may not tell us."""
        with self._lock:
            if not (IS_POSIX and self._borrowed):
                return
            replaced_modes = keyboard.hold_back(self._output)
            if replaced_modes:
                self._usual_modes = replaced_modes

    def _suspend(self, *_: object) -> None:
        with self._lock:
            was_borrowed = self._borrowed
            self.give_back()
            self._may_be_in_background = True
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)  # returns when the shell lets us go on
            signal.signal(signal.SIGTSTP, self._suspend)
            if was_borrowed:
                self.draw(self._frame)

    def _write(self, text: str) -> None:
        """Not through sys.stdout, which a signal handler may find in mid-write."""
        encoding = sys.stdout.encoding
        with open(
            self._output, "w", encoding=encoding, errors="replace", closefd=False
        ) as screen:
            screen.write(text)
