"""Workers on this machine.

They are plain child processes. Those of `multiprocessing` would run the caller's script again,
and a pool of them cannot be stopped in the middle of a task.
"""

import math
import os
import pickle
import subprocess
import sys
import time
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from threading import Event, Lock

from snap_threads.batch.task import Answer, Task, in_thread, play_task
from snap_threads.batch.workers import SILENT_SECONDS
from snap_threads.errors import WorkerError

# Anything may print in a worker, so this line marks an answer. Any other is a sign of life.
ANSWER_FOLLOWS = b"snap_threads answers:\n"


class ThisProcess:
    """A lone worker needs no process of its own."""

    def __init__(self) -> None:
        self._closed = Event()
        self._playing: list[Future[Answer]] = []

    def ready(self) -> list[str]:
        return ["this process"]

    def start(self, name: str, task: Task) -> Future[Answer]:
        self._playing = [in_thread(play_task, task, os.getpid(), self._closed.is_set)]
        return self._playing[0]

    def close(self) -> None:
        self._closed.set()
        wait(self._playing)


class Processes:
    def __init__(self, jobs: int) -> None:
        self._children: dict[str, Child] = {}
        try:
            for job in range(jobs):
                # From our own number, so that two batches at once do not crowd the same cores.
                self._children[f"job {job}"] = Child(core=os.getpid() + job)
        except OSError as error:
            self.close()
            raise WorkerError(
                f"cannot start a job: {error.strerror}; try fewer jobs"
            ) from error

    def ready(self) -> list[str]:
        alive = {
            name: c for name, c in self._children.items() if c.process.poll() is None
        }
        if not alive:
            raise WorkerError("every worker process was killed or crashed")
        return [name for name, child in alive.items() if time.monotonic() < child.due]

    def start(self, name: str, task: Task) -> Future[Answer]:
        return in_thread(self._children[name].ask, task)

    def close(self) -> None:
        for child in self._children.values():
            with (
                suppress(BrokenPipeError),
                child.process,
            ):  # closing fails if a task is unread
                child.process.kill()


class Child:
    def __init__(self, core: int) -> None:
        program = f"import sys; sys.path = sys.argv[1:]; import {__name__} as m; m.serve({core})"
        self.process = subprocess.Popen(
            [sys.executable, "-c", program, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # In a group of its own, on POSIX and on Windows, so that Ctrl-C reaches only us.
            process_group=0,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.due = math.inf  # when we should have heard from it
        self._asking = Lock()  # it may still owe an answer to the batch before

    def ask(self, task: Task) -> Answer:
        assert self.process.stdin and self.process.stdout  # noqa: PT018
        with self._asking, suppress(OSError, EOFError, pickle.UnpicklingError):
            self.due = time.monotonic() + SILENT_SECONDS
            pickle.dump(task, self.process.stdin)
            self.process.stdin.flush()
            while self.process.stdout.readline() not in (ANSWER_FOLLOWS, b""):
                self.due = time.monotonic() + SILENT_SECONDS
            answer: Answer | Exception = pickle.load(self.process.stdout)
            self.due = math.inf
            if isinstance(answer, Exception):
                raise answer
            return answer
        self.process.kill()
        raise CancelledError


def serve(core: int) -> None:
    """The whole life of a worker process. It ends with its parent's, whose pipes then close."""
    with suppress(EOFError, BrokenPipeError):
        while True:
            playing = in_thread(play_task, pickle.load(sys.stdin.buffer), core)
            while wait([playing], timeout=1).not_done:
                print(flush=True)
            answer = pickle.dumps(playing.exception() or playing.result())
            sys.stdout.buffer.write(b"\n" + ANSWER_FOLLOWS + answer)
            sys.stdout.flush()
    os._exit(0)  # without waiting for games that nobody wants
