"""The keys of a POSIX terminal. Elsewhere this module cannot be imported."""

import os
import select
import termios
import unicodedata
from contextlib import suppress
from typing import Any

from snap_threads.stopping import STEP_SECONDS


def hold_back(terminal: int) -> list[Any] | None:
    """Stop keys from echoing or waiting for Enter. Returns the old modes, if any had to change."""
    with suppress(termios.error):  # its window was closed
        usual = termios.tcgetattr(terminal)
        input_modes, output_modes, control_modes, local_modes, *speeds, keys = usual
        if local_modes & (termios.ECHO | termios.ICANON) and is_ours(terminal):
            input_modes &= (
                ~termios.IXON
            )  # or Ctrl-S would freeze the screen, and Ctrl-C with it
            local_modes &= ~(termios.ECHO | termios.ICANON)
            keys = list(keys)
            keys[termios.VMIN] = keys[termios.VTIME] = 0  # a read never waits
            modes = [
                input_modes,
                output_modes,
                control_modes,
                local_modes,
                *speeds,
                keys,
            ]
            termios.tcsetattr(terminal, termios.TCSANOW, modes)
            return usual
    return None


def restore(terminal: int, usual: list[Any]) -> None:
    """Keys that nobody read are dropped, so that they never reach the shell."""
    with suppress(termios.error):
        if is_ours(terminal):
            termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)


def wait_for_call() -> bool:
    """Whether Space, of any script, or Enter is pressed in the next moment, with no other text."""
    with suppress(OSError):  # the window was closed
        if select.select([0], [], [], STEP_SECONDS)[0] and is_ours(0):
            keys = os.fsdecode(os.read(0, 4096))
            return bool(keys) and all(
                k in "\r\n" or unicodedata.category(k) == "Zs" for k in keys
            )
    return False


def is_ours(terminal: int) -> bool:
    """False in a background job, which must leave the keys to the shell."""
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # no shell shares it
        return True
