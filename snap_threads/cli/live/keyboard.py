"""The keys of a POSIX terminal. Elsewhere this module cannot be imported."""

import os
import termios
from collections.abc import Iterator
from contextlib import contextmanager, suppress


@contextmanager
def keys_held_back(terminal: int) -> Iterator[None]:
    """Keys are not echoed, can be read without Enter, and never reach the shell."""
    usual = termios.tcgetattr(terminal)
    input_modes, output_modes, control_modes, local_modes, *rest = usual
    input_modes &= ~termios.IXON  # or Ctrl-S would freeze the screen, and Ctrl-C with it
    local_modes &= ~(termios.ECHO | termios.ICANON)
    modes = [input_modes, output_modes, control_modes, local_modes, *rest]
    termios.tcsetattr(terminal, termios.TCSANOW, modes)
    try:
        yield
    finally:
        with suppress(termios.error):  # its window was closed
            termios.tcflush(terminal, termios.TCIFLUSH)
            termios.tcsetattr(terminal, termios.TCSANOW, usual)


def is_ours(terminal: int) -> bool:
    """False in a background job, which must leave the keys to the shell."""
    try:
        return os.tcgetpgrp(terminal) == os.getpgrp()
    except OSError:  # no shell shares it
        return True
