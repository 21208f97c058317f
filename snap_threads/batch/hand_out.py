"""A batch goes out to the workers in tasks, and their answers are read in order."""

import math
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import islice

from snap_threads.batch import sizing
from snap_threads.batch.background import in_thread
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Answer, Task
from snap_threads.batch.workers import Workers
from snap_threads.stopping import STEP_SECONDS, Stop

# For each worker: enough to work on past a slow task, and a bound on memory.
MOST_UNREAD = 8

ONE_TABLE_TASK_SECONDS = 0.2  # so that games show as they end, and a stop loses few
MANY_TABLES_TASK_SECONDS = 3  # longer, as tables stand empty while a task ends
GAMES_PER_TABLE = 8  # in a task with many, for the same reason
MOST_GROWTH = 4  # from one task to the next, as a few quick games may have been luck
LARGEST_TARGET = 1_000  # in games, as a task holds every outcome until it ends


def hand_out(plan: Plan, workers: Workers, stop: Stop) -> Iterator[list[Outcome]]:
    """The outcomes of each task in turn, and an empty list after each short wait.

    After a stop it ends at the first task that has not come in. So no game is missing
    from the middle, and short games are not favoured. The tasks under way run on
    until the workers are closed.
    """
    splitter = Splitter(plan, workers)
    tasks = splitter.tasks()
    unread: deque[Future[Answer]] = deque()  # in the order of their games
    while True:
        playing = [future for future in unread if not future.done()]
        room = 0 if stop.requested else _room(workers, len(playing), len(unread))
        for task in islice(tasks, room):
            future = in_thread(partial(workers.play, task))
            playing.append(future)
            unread.append(future)

        if unread and unread[0].done():
            answer = unread.popleft().result()
            splitter.learn(answer)
            yield answer.outcomes
        elif unread and not stop.requested:
            wait(playing, STEP_SECONDS, FIRST_COMPLETED)
            yield []
        else:
            return


def _room(workers: Workers, playing: int, unread: int) -> int:
    """How many more tasks may go out. Only one a worker, so that `jobs` is kept to."""
    count = workers.count()
    idle_workers = count - playing
    room_to_keep_answers = MOST_UNREAD * count - unread
    return max(0, min(idle_workers, room_to_keep_answers))


class Splitter:
    """Makes tasks only as they are asked for, sized by how long the last one took."""

    def __init__(self, plan: Plan, workers: Workers) -> None:
        self._plan = plan
        self._workers = workers
        self._tables = sizing.tables_for(plan, workers.count(), workers.are_local)
        self._target_games: float = 0  # until a task has been timed

    def tasks(self) -> Iterator[Task]:
        """In rounds of one for each worker, so that they finish together."""
        games_left = range(self._plan.games)
        while games_left:
            workers = self._workers.count()
            size = self._task_size(math.ceil(len(games_left) / workers))
            this_round = games_left[: size * workers]
            games_left = games_left[size * workers :]
            for start in range(0, len(this_round), size):
                games = this_round[start : start + size]
                yield Task(self._plan, games, tables=min(self._tables, len(games)))

    def learn(self, answer: Answer) -> None:
        if self._tables == 1:
            target_seconds = ONE_TABLE_TASK_SECONDS
        else:
            target_seconds = MANY_TABLES_TASK_SECONDS
        growth = min(target_seconds / answer.seconds, MOST_GROWTH)
        self._target_games = len(answer.outcomes) * growth

    def _task_size(self, games_per_worker: int) -> int:
        """The target, or up to twice that, so that the rounds to come are equal."""
        target = max(self._target_games, self._fewest_games())
        rounds = max(1, games_per_worker // min(target, LARGEST_TARGET))
        return math.ceil(games_per_worker / rounds)

    def _fewest_games(self) -> int:
        """Only one a table on a cluster, whose workers play out a dropped task."""
        if self._tables > 1 and self._workers.are_local:
            return self._tables * GAMES_PER_TABLE
        return self._tables
