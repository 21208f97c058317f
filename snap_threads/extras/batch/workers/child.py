"""One child process: its parent sends it a task, and it sends back the reply."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, cast

import snap_threads
from snap_threads.errors import ThreadStartError, WorkerError
from snap_threads.extras.batch.background import in_thread
from snap_threads.extras.batch.task import Reply, Task, reply_to
from snap_threads.extras.batch.workers.cores import Share, pin_if_it_helps

# What a child runs. Its arguments are the folders to import from.
PROGRAM = """
import sys
sys.path = sys.argv[1:]

import signal
if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so `kill -INT` gives no traceback

from snap_threads.extras.batch.workers.child import serve
serve()
"""
REPLY_FOLLOWS = b"snap_threads replies:\n"  # needed, as anything may print in a child


class Child:
    """A child process, as its parent sees it."""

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

    def ask(self, task: Task) -> Reply | None:
        """None if the child ends without a whole reply, or `kill` closes its pipes."""
        # Pickled twice, so the child takes it all from the pipe before loading it.
        pickled_task = pickle.dumps(task)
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


def serve() -> None:
    """Play each task on a second thread, so that this one sees when the input closes.

    The parent is then gone, and the child exits even in the middle of a task.
    """
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            pickled_task, share = pickle.load(sys.stdin.buffer)
            try:
                in_thread(partial(_play_and_reply, pickled_task, share))
            except ThreadStartError as error:
                _send(error)
    os._exit(0)


def _play_and_reply(pickled_task: bytes, share: Share) -> None:
    try:
        _send(_reply_to_pickled(pickled_task, share))
    except Exception:
        os._exit(1)  # or the parent would wait for this reply for ever


def _reply_to_pickled(pickled_task: bytes, share: Share) -> Reply:
    try:
        task = pickle.loads(pickled_task)  # which may import the caller's modules
    except BaseException as error:  # as one of those may even call sys.exit
        problem = f"a worker process cannot read its task ({error!r})"
        advice = "define your classes in a module that it can import, or use jobs=1"
        return WorkerError(f"{problem}; {advice}")
    pin_if_it_helps(task.plan, share)
    return reply_to(task)


def _send(reply: Reply) -> None:
    # Not sys.stdout.buffer, which under PYTHONUNBUFFERED may write only a part.
    with open(sys.stdout.fileno(), "wb", closefd=False) as to_parent:
        to_parent.write(b"\n" + REPLY_FOLLOWS + pickle.dumps(reply))
