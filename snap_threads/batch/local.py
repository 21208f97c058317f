"""Workers on this machine.

They are plain child processes. Those of `multiprocessing` would run the caller's script again,
and a pool of them cannot be stopped in the middle of a task.
"""

import os
import pickle
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from subprocess import PIPE, Popen
from threading import Event

from snap_threads.batch.hand_out import FindWorkers, Workers
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.task import Task, play_task
from snap_threads.errors import ThreadStartError, WorkerError


@contextmanager
def local_workers(jobs: int) -> Iterator[FindWorkers]:
    """A lone worker is a thread of this process. Leaving the block ends every task."""
    first_core = os.getpid()  # so that two batches at once do not crowd the same cores
    with ThreadPoolExecutor(jobs) as threads, ExitStack() as stack:
        workers: Workers = {}
        for job in range(jobs):
            play = _start_process(stack) if jobs > 1 else _play_here(stack)
            workers[f"job {job}"] = partial(threads.submit, play, core=first_core + job)
        yield lambda: workers


def _play_here(stack: ExitStack) -> partial[list[Outcome]]:
    closed = Event()
    stack.callback(closed.set)
    return partial(play_task, stopped=closed.is_set)


def _start_process(stack: ExitStack) -> partial[list[Outcome]]:
    program = f"import sys; sys.path = sys.argv[1:]; from {__name__} import serve; serve()"
    command = [sys.executable, "-c", program, *sys.path]
    try:
        # In a group of its own, so that Ctrl-C reaches only us.
        process = Popen(command, stdin=PIPE, stdout=PIPE, process_group=0)
    except OSError as error:
        raise WorkerError(f"cannot start a process: {error.strerror}; try fewer jobs") from error
    stack.callback(_end, process)
    return partial(_ask, process)


def _end(process: Popen[bytes]) -> None:
    with suppress(BrokenPipeError), process:  # closing its input fails if a task is unread
        process.kill()


def _ask(process: Popen[bytes], task: Task, core: int) -> list[Outcome]:
    assert process.stdin
    assert process.stdout
    try:
        pickle.dump((task, core), process.stdin)
        process.stdin.flush()
        answer: list[Outcome] | ThreadStartError = pickle.load(process.stdout)
    except (BrokenPipeError, EOFError, pickle.UnpicklingError) as error:
        raise WorkerError("a worker process was killed or crashed") from error
    if isinstance(answer, ThreadStartError):
        raise answer
    return answer


def serve() -> None:
    """The whole life of a worker process, which ends with its parent's."""
    parent = os.getppid()
    with suppress(EOFError, BrokenPipeError, CancelledError):
        while True:
            task, core = pickle.load(sys.stdin.buffer)
            try:
                answer: object = play_task(task, core, stopped=lambda: os.getppid() != parent)
            except ThreadStartError as error:
                answer = error
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.flush()
