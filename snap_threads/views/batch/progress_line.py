"""A line of progress on standard error, at a terminal only."""

import os
import sys
from datetime import timedelta

from snap_threads.batch.runner import Progress
from snap_threads.views.text import LINE_WIDTH

BAR_WIDTH = 20


class ProgressLine:
    """Tells of the batch under way alone, as the others may be far longer."""

    def __init__(self, batches: int) -> None:
        self._batches = batches

    def __call__(self, progress: Progress) -> None:
        plan = progress.plan
        line = f"{_bar(progress)} {progress.games_finished:,} of {plan.games:,} games"
        if self._batches > 1:
            line = f"Value {plan.batch_number + 1} of {self._batches}: {line}"
        _draw(f"{line} in {timedelta(seconds=round(progress.seconds))}")

    def close(self) -> None:
        _draw("")


def _bar(progress: Progress) -> str:
    filled = BAR_WIDTH * progress.games_finished // progress.plan.games
    return "[" + "#" * filled + "-" * (BAR_WIDTH - filled) + "]"


def _draw(line: str) -> None:
    try:
        columns = os.get_terminal_size(sys.stderr.fileno()).columns or LINE_WIDTH
    except OSError:  # it is no terminal, though on Windows NUL claims to be one
        return
    width = columns - 1  # a line that filled the last column would wrap
    print(f"\r{line[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
