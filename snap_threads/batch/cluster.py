"""Workers on a Dask cluster."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from importlib.metadata import version
from typing import Any

import distributed

from snap_threads.batch.hand_out import FindWorkers, Outcomes, Workers
from snap_threads.batch.task import Task, play_task
from snap_threads.errors import WorkerError
from snap_threads.stopping import STEP_SECONDS

TIMEOUT_SECONDS = 10  # for the scheduler to answer, or to find a worker
SILENT_SECONDS = 5  # a worker in good health reports about once a second
GOODBYE_SECONDS = 1  # a scheduler that has gone silent must not hold up the error
LOST = "the connection to the Dask scheduler was lost"
DASK_VERSION = version("distributed")


class _Client(distributed.Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout misses an address that takes the connection and then says nothing."""
        super().start(callback_timeout=2 * TIMEOUT_SECONDS, **options)

    def close(self, timeout: Any = GOODBYE_SECONDS) -> None:
        with suppress(TimeoutError):
            super().close(timeout)


@contextmanager
def cluster_workers(scheduler: str, jobs: int | None) -> Iterator[FindWorkers]:
    client = _connect(scheduler)
    try:
        _check_installed(client)
        yield partial(_find_workers, client, jobs)
    except Exception as error:
        if client.status == "running":
            raise
        raise WorkerError(LOST) from error  # Dask has many ways to say so
    finally:
        client.close()


def _connect(scheduler: str) -> _Client:
    try:
        return _Client(scheduler, timeout=TIMEOUT_SECONDS / 2, set_as_default=False)
    except (OSError, ValueError) as error:
        reason = str(error) or "timed out"
        raise WorkerError(f"no Dask scheduler answers at {scheduler!r}: {reason}") from error
    except Exception as error:  # it answered, but not as this version expects
        raise _mismatch("another") from error


def _check_installed(client: Any) -> None:
    theirs = _ask(client, client.scheduler.versions)["packages"]["distributed"]
    if theirs != DASK_VERSION:
        raise _mismatch(theirs)
    try:
        client.run_on_scheduler(import_module, play_task.__module__)
    except ImportError as error:
        raise WorkerError("the Dask cluster needs this version of snap_threads too") from error


def _mismatch(theirs: str) -> WorkerError:
    return WorkerError(f"Dask versions must match: ours is {DASK_VERSION}, the cluster's {theirs}")


def _find_workers(client: Any, jobs: int | None) -> Workers:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not (addresses := _healthy(_ask(client, client.scheduler.identity)["workers"])):
        if time.monotonic() > deadline:
            raise WorkerError("the Dask scheduler has no workers")
        time.sleep(STEP_SECONDS)
    # Sorted addresses put the workers of a machine side by side, and so on different cores.
    return {
        address: partial(_submit, client, address, core)
        for core, address in enumerate(sorted(addresses)[:jobs])
    }


def _healthy(workers: dict[str, Any]) -> list[str]:
    """Silence is measured against the other workers, as our clock is not the scheduler's."""
    running = {name: w["last_seen"] for name, w in workers.items() if w["status"] == "running"}
    latest = max(running.values(), default=0)
    return [name for name, seen in running.items() if latest - seen < SILENT_SECONDS]


def _ask(client: Any, question: Any) -> Any:
    try:
        return client.sync(question, callback_timeout=TIMEOUT_SECONDS)
    except OSError as error:
        raise WorkerError(LOST) from error


def _submit(client: Any, address: str, core: int, task: Task) -> Outcomes:
    # Without pure=False, Dask answers a task that is sent again with the first one's fate.
    executor: Executor = client.get_executor(workers=[address], pure=False)
    return executor.submit(play_task, task, core)
