"""Connecting to a Dask scheduler, and making sure that the cluster runs our code."""

import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pkgutil import resolve_name
from typing import Any

from distributed import Client, get_worker

from snap_threads import __version__
from snap_threads.batch.background import patiently
from snap_threads.errors import WorkerError

CONNECT_SECONDS = 5
HANDSHAKE_SECONDS = 20  # a scheduler that has just started is slow to say hello
GOODBYE_SECONDS = 1  # one that has gone silent must not hold up the error
VERSIONS = {"distributed": version("distributed"), "snap_threads": __version__}
LOST = "the connection to the Dask scheduler was lost"


class ImpatientClient(Client):
    def start(self, **options: Any) -> None:
        """Dask's own timeout misses an address that accepts, and then says nothing."""
        super().start(callback_timeout=HANDSHAKE_SECONDS, **options)

    def close(self, timeout: Any = GOODBYE_SECONDS) -> None:
        with suppress(TimeoutError):
            super().close(timeout)


def connect(scheduler: str) -> Any:
    try:
        return ImpatientClient(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        problem = f"no Dask scheduler answers at {scheduler!r}"
        raise WorkerError(f"{problem}: {str(error) or 'timed out'}") from error
    except Exception as error:  # it answered, but not as this version expects
        raise WorkerError("the Dask scheduler has another version of Dask") from error


def ask_scheduler(question: Callable[[], Any]) -> Any:
    try:
        return patiently(question)
    except Exception as error:  # Dask has many ways to say so
        raise WorkerError(LOST) from error


def check_scheduler_version(client: Any) -> None:
    question = partial(client.run_on_scheduler, resolve_name, "distributed:__version__")
    theirs = ask_scheduler(question)
    ours = VERSIONS["distributed"]
    if theirs != ours:
        need = f"needs distributed {ours}, and has {theirs}"
        raise WorkerError(f"the Dask scheduler {need}")


def for_any_worker(
    work: Callable[..., Any], cores: dict[str, int]
) -> Callable[[], Any]:
    """The work, told its core by address. It raises ImportError on other versions.

    A worker with those could not load our code, so the work stays pickled until the
    check is over. The check is an inner function because Dask sends those whole, and
    not by name. It may use no function or class of ours.
    """
    pickled_work = pickle.dumps(work)

    def check_and_work() -> Any:
        address = get_worker().address
        for package, ours in VERSIONS.items():
            try:
                theirs = resolve_name(f"{package}:__version__")
            except ImportError:
                theirs = "none"
            if theirs != ours:
                worker = f"the Dask worker at {address}"
                raise ImportError(f"{worker} needs {package} {ours}, and has {theirs}")
        loaded_work = pickle.loads(pickled_work)
        return loaded_work(core=cores.get(address, 0))  # 0 for a newcomer

    return check_and_work
