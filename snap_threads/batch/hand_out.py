"""Tasks go out to the workers, a few at a time, and their answers are read in order."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import suppress
from itertools import islice

from snap_threads.batch.plan import Plan
from snap_threads.batch.split import Splitter
from snap_threads.batch.task import Answer, play_task
from snap_threads.batch.workers.base import Workers
from snap_threads.stopping import STEP_SECONDS, Stop

# For each worker: enough to work on past a slow task, and a bound on memory.
MOST_UNREAD = 4


def hand_out(
    plan: Plan, workers: Workers, stop: Stop, while_waiting: Callable[[], object]
) -> Iterator[Answer]:
    """Each task's answer in turn. `while_waiting` is called several times a second.

    After a stop no more tasks go out, but those under way may still answer.
    """
    splitter = Splitter(plan, workers)
    tasks = splitter.tasks()
    unread: deque[Future[Answer]] = deque()  # in the order of their games
    playing: set[Future[Answer]] = set()  # those of them not yet seen to finish
    while True:
        room = 0 if stop.requested else _room(workers, len(playing), len(unread))
        for task in islice(tasks, room):
            future = workers.submit(play_task, task, stop)
            unread.append(future)
            playing.add(future)

        if not unread:
            return
        next_is_ready = unread[0] not in playing
        if next_is_ready:
            with suppress(CancelledError):  # a stop made the worker drop it
                yield unread.popleft().result()
        else:
            finished, playing = wait(playing, STEP_SECONDS, FIRST_COMPLETED)
            _learn_from(finished, splitter)
            while_waiting()


def _room(workers: Workers, playing: int, unread: int) -> int:
    """How many more tasks may go out. Only one a worker, so that `jobs` is kept to."""
    count = workers.count()
    idle_workers = count - playing
    room_to_keep_answers = MOST_UNREAD * count - unread
    return max(0, min(idle_workers, room_to_keep_answers))


def _learn_from(finished: set[Future[Answer]], splitter: Splitter) -> None:
    for future in finished:
        if not future.exception():  # which is raised in its turn
            splitter.learn(future.result())
