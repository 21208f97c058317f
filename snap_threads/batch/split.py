"""Splitting a batch into tasks, each of a few seconds where the games allow."""

import math
from collections.abc import Iterator

from snap_threads.batch import sizing
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Answer, Task
from snap_threads.batch.workers.base import Workers

TASK_SECONDS = 3  # so that progress shows, and a lost task costs little
LARGEST_TARGET = 1_000  # in games, as a task holds every outcome until it ends
MOST_GROWTH = 4  # from one task to the next, as a few quick games may have been luck


class Splitter:
    """Tasks begin small, and are then sized by how long the last one took."""

    def __init__(self, plan: Plan, workers: Workers) -> None:
        self._plan = plan
        self._workers = workers
        self._tables = sizing.tables_for(plan, workers.count(), workers.are_local)
        self._smallest_target = sizing.smallest_task_target(
            self._tables, workers.are_local
        )
        self._target_size: float = self._smallest_target

    def tasks(self) -> Iterator[Task]:
        """In rounds of one for each worker, so that they finish together."""
        games_left = range(self._plan.games)
        while games_left:
            workers = self._workers.count()
            size = self._task_size(games_per_worker=len(games_left) / workers)
            this_round = games_left[: size * workers]
            games_left = games_left[size * workers :]
            for start in range(0, len(this_round), size):
                games = this_round[start : start + size]
                yield Task(self._plan, self._tables, games)

    def learn(self, answer: Answer) -> None:
        growth = min(TASK_SECONDS / answer.seconds, MOST_GROWTH)
        self._target_size = max(len(answer.outcomes) * growth, self._smallest_target)

    def _task_size(self, games_per_worker: float) -> int:
        """The target, or up to twice that, so that the rounds to come are equal."""
        target = min(self._target_size, LARGEST_TARGET)
        rounds = max(1, games_per_worker // target)
        return math.ceil(games_per_worker / rounds)
