"""How far a batch has got, as its listeners are told."""

import time
from collections.abc import Callable
from typing import NamedTuple

from snap_threads.batch.cutter import TASK_SECONDS
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.task import Answer

# Games differ in length by about as much as they last, so this many tell the mean to
# about a fifth.
FEWEST_GAMES_TIMED = 30


class Progress(NamedTuple):
    """Told after each task, and several times a second in between."""

    batch: int  # which of the plans, from 0
    outcomes: list[Outcome]  # since the last telling, in order
    games_over: int
    games: int
    seconds: float  # since this batch began
    seconds_left: float | None  # in this batch; None if that cannot be told well


ProgressListener = Callable[[Progress], object]


class Stopwatch:
    """Times one batch, and works out how long it has to go."""

    def __init__(self, batch: int, games: int) -> None:
        self._batch = batch
        self._games = games
        self._started = time.perf_counter()
        self._games_over = 0
        self._seconds_of_work = 0.0  # by all the workers together
        self._last_task_seconds = 0.0

    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def progress_after(self, answer: Answer | None, workers: int) -> Progress:
        """After a task's answer, or with None, after a wait that brought none."""
        if answer is not None:
            self._games_over += len(answer.outcomes)
            self._seconds_of_work += answer.seconds
            self._last_task_seconds = answer.seconds
        return Progress(
            batch=self._batch,
            outcomes=answer.outcomes if answer else [],
            games_over=self._games_over,
            games=self._games,
            seconds=self.seconds(),
            seconds_left=self._seconds_left(workers),
        )

    def _seconds_left(self, workers: int) -> float | None:
        if self._games_over < FEWEST_GAMES_TIMED:
            return None
        seconds_per_game = self._seconds_of_work / self._games_over
        games_left = self._games - self._games_over
        seconds_left = games_left * seconds_per_game / workers
        # Tasks under way count as not begun, so the figure can be one task too long.
        task_seconds = max(self._last_task_seconds, TASK_SECONDS)
        may_be_double = seconds_left <= 2 * task_seconds
        return None if may_be_double else seconds_left
