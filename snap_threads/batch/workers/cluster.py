"""Workers on a Dask cluster. Dask places each task, and retries it if a worker dies."""

import os
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial
from threading import Event
from typing import Any, TypeVar

from distributed import KilledWorker

from snap_threads.batch.background import PATIENCE_SECONDS, in_thread
from snap_threads.batch.workers.base import Workers
from snap_threads.batch.workers.dask_client import (
    LOST,
    ask_scheduler,
    check_scheduler_version,
    connect,
    for_any_worker,
)
from snap_threads.errors import WorkerError

T = TypeVar("T")


class Cluster(Workers):
    """Dask waits for ever on some faults, so a thread here looks out for those."""

    def __init__(self, scheduler: str, jobs: int | None) -> None:
        self._client = connect(scheduler)
        # Without pure=False, Dask would take equal tasks for one.
        self._executor = self._client.get_executor(pure=False)
        self._jobs = jobs
        self._closed = Event()
        self._dials: dict[str, Future[object]] = {}  # by the worker's address
        try:
            check_scheduler_version(self._client)
            self._addresses = self._wait_for_workers()
            self._lookout = in_thread(self._look_out)
        except BaseException:
            self.shutdown()
            raise

    def count(self) -> int:
        if self._lookout.done():
            self._lookout.result()  # raises what it saw
        workers = len(self._addresses)
        return min(workers, self._jobs or workers)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # In order of address, the workers of one machine stand together.
        cores = {address: core for core, address in enumerate(sorted(self._addresses))}
        work = for_any_worker(partial(fn, *args, **kwargs), cores)
        return in_thread(partial(self._result_of, work))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._closed.set()
        self._client.close()

    def _result_of(self, work: Callable[[], T]) -> T:
        """Dask's own failures become errors that name their cause in one line."""
        try:
            future: Future[T] = self._executor.submit(work)
            return future.result()
        except Exception as error:
            if self._client.status != "running":
                raise WorkerError(LOST) from error
            match error:
                case ImportError():
                    raise WorkerError(str(error)) from error
                case KilledWorker():
                    cause = "the workers that played it kept dying"
                    raise WorkerError(f"Dask gave up on a task, as {cause}") from error
                case CancelledError():
                    cause = "as it does when a cluster is restarted"
                    raise WorkerError(f"Dask cancelled a task, {cause}") from error
            raise

    def _look_out(self) -> None:
        while not self._closed.is_set():
            for address in self._addresses:
                self._check_reachable(address)
            time.sleep(1)
            self._addresses = self._wait_for_workers()

    def _wait_for_workers(self) -> list[str]:
        for _ in range(PATIENCE_SECONDS):
            if threads_by_address := ask_scheduler(self._client.nthreads):
                return list(threads_by_address)
            time.sleep(1)
        problem = f"has had no worker for {PATIENCE_SECONDS} seconds"
        raise WorkerError(f"the Dask scheduler {problem}")

    def _check_reachable(self, address: str) -> None:
        """Dial a new worker, or see how that went.

        One that the scheduler cannot dial takes tasks, but cannot hand in an answer.
        """
        if address not in self._dials:
            # Any call will do.
            dial = partial(self._client.run, os.getpid, workers=[address])
            self._dials[address] = in_thread(dial)
        dialling = self._dials[address]
        if dialling.done() and dialling.exception():
            raise WorkerError(f"the Dask scheduler cannot dial the worker at {address}")
