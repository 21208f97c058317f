"""Workers that are child processes. Each is sent a task, and sends back its reply.

A ProcessPoolExecutor would run the caller's script again in each child, give up when
one of them died, and leave them behind if we were killed.
"""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import partial
from threading import Condition
from typing import IO, cast

from snap_threads.batch.background import in_thread
from snap_threads.batch.cores import pin
from snap_threads.batch.task import Answer, Reply, Task, answer_in, reply_to
from snap_threads.batch.workers import Workers
from snap_threads.errors import WorkerError

# Its arguments are our own sys.path, so that it imports just what we did.
PROGRAM = f"import sys; sys.path = sys.argv[1:]; from {__name__} import serve; serve()"
REPLY_FOLLOWS = b"snap_threads replies:\n"  # needed, as anything may print in a child


class Child:
    """A child process, as its parent sees it."""

    def __init__(self) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, *_interpreter_options(), "-c", PROGRAM, *sys.path],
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
        self.pid = self._process.pid

    def ask(self, task: Task) -> Reply | None:
        """None if the child ends without a whole reply."""
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):
            pickle.dump(task, self._to_child)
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


class Processes(Workers):
    """Each task borrows an idle child."""

    def __init__(self, count: int, pinned: bool) -> None:
        self._changed = Condition()  # its lock guards the next two
        self._alive: set[Child] = set()
        self._idle: list[Child] = []
        try:
            for number in range(count):
                child = Child()
                self._alive.add(child)
                self._idle.append(child)
                if pinned:
                    pin(child.pid, number)
        except BaseException:
            self.close()
            raise

    def count(self) -> int:
        with self._changed:
            return max(1, len(self._alive))

    def play(self, task: Task) -> Answer:
        while True:
            child = self._borrow()
            reply = child.ask(task)
            if reply is not None:
                self._give_back(child)
                return answer_in(reply)
            self._give_up_on(child)

    def close(self) -> None:
        with self._changed:
            while self._alive:
                self._alive.pop().kill()
            self._changed.notify_all()

    def _borrow(self) -> Child:
        with self._changed:
            self._changed.wait_for(lambda: self._idle or not self._alive)
            if not self._alive:
                raise WorkerError("every worker process was killed or crashed")
            return self._idle.pop()

    def _give_back(self, child: Child) -> None:
        with self._changed:
            self._idle.append(child)
            self._changed.notify_all()

    def _give_up_on(self, child: Child) -> None:
        child.kill()
        with self._changed:
            self._alive.discard(child)
            self._changed.notify_all()


def _interpreter_options() -> list[str]:
    """Our own, such as -O. The helper is multiprocessing's, and misses some -X ones."""
    options: list[str] = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
    for name, value in sys._xoptions.items():
        options += ["-X", name if value is True else f"{name}={value}"]
    return options


def serve() -> None:
    """The child's program. It ends with its input, even in the middle of a task."""
    with suppress(EOFError):  # the parent is gone
        while True:
            task = pickle.load(sys.stdin.buffer)
            in_thread(partial(_send_reply, task))  # so that this one goes on reading
    os._exit(0)


def _send_reply(task: Task) -> None:
    reply = pickle.dumps(reply_to(task))
    sys.stdout.buffer.write(b"\n" + REPLY_FOLLOWS + reply)
    sys.stdout.flush()
