"""How far a batch has come, on the status line."""

from datetime import timedelta

from snap_threads.extras.batch.runner import Progress
from snap_threads.views.status_line import StatusLine

BAR_WIDTH = 20


class ProgressLine:
    """Shows only the batch under way. One bar for unequal batches would mislead."""

    def __init__(self, status_line: StatusLine, batches: int) -> None:
        self._status_line = status_line
        self._batches = batches

    def __call__(self, progress: Progress) -> None:
        plan = progress.plan
        line = f"{_bar(progress)} {progress.games_finished:,} of {plan.games:,} games"
        if self._batches > 1:
            line = f"Value {plan.batch_number + 1} of {self._batches}: {line}"
        elapsed = timedelta(seconds=round(progress.seconds))
        self._status_line.draw(f"{line} in {elapsed}")

    def close(self) -> None:
        self._status_line.clear()


def _bar(progress: Progress) -> str:
    filled = BAR_WIDTH * progress.games_finished // progress.plan.games
    return "[" + "#" * filled + "-" * (BAR_WIDTH - filled) + "]"
