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


def hand_out(plan: Plan, workers: Workers, stop: Stop) -> Iterator[list[Outcome]]:
    """The outcomes of each task in turn, and an empty list after each short wait.

    After a stop it ends at the first task that has not come in. So no game is missing
    from the middle, and short games are not favoured.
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
    """Tasks begin small, and are then sized by how long the last one took."""

    def __init__(self, plan: Plan, workers: Workers) -> None:
        self._plan = plan
        self._workers = workers
        self._tables = sizing.tables_for(plan, workers.count(), workers.are_local)
        self._fewest_games = sizing.fewest_task_games(self._tables, workers.are_local)
        self._target_games = self._fewest_games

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
        games = len(answer.outcomes)
        next_games = sizing.next_task_games(self._tables, games, answer.seconds)
        self._target_games = max(next_games, self._fewest_games)

    def _task_size(self, games_per_worker: int) -> int:
        """The target, or up to twice that, so that the rounds to come are equal."""
        rounds = max(1, games_per_worker // self._target_games)
        return math.ceil(games_per_worker / rounds)
