"""A child process, from both ends of its pipes.

The parent sends some work, pickled. The child prints an empty line each second while it
works, then REPLY_FOLLOWS, then a pickled Reply.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from typing import IO, Any, NamedTuple, cast

from snap_threads.batch.background import in_thread, patiently

# Anything may print in a child, so every line but this is only a sign of life.
REPLY_FOLLOWS = b"snap_threads replies:\n"

# Its arguments are our own sys.path, so that it imports just what we did.
PROGRAM = f"import sys; sys.path = sys.argv[1:]; from {__name__} import serve; serve()"

Work = Callable[[], Any]


class Reply(NamedTuple):
    value: Any = None
    error: Exception | None = None  # that the work raised


class ChildLostError(Exception):
    """It died, or froze and has been killed."""


class Child:
    """The parent's end."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # In a group of its own, on POSIX and on Windows, so Ctrl-C reaches only us.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._to_child = cast(IO[bytes], self._process.stdin)
        self._from_child = cast(IO[bytes], self._process.stdout)

    def ask(self, work: Work) -> Any:
        """Have the child do the work, and return or raise what that does."""
        try:
            patiently(partial(self._send, work))
            reply = self._receive()
        except (OSError, TimeoutError, EOFError, pickle.UnpicklingError) as error:
            self.kill()
            raise ChildLostError from error
        if reply.error:
            raise reply.error
        return reply.value

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Once it has been killed."""
        self._process.wait()
        self._from_child.close()
        with suppress(OSError):  # some work may be stuck in the pipe
            self._to_child.close()

    def _send(self, work: Work) -> None:
        pickle.dump(work, self._to_child)
        self._to_child.flush()

    def _receive(self) -> Reply:
        while line := patiently(self._from_child.readline):
            if line == REPLY_FOLLOWS:
                reply: Reply = patiently(partial(pickle.load, self._from_child))
                return reply
        raise EOFError


def serve() -> None:
    """The child's end. Its life ends with its parent's, whose pipes then close."""
    try:
        while True:
            work = pickle.load(sys.stdin.buffer)
            reply = pickle.dumps(_reply_to(work))
            sys.stdout.buffer.write(b"\n" + REPLY_FOLLOWS + reply)
            sys.stdout.flush()
    except (EOFError, OSError):
        os._exit(0)  # without waiting for games that nobody wants


def _reply_to(work: Work) -> Reply:
    working = in_thread(work)
    while wait([working], timeout=1).not_done:
        print(flush=True)
    try:
        return Reply(value=working.result())
    except Exception as error:
        # A traceback cannot be pickled, but a note can.
        error.add_note(f"\nIn a worker process:\n{traceback.format_exc().rstrip()}")
        return Reply(error=error)
