"""Tasks go out to the workers, a few at a time, and their answers are read in order."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from snap_threads.batch.cutter import Cutter
from snap_threads.batch.task import Answer, play_task
from snap_threads.batch.workers.base import Workers
from snap_threads.stopping import STEP_SECONDS, Stopped

# For each worker: enough to work on past a slow task, and a bound on memory.
MOST_UNREAD = 4


def hand_out(
    cutter: Cutter, workers: Workers, stopped: Stopped
) -> Iterator[Answer | None]:
    """Each task's answer in turn, and None after each short wait for one.

    A stop drops every task whose answer has not been read.
    """
    tasks = cutter.tasks()
    unread: deque[Future[Answer]] = deque()  # in the order of their games
    playing: set[Future[Answer]] = set()  # those of them not yet seen to finish
    while not stopped():
        room = _room(workers.count(), len(playing), len(unread))
        for task in islice(tasks, room):
            future = workers.submit(play_task, task)  # which adds its other arguments
            unread.append(future)
            playing.add(future)

        if not unread:
            return
        next_is_ready = unread[0] not in playing
        if next_is_ready:
            yield unread.popleft().result()
        else:
            finished, playing = wait(playing, STEP_SECONDS, FIRST_COMPLETED)
            _learn_from(finished, cutter)
            yield None


def _room(workers: int, playing: int, unread: int) -> int:
    """How many more tasks may go out. Only one a worker, so that --jobs is kept to."""
    idle_workers = workers - playing
    room_to_keep_answers = MOST_UNREAD * workers - unread
    return max(0, min(idle_workers, room_to_keep_answers))


def _learn_from(finished: set[Future[Answer]], cutter: Cutter) -> None:
    for future in finished:
        if not future.exception():  # which is raised in its turn
            cutter.learn(future.result())
