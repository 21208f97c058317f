"""Workers on a Dask cluster. Dask places each call, and retries it if a worker dies."""

import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any, TypeVar

from distributed import Client, KilledWorker, get_worker
from distributed.comm.core import CommClosedError

from snap_threads import __version__
from snap_threads.batch.workers.base import Workers
from snap_threads.errors import WorkerError
from snap_threads.stopping import Stop

T = TypeVar("T")

CONNECT_SECONDS = 5
HANDSHAKE_SECONDS = 20  # a scheduler that has just started is slow to say hello
ANSWER_SECONDS = 1  # one that has gone silent must not hold up a stop
VERSIONS = {"distributed": version("distributed"), "snap_threads": __version__}

NO_WORKERS = "the Dask scheduler has no workers; waiting for one to join"
LOST = "the connection to the Dask scheduler was lost"
GAVE_UP = "Dask gave up on a task, as the workers that played it kept dying"
CANCELLED = "Dask cancelled a task, as it does when a cluster is restarted"


class Cluster(Workers):
    """A stop cannot reach a call on another machine, so it drops those under way."""

    are_local = False

    def __init__(self, scheduler: str, jobs: int | None, stop: Stop) -> None:
        super().__init__()
        self._client = _connect(scheduler)
        # Without pure=False, Dask would take equal calls for one.
        self._executor = self._client.get_executor(pure=False)
        self._jobs = jobs
        self._stop = stop
        self._workers = 1  # as the scheduler last told us
        self._has_said_no_workers = False

    def count(self) -> int:
        """With no workers one call still goes out, so that a cluster can scale up."""
        with self._as_our_errors(), suppress(TimeoutError):
            self._workers = len(self._client.nthreads(callback_timeout=ANSWER_SECONDS))
        if not self._workers and not self._has_said_no_workers:
            logging.getLogger(__name__).warning(NO_WORKERS)
            self._has_said_no_workers = True
        return max(1, min(self._workers, self._jobs or self._workers))

    def run(self, call: partial[T]) -> T:
        with self._as_our_errors():
            future: Future[T] = self._executor.submit(_checking_versions(call))
            with self._stop.calling(future.cancel):
                return future.result()

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _as_our_errors(self) -> Iterator[None]:
        """Dask's own failures become errors that name their cause in one line."""
        try:
            yield
        except Exception as error:
            if self._client.status != "running" or isinstance(error, CommClosedError):
                raise WorkerError(LOST) from error
            match error:
                case ImportError():  # from `_checking_versions`
                    raise WorkerError(str(error)) from error
                case KilledWorker():
                    raise WorkerError(GAVE_UP) from error
                case CancelledError() if not self._stop.requested:
                    raise WorkerError(CANCELLED) from error
            raise


class ImpatientClient(Client):
    """Dask's own timeouts miss an address that accepts, and then says nothing."""

    def start(self, **options: Any) -> None:
        super().start(callback_timeout=HANDSHAKE_SECONDS, **options)

    def close(self, timeout: Any = ANSWER_SECONDS) -> None:
        with suppress(TimeoutError):
            super().close(timeout)


def _connect(scheduler: str) -> Any:
    try:
        return ImpatientClient(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        problem = f"no Dask scheduler answers at {scheduler!r}"
        raise WorkerError(f"{problem}: {str(error) or 'timed out'}") from error
    except Exception as error:  # it answered, but not as this version expects
        raise WorkerError("the Dask scheduler has another version of Dask") from error


def _checking_versions(call: Callable[[], T]) -> Callable[[], T]:
    """The same call, but on a worker with other versions it raises ImportError.

    Such a worker could not load our code, so the call stays pickled until the check is
    over. The check is an inner function because Dask sends those whole, and not by
    name. It may use no function or class of ours.
    """
    pickled_call = pickle.dumps(call)

    def check_and_call() -> Any:
        for package, ours in VERSIONS.items():
            try:
                theirs = resolve_name(f"{package}:__version__")
            except ImportError:
                theirs = "none"
            if theirs != ours:
                worker = f"the Dask worker at {get_worker().address}"
                raise ImportError(f"{worker} needs {package} {ours}, and has {theirs}")
        return pickle.loads(pickled_call)()

    return check_and_call
