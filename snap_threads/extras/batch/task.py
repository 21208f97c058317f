"""A task: some games for one worker to play. Any worker could play it."""

import pickle
import time
import traceback
from typing import NamedTuple

from snap_threads.errors import WorkerError
from snap_threads.extras.batch.outcome import Outcome, play_game
from snap_threads.extras.batch.plan import Plan
from snap_threads.stopping import Stop

WHERE_TO_DEFINE_CLASSES = (
    "define your classes at the top level of a module that workers can import"
)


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


def to_pickle(task: Task) -> bytes:
    try:
        return pickle.dumps(task)
    except Exception as error:
        problem = f"a task cannot be sent to a worker ({error!r})"
        raise WorkerError(f"{problem}; {WHERE_TO_DEFINE_CLASSES}") from error


def from_pickle(pickled_task: bytes) -> Task:
    try:
        task: Task = pickle.loads(pickled_task)
    except BaseException as error:  # as a module that it imports may even call sys.exit
        problem = f"a worker process cannot read its task ({error!r})"
        raise WorkerError(f"{problem}; {WHERE_TO_DEFINE_CLASSES}") from error
    return task


def reply_to(task: Task) -> Reply:
    """Play it for another process. An error is returned, in a form that can be sent."""
    try:
        return play_task(task, Stop())  # the caller's Stop cannot reach this process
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
