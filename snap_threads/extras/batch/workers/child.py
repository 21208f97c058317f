"""One child process, as its parent sees it. `serving.py` is the child's own side."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

import snap_threads
from snap_threads.errors import WorkerError
from snap_threads.extras.batch.task import Reply
from snap_threads.extras.batch.workers.cores import Share
from snap_threads.extras.batch.workers.serving import REPLY_FOLLOWS

# What a child runs. Its arguments are the folders to import from.
PROGRAM = """
import sys
sys.path = sys.argv[1:]

import signal
if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so `kill -INT` gives no traceback

from snap_threads.extras.batch.workers.serving import serve
serve()
"""


class Child:
    def __init__(self, share: Share) -> None:
        self._share = share
        python = [sys.executable, *_interpreter_options()]
        try:
            self._process = subprocess.Popen(
                [*python, "-c", PROGRAM, *_import_path()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # A group of its own, on POSIX and Windows, so Ctrl-C reaches only us.
                process_group=0,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise WorkerError(f"cannot start a job: {error}; try fewer jobs") from error
        self._to_child = cast(IO[bytes], self._process.stdin)
        self._from_child = cast(IO[bytes], self._process.stdout)

    def ask(self, pickled_task: bytes) -> Reply | None:
        """None if the child ends without a whole reply, or `kill` closes its pipes.

        The task is a pickle within the message, so that if it fails to load, the next
        message can still be read. Anything else that the child prints is dropped.
        """
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump((pickled_task, self._share), self._to_child)
            self._to_child.flush()
            for line in self._from_child:
                if line == REPLY_FOLLOWS:
                    return cast(Reply, pickle.load(self._from_child))
        return None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        self._from_child.close()
        with suppress(OSError):  # a task may be stuck in the pipe
            self._to_child.close()


def _import_path() -> list[str]:
    """A sys.path on which a child finds the very package that we imported.

    Relative entries go last, as the current folder may have changed since then.
    Python ignores an entry that is not a string, and so do we.
    """
    folders = [entry for entry in sys.path if isinstance(entry, str)]
    absolute = [folder for folder in folders if os.path.isabs(folder)]
    relative = [folder for folder in folders if not os.path.isabs(folder)]
    package_parent = str(Path(snap_threads.__file__).parents[1])
    if package_parent not in absolute:
        absolute.insert(0, package_parent)
    return absolute + relative


def _interpreter_options() -> list[str]:
    """The options that this Python was started with, such as -O.

    The helper in `subprocess` leaves out some -X options, so all are added again.
    """
    options: list[str] = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
    for name, value in sys._xoptions.items():
        options += ["-X", name if value is True else f"{name}={value}"]
    return options
