"""A child process, from both ends of its pipes.

The parent sends a call, and the child sends back a Reply. When the parent hangs up, on
a stop or by dying, the child stops its call, sends what it has, and ends.
"""

import os
import pickle
import subprocess
import sys
import time
import traceback
from contextlib import suppress
from functools import partial
from typing import IO, Any, NamedTuple, TypeVar, cast

from snap_threads.batch.background import in_thread
from snap_threads.stopping import Stop

T = TypeVar("T")

# Its arguments are our own sys.path, so that it imports just what we did.
PROGRAM = f"import sys; sys.path = sys.argv[1:]; from {__name__} import serve; serve()"

REPLY_FOLLOWS = b"snap_threads replies:\n"  # needed, as anything may print in a child
LAST_REPLY_SECONDS = 3  # after a hang-up; only a frozen child takes anywhere near this


class Reply(NamedTuple):
    value: Any = None
    error: BaseException | None = None  # that the call raised


class ChildLostError(Exception):
    """It ended without a reply."""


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
        self.pid = self._process.pid
        self.is_lost = False

    def ask(self, call: partial[T], stop: Stop) -> T:
        """Have the child make the call, and return or raise what that does."""
        # Pickled twice, so that a call that the child cannot load does not end it.
        message = pickle.dumps(pickle.dumps(call))
        try:
            self._to_child.write(message)
            self._to_child.flush()
            with stop.calling(self._hang_up):
                reply = self._receive()
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.is_lost = True
            self.close()
            raise ChildLostError from error
        if reply.error:
            raise reply.error
        return cast(T, reply.value)

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._from_child.close()
        with suppress(OSError):  # a call may be stuck in the pipe
            self._to_child.close()

    def _receive(self) -> Reply:
        for line in self._from_child:
            if line == REPLY_FOLLOWS:
                return cast(Reply, pickle.load(self._from_child))
        raise EOFError

    def _hang_up(self) -> None:
        self._to_child.close()
        in_thread(self._kill_if_frozen)

    def _kill_if_frozen(self) -> None:
        time.sleep(LAST_REPLY_SECONDS)
        self._process.kill()


def serve() -> None:
    """The child's end. Each call runs on another thread, so that a hang-up is heard."""
    stop = Stop()
    replying = None
    with suppress(EOFError):
        while True:
            pickled_call = pickle.load(sys.stdin.buffer)
            stop = Stop()  # a new one, as a call that fails may request its own
            replying = in_thread(partial(_reply_to, pickled_call, stop))
    stop.request()
    if replying:
        with suppress(TimeoutError, OSError):  # the second if the parent is gone
            replying.result(LAST_REPLY_SECONDS)
    os._exit(0)


def _reply_to(pickled_call: bytes, stop: Stop) -> None:
    try:
        value = _call_with(stop, pickle.loads(pickled_call))
        reply = pickle.dumps(Reply(value=value))
    except BaseException as error:
        reply = _reply_with(error)
    sys.stdout.buffer.write(b"\n" + REPLY_FOLLOWS + reply)
    sys.stdout.flush()


def _call_with(stop: Stop, call: partial[T]) -> T:
    """Make the call, with our own Stop in place of any among its arguments."""

    def ours(argument: object) -> object:
        return stop if isinstance(argument, Stop) else argument

    keywords = {name: ours(argument) for name, argument in call.keywords.items()}
    return call.func(*map(ours, call.args), **keywords)


def _reply_with(error: BaseException) -> bytes:
    # A traceback cannot be pickled, but a note can.
    note = f"\nIn a worker process:\n{traceback.format_exc().rstrip()}"
    error.add_note(note)
    try:
        return pickle.dumps(Reply(error=error))
    except Exception:  # the error holds something that cannot be pickled either
        return pickle.dumps(Reply(error=RuntimeError(note)))
