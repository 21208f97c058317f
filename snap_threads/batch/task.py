"""A task: some games for one worker to play. It needs nothing else, and leaves nothing behind."""

import math
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, as_completed, wait
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Any, NamedTuple

from snap_threads.batch.outcome import Outcome, play_game
from snap_threads.batch.pace import GAMES_PER_TABLE, Pace
from snap_threads.batch.plan import Plan
from snap_threads.errors import ThreadStartError
from snap_threads.stopping import Stopped

TASK_SECONDS = 2  # so that progress shows, and a stop or a lost worker costs little
MOST_GAMES_PER_TASK = 1_000  # whose outcomes are all held until the last is over


class Task(NamedTuple):
    plan: Plan
    games: range
    pace: Pace  # to start at


class Answer(NamedTuple):
    outcomes: list[Outcome]  # in order
    pace: Pace  # at the end


def tasks_of(plan: Plan, pace: Pace, workers: int) -> Iterator[Task]:
    """The games of a plan, cut so that every worker gets the same number of tasks."""
    seconds = plan.seconds_per_game(pace.speed)
    games_per_table = max(
        TASK_SECONDS / seconds, GAMES_PER_TABLE if pace.tables > 1 else 1
    )
    largest = min(pace.tables * games_per_table, MOST_GAMES_PER_TASK)
    size = math.ceil(plan.games / workers / math.ceil(plan.games / largest / workers))
    games = range(plan.games)
    return (Task(plan, games[first : first + size], pace) for first in games[::size])


def play_task(task: Task, core: int, stopped: Stopped = lambda: False) -> Answer:
    """Each table is a thread that plays one game after another."""
    lock = Lock()  # guards the next three
    games, outcomes, pace = iter(task.games), [], task.pace
    closed = Event()

    def table() -> None:
        nonlocal pace
        if task.pace.tables > 1:
            _keep_to_core(core)
        while True:
            with lock:
                game, speed = next(games, None), pace.speed
            if game is None:
                return
            outcome = play_game(
                task.plan, game, speed, lambda: stopped() or closed.is_set()
            )
            with lock:
                outcomes.append(outcome)
                pace = pace.after(outcome.races, outcome.upsets)

    tables = [in_thread(table) for _ in task.games[: task.pace.tables]]
    try:
        for ended in as_completed(tables):
            ended.result()  # raises the first error
    finally:
        closed.set()
        wait(tables)
    return Answer(sorted(outcomes), pace)


def in_thread(work: Callable[..., object], *arguments: object) -> Future[Any]:
    """Not by an executor, as those refuse work once a script's main thread has ended."""
    future: Future[Any] = Future()

    def run() -> None:
        try:
            future.set_result(work(*arguments))
        except BaseException as error:
            future.set_exception(error)

    try:
        Thread(target=run).start()
    except RuntimeError as error:
        future.set_exception(ThreadStartError(f"{error}; try fewer jobs or tables"))
    return future


def _keep_to_core(core: int) -> None:
    """This thread and any that it starts, if we may. Waking a thread on another core costs more."""
    with suppress(AttributeError, OSError):
        allowed = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [allowed[core % len(allowed)]])
