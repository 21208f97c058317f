"""A progress bar on standard error, at a terminal only."""

import os
import sys
import time
from contextlib import suppress
from datetime import timedelta
from typing import Self

_BAR_WIDTH = 20


class Progress:
    def __init__(self, games: int) -> None:
        self._games = games
        self._done = 0
        self._started = time.monotonic()

    def __enter__(self) -> Self:
        self.advance(0)
        return self

    def __exit__(self, *_: object) -> None:
        _draw("")

    def advance(self, games: int) -> None:
        self._done += games
        bar = "#" * (_BAR_WIDTH * self._done // self._games)
        line = f"[{bar:-<{_BAR_WIDTH}}] {self._done:,} of {self._games:,} games"
        if self._done:
            left = (time.monotonic() - self._started) * (self._games / self._done - 1)
            line += f", {timedelta(seconds=round(left))} left"
        _draw(line)


def _draw(line: str) -> None:
    with suppress(OSError):  # it is no terminal
        width = (os.get_terminal_size(2).columns or 80) - 1
        print(f"\r{line:{width}.{width}}\r", end="", file=sys.stderr, flush=True)
