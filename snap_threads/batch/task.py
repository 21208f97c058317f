"""A task: some games for one worker to play. Any worker could play it."""

import os
import time
from concurrent.futures import as_completed, wait
from contextlib import suppress
from functools import lru_cache, partial
from threading import Event, Lock
from typing import NamedTuple
from uuid import UUID

from snap_threads.batch.background import in_thread
from snap_threads.batch.outcome import Outcome, play_game
from snap_threads.batch.pace import Pace
from snap_threads.batch.plan import Plan
from snap_threads.errors import ThreadStartError
from snap_threads.stopping import Stopped

PACES_KEPT = 16  # a cluster's worker may serve several batches by turns


class Task(NamedTuple):
    batch_id: UUID  # only so that a worker can find its Pace again
    plan: Plan
    tables: int
    games: range


class Answer(NamedTuple):
    outcomes: list[Outcome]  # in order
    speed: float  # at the end
    seconds: float


def play_task(task: Task, core: int, stopped: Stopped = lambda: False) -> Answer:
    """The worker adds the last two arguments, as `Workers` explains."""
    started = time.perf_counter()
    pace = _own_pace(task.batch_id, task.plan, task.tables)
    outcomes = Tables(task, pace, stopped).play(core)
    return Answer(outcomes, pace.speed, seconds=time.perf_counter() - started)


@lru_cache(maxsize=PACES_KEPT)
def _own_pace(batch_id: UUID, plan: Plan, tables: int) -> Pace:
    """The cache carries this worker's pace from one task of a batch to the next."""
    return Pace(plan, tables)


class Tables:
    """The tables of one task. Each is a thread that plays one game after another."""

    def __init__(self, task: Task, pace: Pace, stopped: Stopped) -> None:
        self._task = task
        self._pace = pace
        self._stopped = stopped
        self._closed = Event()  # so that an error at one table ends the others
        self._lock = Lock()  # guards the next two
        self._games = iter(task.games)
        self._outcomes: list[Outcome] = []

    def play(self, core: int) -> list[Outcome]:
        """Every game's outcome, in order."""
        tables = min(self._task.tables, len(self._task.games))
        if tables == 1:
            self._play_at_one_table()
        else:
            # On a thread of its own, so that the caller's is not kept to a core.
            in_thread(partial(self._play_at_many, tables, core)).result()
        return sorted(self._outcomes, key=lambda outcome: outcome.game)

    def _play_at_many(self, tables: int, core: int) -> None:
        _keep_to_core(core)
        playing = []
        try:
            for _ in range(tables):
                playing.append(in_thread(self._play_at_one_table))
            for table in as_completed(playing):
                table.result()  # raises the first error
        except ThreadStartError as error:
            raise ThreadStartError(error.problem, try_fewer="tables") from error
        finally:
            self._closed.set()
            wait(playing)

    def _play_at_one_table(self) -> None:
        while True:
            with self._lock:
                game = next(self._games, None)
            if game is None:
                return
            speed = self._pace.speed
            outcome = play_game(self._task.plan, game, speed, self._should_end)
            self._pace.learn(outcome.races, outcome.upsets)
            with self._lock:
                self._outcomes.append(outcome)

    def _should_end(self) -> bool:
        return self._stopped() or self._closed.is_set()


def _keep_to_core(core: int) -> None:
    """Pin this thread and those it starts. Waking one on another core costs more."""
    if hasattr(os, "sched_setaffinity"):
        allowed = sorted(os.sched_getaffinity(0))
        with suppress(OSError):  # a sandbox may refuse
            os.sched_setaffinity(0, [allowed[core % len(allowed)]])
