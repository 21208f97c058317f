"""Tasks go out to whichever workers there are, and their outcomes come back in order."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from itertools import islice

from snap_threads.batch.outcome import Outcome
from snap_threads.batch.task import Task
from snap_threads.stopping import STEP_SECONDS, Stopped

Outcomes = Future[list[Outcome]]
Workers = dict[str, Callable[[Task], Outcomes]]  # how to start a task on each, by name
FindWorkers = Callable[[], Workers]  # those that are there now

TASKS_AHEAD = 4  # for each worker: enough to work past a slow task, and a bound on memory


class Assignment:
    """A task, and each worker that it was given to. The first answer is the one that counts."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.given: dict[str, Outcomes] = {}

    def answer(self) -> list[Outcome] | None:
        return next((future.result() for future in self.given.values() if future.done()), None)


def hand_out(
    tasks: Iterator[Task], find_workers: FindWorkers, stopped: Stopped
) -> Iterator[list[Outcome]]:
    """The outcomes of each task in turn. A stop drops the tasks that are under way."""
    pending: deque[Assignment] = deque()
    while not stopped():
        workers = find_workers()
        room = max(0, TASKS_AHEAD * len(workers) - len(pending))
        pending.extend(map(Assignment, islice(tasks, room)))
        if not pending:
            return
        unanswered = [each for each in pending if each.answer() is None]
        _give_out(unanswered, workers)
        if outcomes := pending[0].answer():
            pending.popleft()
            yield outcomes
        else:
            futures = [future for each in unanswered for future in each.given.values()]
            wait(futures, STEP_SECONDS, FIRST_COMPLETED)


def _give_out(pending: list[Assignment], workers: Workers) -> None:
    """Each idle worker gets the first task that is new, or whose worker has been lost."""
    busy = {name for each in pending for name in each.given}
    idle = [name for name in workers if name not in busy]
    unattended = [each for each in pending if workers.keys().isdisjoint(each.given)]
    for each, name in zip(unattended, idle, strict=False):
        each.given[name] = workers[name](each.task)
