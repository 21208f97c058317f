"""Tasks go out to whichever workers there are, and their answers come back in order."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from snap_threads.batch.pace import Pace
from snap_threads.batch.task import Answer, Task
from snap_threads.errors import WorkerError
from snap_threads.stopping import STEP_SECONDS, Stopped

SILENT_SECONDS = 5  # a worker in good health is heard from about once a second
PATIENCE_SECONDS = 10  # for any worker at all
TASKS_AHEAD = (
    4  # for each worker: enough to work past a slow task, and a bound on memory
)


class Workers(Protocol):
    """All that a batch asks of them. `local` and `cluster` each have their own kind."""

    def ready(self) -> list[str]:
        """The names of those in good health. Raises WorkerError if there never will be any."""

    def start(self, name: str, task: Task) -> Future[Answer]:
        """If the worker is lost, the future raises CancelledError or never finishes."""


def wait_for_any(workers: Workers, stopped: Stopped = lambda: False) -> list[str]:
    # We count steps and read no clock, so that time spent under Ctrl-Z does not count.
    for _ in range(round(PATIENCE_SECONDS / STEP_SECONDS)):
        if (ready := workers.ready()) or stopped():
            return ready
        time.sleep(STEP_SECONDS)
    raise WorkerError(
        f"no worker has been ready to play for {PATIENCE_SECONDS} seconds"
    )


@dataclass(eq=False)
class Assignment:
    task: Task
    answer: Answer | None = (
        None  # the first to come, as a silent worker may yet send another
    )


def hand_out(
    tasks: Iterator[Task], workers: Workers, stopped: Stopped
) -> Iterator[Answer]:
    """The answer to each task in turn. A stop drops the tasks that are under way."""
    roster = Roster(workers)
    pending: deque[Assignment] = deque()
    ready = wait_for_any(workers, stopped)
    while not stopped():
        room = max(0, TASKS_AHEAD * len(ready) - len(pending))
        pending.extend(map(Assignment, islice(tasks, room)))
        if not pending:
            return
        roster.give_out(pending, ready)
        if answer := pending[0].answer:
            pending.popleft()
            yield answer
        else:
            ready = wait_for_any(workers, stopped)
            roster.collect()


class Roster:
    """Which worker is playing what, and the pace that each has found."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._playing: dict[str, tuple[Assignment, Future[Answer]]] = {}
        self._paces: dict[str, Pace] = {}

    def give_out(self, pending: Iterable[Assignment], ready: list[str]) -> None:
        """Each idle worker gets the first task that is new, or whose worker has been lost."""
        attended = {self._playing[name][0] for name in ready if name in self._playing}
        waiting = [each for each in pending if not each.answer and each not in attended]
        idle = [name for name in ready if name not in self._playing]
        for each, name in zip(waiting, idle, strict=False):
            task = each.task._replace(pace=self._paces.get(name, each.task.pace))
            self._playing[name] = each, self._workers.start(name, task)

    def collect(self) -> None:
        """Wait a moment for answers."""
        wait(
            [future for _, future in self._playing.values()],
            STEP_SECONDS,
            FIRST_COMPLETED,
        )
        for name in [
            name for name, (_, future) in self._playing.items() if future.done()
        ]:
            assignment, future = self._playing.pop(name)
            with suppress(CancelledError):
                self._paces[name] = future.result().pace
                assignment.answer = assignment.answer or future.result()
