"""A task: some games for one worker to play. Any worker could play it."""

import pickle
import time
import traceback
from typing import NamedTuple

from snap_threads.extras.batch.outcome import Outcome, play_game
from snap_threads.extras.batch.plan import Plan
from snap_threads.stopping import Stop


class Task(NamedTuple):
    plan: Plan
    games: range


class Answer(NamedTuple):
    outcomes: list[Outcome]  # in order
    seconds: float


Reply = Answer | BaseException  # what a worker in another process sends back


def play_task(task: Task, stop: Stop) -> Answer:
    """Play every game, or raise. `stop` lets a worker that is closing drop the task."""
    started = time.perf_counter()
    outcomes = [play_game(task.plan, game, stop) for game in task.games]
    return Answer(outcomes, seconds=time.perf_counter() - started)


def reply_to(task: Task) -> Reply:
    """Play it for another process. An error is returned, in a form that can be sent."""
    try:
        return play_task(task, Stop())  # a Stop cannot be requested between processes
    except BaseException as error:
        # A traceback cannot be pickled, but a note can.
        note = f"\nIn a worker process:\n{traceback.format_exc().rstrip()}"
        error.add_note(note)
        return error if _survives_pickling(error) else RuntimeError(note)


def answer_or_raise(reply: Reply) -> Answer:
    if isinstance(reply, BaseException):
        raise reply
    return reply


def _survives_pickling(error: BaseException) -> bool:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    return True
