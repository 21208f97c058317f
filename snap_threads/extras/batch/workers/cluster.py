"""Workers on a Dask cluster. Dask places each task, and retries it if a worker dies."""

import logging
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from typing import Any

from distributed import Client, KilledWorker
from distributed.versions import VersionMismatchWarning

from snap_threads.errors import WorkerError
from snap_threads.extras.batch.task import (
    Answer,
    Reply,
    Task,
    answer_or_raise,
    to_pickle,
)
from snap_threads.extras.batch.workers.kinds import Workers
from snap_threads.version import __version__

CONNECT_SECONDS = 5
HANDSHAKE_SECONDS = 20  # a scheduler that has just started is slow to say hello
ANSWER_SECONDS = 1  # a scheduler that has gone silent must not hold up a stop
VERSIONS = {"distributed": version("distributed"), "snap_threads": __version__}

NO_WORKERS = "the Dask scheduler has no workers; waiting for one to join"
LOST = "the connection to the Dask scheduler was lost"
GAVE_UP = "Dask gave up on a task, as the workers that played it kept dying"
CANCELLED = "Dask cancelled a task, as it does when a cluster is restarted"

# What a worker runs: it compares versions, and only then imports this package.
# It must run on a worker that lacks this package, so it is sent as text. Dask sends a
# plain function by name: a worker without it exits, and the batch is left waiting.
# Sending a function's bytecode would crash a worker that has another Python.
CHECK_AND_CALL = """
import pkgutil, distributed

for package, ours in versions.items():
    try:
        theirs = pkgutil.resolve_name(f"{package}:__version__")
    except (ImportError, AttributeError):
        theirs = "none"
    if theirs != ours:
        worker = f"the Dask worker at {distributed.get_worker().address}"
        raise ImportError(f"{worker} needs {package} {ours}, and has {theirs}")

from snap_threads.extras.batch.task import from_pickle, reply_to

reply = reply_to(from_pickle(pickled_task))
"""


def _checked_call(task: Task) -> Callable[[], Reply]:
    """A call that runs CHECK_AND_CALL, and is made of nothing but built-ins."""
    variables = {
        "program": CHECK_AND_CALL,
        "versions": VERSIONS,
        "pickled_task": to_pickle(task),
    }
    # `exec` gives None, so this is the `reply` that the program sets.
    return partial(eval, "exec(program) or reply", variables)


class Cluster(Workers):
    def __init__(self, scheduler: str, jobs: int | None) -> None:
        self._client = _connect(scheduler)
        self._jobs = jobs
        self._worker_count = 1  # as the scheduler last told us
        self._has_said_no_workers = False

    def count(self) -> int:
        """Ask the scheduler. If it is slow to answer, its last count stands.

        This is called all through a batch, and so notices a lost connection.
        With no workers one task still goes out, for the first worker that joins.
        """
        if self._is_lost():
            raise WorkerError(LOST)
        with self._as_worker_errors(), suppress(TimeoutError):
            threads_by_worker = self._client.nthreads(callback_timeout=ANSWER_SECONDS)
            self._worker_count = len(threads_by_worker)
        if not self._worker_count and not self._has_said_no_workers:
            logging.getLogger(__name__).warning(NO_WORKERS)
            self._has_said_no_workers = True
        wanted = self._jobs or self._worker_count
        return max(1, min(wanted, self._worker_count))

    def play(self, task: Task) -> Answer:
        call = _checked_call(task)
        with self._as_worker_errors():
            # Without pure=False, Dask would merge equal tasks.
            reply = self._client.submit(call, pure=False).result()
        return answer_or_raise(reply)

    def close(self) -> None:
        """The workers still play out their tasks, as Dask cannot end one."""
        self._client.close()

    def _is_lost(self) -> bool:
        """After a scheduler's own shutdown, the client's status stays "running"."""
        connection = self._client.scheduler_comm
        return self._client.status != "running" or not connection or connection.closed()

    @contextmanager
    def _as_worker_errors(self) -> Iterator[None]:
        """A game's own error comes back as a reply, so these are the cluster's."""
        try:
            yield
        except Exception as error:
            raise WorkerError(LOST if self._is_lost() else _cause(error)) from error


def _cause(error: Exception) -> str:
    match error:
        case ImportError() | WorkerError():  # from CHECK_AND_CALL
            return str(error)
        case KilledWorker():
            return GAVE_UP
        case CancelledError():
            return CANCELLED
        case OSError():
            return LOST
    first_line, _, _ = str(error).partition("\n")
    return f"Dask failed with {type(error).__name__}: {first_line}"


class ImpatientClient(Client):
    """A plain Client waits for ever on a server that connects but never speaks."""

    def start(self, **options: Any) -> None:
        """The constructor calls this."""
        super().start(callback_timeout=HANDSHAKE_SECONDS, **options)

    def close(self, timeout: Any = ANSWER_SECONDS) -> None:
        with suppress(TimeoutError):
            super().close(timeout)


def _connect(scheduler: str) -> Any:
    try:
        # Dask also compares packages that no game uses, such as a chart's numpy.
        with warnings.catch_warnings(action="ignore", category=VersionMismatchWarning):
            return ImpatientClient(
                scheduler, timeout=CONNECT_SECONDS, set_as_default=False
            )
    except (OSError, ValueError) as error:
        problem = f"no Dask scheduler answers at {scheduler!r}"
        raise WorkerError(f"{problem}: {str(error) or 'timed out'}") from error
    except Exception as error:  # it answered, but not as this version expects
        problem = f"what answers at {scheduler!r} is no scheduler of this Dask version"
        raise WorkerError(problem) from error
