"""One line that is redrawn in place on standard error, to show that work is moving."""

import os
import sys

from snap_threads.views.foreground import is_in_foreground
from snap_threads.views.text import LINE_WIDTH


def draw(line: str) -> None:
    """Only from the foreground of a terminal, and never among rows or a recording."""
    if _is_stdout_taken():
        return
    try:
        terminal = sys.stderr.fileno()
        columns = os.get_terminal_size(terminal).columns or LINE_WIDTH
    except OSError:  # it is no terminal; `isatty` would be fooled by Windows' NUL
        return
    if is_in_foreground(terminal):
        width = columns - 1  # a line that filled the last column would wrap
        print(f"\r{line[:width]:{width}}\r", end="", file=sys.stderr, flush=True)


def clear() -> None:
    draw("")


def _is_stdout_taken() -> bool:
    """By rows or a recording, which may reach this terminal even through a pipe.

    While it is, `cli/files.py` redirects all other printing to standard error.
    """
    return sys.stdout is sys.stderr
