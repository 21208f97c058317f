"""Cutting a batch into tasks, each of a few seconds where the games allow."""

import math
from collections.abc import Iterator
from uuid import uuid4

from snap_threads.batch.plan import Plan
from snap_threads.batch.sizing import GAMES_PER_TABLE
from snap_threads.batch.task import Answer, Task

TASK_SECONDS = 3  # so that progress shows, and a stop or a lost worker costs little
MOST_GAMES_PER_TASK = 1_000  # whose outcomes are all held until the last is over
MOST_GROWTH = 4  # from one task to the next, as a few quick games may have been luck


class Cutter:
    """Tasks begin small, and are then sized by how long the last one took."""

    def __init__(self, plan: Plan, tables: int, workers: int) -> None:
        self._plan = plan
        self._tables = tables
        self._workers = workers
        # Tables stand idle as a task ends, so each gets several games, however long.
        self._least_wanted = tables * GAMES_PER_TABLE if tables > 1 else 1
        self._games_wanted: float = self._least_wanted  # in a task

    def tasks(self) -> Iterator[Task]:
        """In rounds of one for each worker, so that they finish together."""
        batch_id = uuid4()
        games_left = range(self._plan.games)
        while games_left:
            size = self._task_size(len(games_left))
            this_round = games_left[: size * self._workers]
            games_left = games_left[len(this_round) :]
            for start in range(0, len(this_round), size):
                games = this_round[start : start + size]
                yield Task(batch_id, self._plan, self._tables, games)

    def learn(self, answer: Answer) -> None:
        games = len(answer.outcomes)
        growth = min(TASK_SECONDS / answer.seconds, MOST_GROWTH)
        self._games_wanted = max(games * growth, self._least_wanted)

    def _task_size(self, games_left: int) -> int:
        """At most what is wanted, and such that the rounds to come are equal."""
        largest_task = min(self._games_wanted, MOST_GAMES_PER_TASK)
        games_per_worker = games_left / self._workers
        rounds = math.ceil(games_per_worker / largest_task)
        return math.ceil(games_per_worker / rounds)
