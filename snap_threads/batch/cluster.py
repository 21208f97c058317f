"""Workers on a Dask cluster."""

import time
from collections.abc import Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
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
DASK_VERSION = version("distributed")

_IN_TIME = {"callback_timeout": TIMEOUT_SECONDS}
# A function of the standard library, as one of ours could not be sent where we are not installed.
_ASK_VERSION = (resolve_name, "snap_threads:__version__")


class Cluster:
    def __init__(self, scheduler: str, jobs: int | None) -> None:
        self._client: Any = _connect(scheduler)
        self._jobs = jobs
        self._versions: dict[str, str | None] = {}  # of this package, by the worker's address
        self._begun = False

    def ready(self) -> list[str]:
        """A worker without our version is refused before the first game, and left idle after."""
        with self._connected():
            if not self._begun:
                self._check_scheduler()
            healthy = self._client.run_on_scheduler(_healthy, **_IN_TIME)
            self._versions = {at: self._versions.get(at) or self._version_at(at) for at in healthy}
        for address, theirs in self._versions.items():
            if theirs and not self._begun:
                _check_same(f"worker at {address}", "snap_threads", theirs, __version__)
        return [at for at, theirs in self._versions.items() if theirs == __version__][: self._jobs]

    def start(self, name: str, task: Task) -> Future[Answer]:
        self._begun = True
        with self._connected():
            # Without pure=False, Dask answers a task that is sent again with the first one's fate.
            executor: Executor = self._client.get_executor(workers=[name], pure=False)
            return executor.submit(play_task, task, core=list(self._versions).index(name))

    def close(self) -> None:
        self._client.close()

    def _check_scheduler(self) -> None:
        packages = self._client.sync(self._client.scheduler.versions, **_IN_TIME)["packages"]
        _check_same("scheduler", "Dask", packages["distributed"], DASK_VERSION)
        try:
            theirs = self._client.run_on_scheduler(*_ASK_VERSION, **_IN_TIME)
        except ImportError:
            theirs = "none"
        _check_same("scheduler", "snap_threads", theirs, __version__)

    def _version_at(self, address: str) -> str | None:
        try:
            return str(self._client.run(*_ASK_VERSION, workers=[address], **_IN_TIME)[address])
        except OSError:  # it was lost just now
            return None
        except ImportError:
            return "none"

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except WorkerError:
            raise
        except Exception as error:  # Dask has many ways to say so
            if isinstance(error, OSError) or self._client.status != "running":
                raise WorkerError("the connection to the Dask scheduler was lost") from error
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
        raise WorkerError(f"no Dask scheduler answers at {scheduler!r}: {reason}") from error
    except Exception as error:  # it answered, but not as this version expects
        raise WorkerError(f"the Dask scheduler needs Dask {DASK_VERSION}, like us") from error


def _check_same(who: str, package: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise WorkerError(f"the Dask {who} needs {package} {ours}, and has {theirs}")


def _healthy(dask_scheduler: Any) -> list[str]:
    """Runs on the scheduler. Sorted, the workers of one machine get different cores."""
    heard_since = time.time() - SILENT_SECONDS
    return sorted(w.address for w in dask_scheduler.running if w.last_seen > heard_since)
