"""A task: some games for one worker to play. Any worker could play it."""

import pickle
import time
import traceback
from concurrent.futures import as_completed, wait
from queue import SimpleQueue
from typing import NamedTuple

from snap_threads.batch.background import in_thread
from snap_threads.batch.outcome import Outcome, play_game
from snap_threads.batch.plan import Plan
from snap_threads.errors import ThreadStartError
from snap_threads.stopping import Stop


class Task(NamedTuple):
    plan: Plan
    games: range
    tables: int  # how many of those are played at once


class Answer(NamedTuple):
    outcomes: list[Outcome]  # in order
    seconds: float


Reply = Answer | BaseException  # what a worker in another process sends back


def play_task(task: Task, stop: Stop) -> Answer:
    """Play every game, or raise. The Stop is the worker's own, and not the batch's."""
    started = time.perf_counter()
    try:
        outcomes = _play_at_tables(task, stop)
    except ThreadStartError as error:
        if task.tables > 1:
            raise ThreadStartError(error.problem, try_fewer="tables") from error
        raise
    outcomes.sort(key=lambda outcome: outcome.game)
    return Answer(outcomes, seconds=time.perf_counter() - started)


def _play_at_tables(task: Task, stop: Stop) -> list[Outcome]:
    """Each table is a thread that takes one game after another, until it gets None."""
    unplayed: SimpleQueue[int | None] = SimpleQueue()
    for game in task.games:
        unplayed.put(game)

    def play_at_one_table() -> list[Outcome]:
        outcomes = []
        while (game := unplayed.get()) is not None:
            outcomes.append(play_game(task.plan, game, stop))
        return outcomes

    tables = []
    try:
        for _ in range(task.tables):
            unplayed.put(None)  # one for each table
            tables.append(in_thread(play_at_one_table))
        outcomes = []
        for table in as_completed(tables):
            outcomes += table.result()
        return outcomes
    except BaseException:
        stop.request()  # so that the other tables end too
        wait(tables)
        raise


def reply_to(task: Task) -> Reply:
    """Play it for another process. An error is returned, in a form that can be sent."""
    try:
        return play_task(task, Stop())
    except BaseException as error:
        # A traceback cannot be pickled, but a note can.
        note = f"\nIn a worker process:\n{traceback.format_exc().rstrip()}"
        error.add_note(note)
        return error if _survives_pickling(error) else RuntimeError(note)


def answer_in(reply: Reply) -> Answer:
    if isinstance(reply, BaseException):
        raise reply
    return reply


def _survives_pickling(error: BaseException) -> bool:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return True
