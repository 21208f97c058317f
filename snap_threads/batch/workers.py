"""Workers on this machine. Each is an Executor of its own, so that calls can be aimed at it."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from threading import Thread
from uuid import uuid4

from snap_threads.batch.machine import Share


@dataclass(frozen=True)
class Worker:
    executor: Executor
    share: Share
    key: str = field(default_factory=lambda: uuid4().hex)  # of its room


@contextmanager
def local_workers(jobs: int) -> Iterator[list[Worker]]:
    """A lone worker is a thread in this process, so a small batch starts at once."""
    with ExitStack() as stack:
        executors = (_start_process() if jobs > 1 else ThreadPoolExecutor(1) for _ in range(jobs))
        yield [
            Worker(stack.enter_context(executor), Share(job, jobs))
            for job, executor in enumerate(executors)
        ]


def _start_process() -> Executor:
    spawn = multiprocessing.get_context("spawn")  # forking a process with threads is unsafe
    executor = ProcessPoolExecutor(1, spawn, initializer=_leave_ending_to_parent)
    with _stop_held_back():
        executor.submit(os.getpid)  # the first call starts the process
    return executor


def _leave_ending_to_parent() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _stop_held_back() -> Iterator[None]:
    """A new process inherits this, which protects it until it can ignore Ctrl-C for itself."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        yield
