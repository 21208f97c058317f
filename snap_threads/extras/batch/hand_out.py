"""A batch goes out to the workers in tasks, and their answers are read in order."""

import math
from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from itertools import islice

from snap_threads.extras.batch.background import in_thread
from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.task import Answer, Task
from snap_threads.extras.batch.workers.kinds import Workers
from snap_threads.stopping import STEP_SECONDS, Stop

# Enough for the other workers to carry on past a slow task, and a bound on memory.
MOST_UNREAD_PER_WORKER = 8

TASK_SECONDS = 0.2  # short, so that games show as they end, and a stop loses few
MOST_GROWTH = 4  # from one task to the next, as a few quick games may have been luck
MOST_GAMES_PER_TASK = 1_000  # as a task holds every outcome until it ends


def hand_out(plan: Plan, workers: Workers, stop: Stop) -> Iterator[list[Outcome]]:
    """The outcomes of each task in turn, and an empty list after each short wait.

    After a stop it ends at the first task that has not come in. Keeping later ones
    that finished early would bias the totals towards short games. The tasks under way
    run on until the workers are closed.
    """
    splitter = Splitter(plan, workers)
    tasks = splitter.tasks()
    # Every task that has gone out, finished or not, until its answer is read.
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
            return  # every task has been read, or the batch was stopped


def _room(workers: Workers, playing: int, unread: int) -> int:
    """How many more tasks may go out. A worker is given only one at a time."""
    count = workers.count()
    idle_workers = count - playing
    room_to_keep_answers = MOST_UNREAD_PER_WORKER * count - unread
    return max(0, min(idle_workers, room_to_keep_answers))


class Splitter:
    """Makes tasks only as they are asked for, sized by how long the last one took."""

    def __init__(self, plan: Plan, workers: Workers) -> None:
        self._plan = plan
        self._workers = workers
        self._games_per_task = 1  # until a task has been timed

    def tasks(self) -> Iterator[Task]:
        """They shrink towards the end, so that the workers finish together."""
        games_left = range(self._plan.games)
        while games_left:
            fair_share = math.ceil(len(games_left) / self._workers.count())
            size = min(self._games_per_task, fair_share, MOST_GAMES_PER_TASK)
            yield Task(self._plan, games_left[:size])
            games_left = games_left[size:]

    def learn(self, answer: Answer) -> None:
        growth = min(TASK_SECONDS / answer.seconds, MOST_GROWTH)
        self._games_per_task = math.ceil(len(answer.outcomes) * growth)
