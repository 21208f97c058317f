"""All that a batch asks of its workers. `local` and `cluster` each have their own kind."""

import time
from concurrent.futures import Future
from typing import Protocol

from snap_threads.batch.task import Answer, Task
from snap_threads.errors import WorkerError
from snap_threads.stopping import STEP_SECONDS, Stopped

SILENT_SECONDS = 5  # a worker in good health is heard from about once a second
PATIENCE_SECONDS = 10  # for any worker at all


class Workers(Protocol):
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
    raise WorkerError(f"no worker has been ready to play for {PATIENCE_SECONDS} seconds")
