"""The keys of a POSIX terminal. Elsewhere this module cannot be imported."""

import os
import select
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from snap_threads.stopping import STEP_SECONDS


@contextmanager
def keys_held_back(terminal: int) -> Iterator[None]:
    """Keys are not echoed, can be read without Enter, and never reach the shell."""
    usual = termios.tcgetattr(terminal)
    input_modes, output_modes, control_modes, local_modes, *speeds, keys = termios.tcgetattr(
        terminal
    )
    input_modes &= ~termios.IXON  # or Ctrl-S would freeze the screen, and Ctrl-C with it
    local_modes &= ~(termios.ECHO | termios.ICANON)
    keys[termios.VMIN] = keys[termios.VTIME] = 0  # a read never waits
    modes = [input_modes, output_modes, control_modes, local_modes, *speeds, keys]
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    try:
        yield
    finally:
        with suppress(termios.error):  # its window was closed
            termios.tcflush(terminal, termios.TCIFLUSH)
            termios.tcsetattr(terminal, termios.TCSANOW, usual)


def wait_for_call() -> bool:
    """Whether Space or Enter is pressed within the next moment. Other keys are dropped."""
    with suppress(OSError):  # the window was closed
        if select.select([0], [], [], STEP_SECONDS)[0] and is_ours(0):
            return any(key in b" \r\n" for key in os.read(0, 1024))
    return False


def is_ours(terminal: int) -> bool:
    """False in a background job, which must leave the keys to the shell."""
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # no shell shares it
        return True
