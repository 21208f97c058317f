"""One line that is redrawn in place on standard error, to show that work is moving."""

import os
import sys

from snap_threads.views.foreground import is_in_foreground
from snap_threads.views.text import LINE_WIDTH


class StatusLine:
    """A hidden one draws nothing, and so keeps out of printed rows or a recording."""

    def __init__(self, is_hidden: bool) -> None:
        self._is_hidden = is_hidden

    def draw(self, line: str) -> None:
        """Only from the foreground of a terminal."""
        if self._is_hidden:
            return
        try:
            terminal = sys.stderr.fileno()
            columns = os.get_terminal_size(terminal).columns or LINE_WIDTH
        except OSError:  # it is no terminal; `isatty` would be fooled by Windows' NUL
            return
        if is_in_foreground(terminal):
            width = columns - 1  # a line that filled the last column would wrap
            print(f"\r{line[:width]:{width}}\r", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        self.draw("")
