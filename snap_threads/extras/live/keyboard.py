"""The keys of a POSIX terminal. Elsewhere this module cannot be imported."""

import os
import select
import termios
import tty
import unicodedata
from contextlib import suppress
from copy import deepcopy
from typing import Any

from snap_threads.stopping import STEP_SECONDS
from snap_threads.views.foreground import is_in_foreground

Modes = list[Any]  # of a terminal, as termios gives them

STDIN = 0
ECHO_AND_WAIT_FOR_ENTER = termios.ECHO | termios.ICANON
MOST_BYTES_READ = 4096  # all that a terminal holds, so a paste comes in one piece


def hold_back(terminal: int) -> Modes | None:
    """Take each key at once, with no echo. Returns the old modes, if they changed."""
    try:
        usual = termios.tcgetattr(terminal)
        is_held = not usual[tty.LFLAG] & ECHO_AND_WAIT_FOR_ENTER
        if is_held or not is_in_foreground(terminal):
            return None
        termios.tcsetattr(terminal, termios.TCSANOW, _held(usual))
    except termios.error:  # its window was closed
        return None
    return usual


def restore(terminal: int, usual: Modes) -> None:
    """Keys that nobody read are dropped, so that they never reach the shell."""
    if is_in_foreground(terminal):
        with suppress(termios.error):  # its window was closed
            termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)


def wait_for_keys() -> bool:
    """Whether there are keys for us to read within the next moment."""
    has_keys, _, _ = select.select([STDIN], [], [], STEP_SECONDS)
    return bool(has_keys) and is_in_foreground(STDIN)


def read_call() -> bool:
    """Whether the keys are Space or Enter, with no other text."""
    try:
        keys = os.fsdecode(os.read(STDIN, MOST_BYTES_READ))
    except OSError:  # the window was closed
        return False
    return keys != "" and all(map(_is_call, keys))


def _held(usual: Modes) -> Modes:
    modes = deepcopy(usual)
    modes[tty.LFLAG] &= ~ECHO_AND_WAIT_FOR_ENTER
    modes[tty.IFLAG] &= ~termios.IXON  # or Ctrl-S freezes the screen, and Ctrl-C too
    # With these two, a read never waits.
    modes[tty.CC][termios.VMIN] = 0
    modes[tty.CC][termios.VTIME] = 0
    return modes


def _is_call(key: str) -> bool:
    is_space_in_any_script = unicodedata.category(key) == "Zs"
    return is_space_in_any_script or key in "\r\n"
