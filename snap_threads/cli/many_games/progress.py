"""A progress bar on standard error, at a terminal only."""

import os
import sys
from contextlib import suppress
from datetime import timedelta

_BAR_WIDTH = 20


def show(done: int, games: int, seconds: float) -> None:
    bar = "#" * (_BAR_WIDTH * done // games)
    left = (
        f", {timedelta(seconds=round(seconds * (games / done - 1)))} left"
        if done
        else ""
    )
    draw(f"[{bar:-<{_BAR_WIDTH}}] {done:,} of {games:,} games{left}")


def draw(line: str) -> None:
    with suppress(OSError):  # it is no terminal
        width = (os.get_terminal_size(2).columns or 80) - 1
        print(f"\r{line:{width}.{width}}\r", end="", file=sys.stderr, flush=True)
