"""Workers on a Dask cluster."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any

import distributed

from snap_threads import __version__
from snap_threads.batch.task import Answer, Task, play_task
from snap_threads.batch.workers import SILENT_SECONDS
from snap_threads.errors import WorkerError

TIMEOUT_SECONDS = 10  # for the scheduler to answer
GOODBYE_SECONDS = 1  # a scheduler that has gone silent must not hold up the error
VERSIONS = {"distributed": version("distributed"), "snap_threads": __version__}


class Cluster:
    def __init__(self, scheduler: str, jobs: int | None) -> None:
        self._client: Any = _connect(scheduler)
        self._jobs = jobs
        self._faults: dict[str, str] = {}  # of each healthy worker, by its address
        self._begun = False

    def ready(self) -> list[str]:
        """A worker without our versions is refused before the first game, and left idle after."""
        with self._connected():
            if not self._begun and (fault := _fault("scheduler", self._ask)):
                raise WorkerError(fault)
            known, self._faults = self._faults, {}
            for at in self._ask(_healthy):
                with suppress(OSError):  # it was lost just now
                    ask = partial(self._ask, worker=at)
                    self._faults[at] = (
                        known[at] if at in known else _fault(f"worker at {at}", ask)
                    )
        if not self._begun and any(self._faults.values()):
            raise WorkerError(max(self._faults.values()))
        return [at for at, fault in self._faults.items() if not fault][: self._jobs]

    def start(self, name: str, task: Task) -> Future[Answer]:
        self._begun = True
        with self._connected():
            # Without pure=False, Dask answers a task that is sent again with the first one's fate.
            executor: Executor = self._client.get_executor(workers=[name], pure=False)
            return executor.submit(play_task, task, core=list(self._faults).index(name))

    def close(self) -> None:
        self._client.close()

    def _ask(self, *call: object, worker: str | None = None) -> Any:
        if worker is None:
            return self._client.run_on_scheduler(
                *call, callback_timeout=TIMEOUT_SECONDS
            )
        return self._client.run(
            *call, workers=[worker], callback_timeout=TIMEOUT_SECONDS
        )[worker]

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except WorkerError:
            raise
        except Exception as error:  # Dask has many ways to say so
            if isinstance(error, OSError) or self._client.status != "running":
                raise WorkerError(
                    "the connection to the Dask scheduler was lost"
                ) from error
            raise


class _Client(distributed.Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout misses an address that takes the connection and then says nothing."""
        super().start(callback_timeout=2 * TIMEOUT_SECONDS, **options)

    def close(self, timeout: Any = GOODBYE_SECONDS) -> None:
        with suppress(TimeoutError):
            super().close(timeout)


def _connect(scheduler: str) -> _Client:
    try:
        return _Client(scheduler, timeout=TIMEOUT_SECONDS / 2, set_as_default=False)
    except (OSError, ValueError) as error:
        reason = str(error) or "timed out"
        raise WorkerError(
            f"no Dask scheduler answers at {scheduler!r}: {reason}"
        ) from error
    except Exception as error:  # it answered, but not as this version expects
        raise WorkerError("the Dask scheduler has another version of Dask") from error


def _fault(who: str, ask: Callable[..., object]) -> str:
    for package, ours in VERSIONS.items():
        try:  # by a function of the standard library, as ours may not be there
            theirs = ask(resolve_name, f"{package}:__version__")
        except ImportError:
            theirs = "none"
        if theirs != ours:
            return f"the Dask {who} needs {package} {ours}, and has {theirs}"
    return ""


def _healthy(dask_scheduler: Any) -> list[str]:
    """Runs on the scheduler. Sorted, the workers of one machine get different cores."""
    heard_since = time.time() - SILENT_SECONDS
    return sorted(
        w.address for w in dask_scheduler.running if w.last_seen > heard_since
    )
