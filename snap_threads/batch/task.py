"""A task: some games for one worker to play. It needs nothing else, and leaves nothing behind."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from snap_threads.batch.outcome import Outcome, play_game
from snap_threads.batch.plan import Plan
from snap_threads.errors import ThreadStartError
from snap_threads.stopping import Stopped


class Task(NamedTuple):
    plan: Plan
    games: range


def play_task(task: Task, core: int, stopped: Stopped = lambda: False) -> list[Outcome]:
    """The outcomes in order. Workers that share a machine are each given a different core."""
    play = partial(play_game, task.plan, stopped=stopped)
    if task.plan.tables == 1:
        return list(map(play, task.games))

    with ThreadPoolExecutor(task.plan.tables, "table", _keep_to_core, (core,)) as tables:
        try:
            outcomes = tables.map(play, task.games)
        except RuntimeError as error:
            tables.shutdown(cancel_futures=True)
            raise ThreadStartError("cannot start a thread; try fewer tables") from error
        return list(outcomes)


def _keep_to_core(core: int) -> None:
    """This thread and any that it starts. Waking a thread on another core costs far more."""
    if hasattr(os, "sched_setaffinity"):
        allowed = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, [allowed[core % len(allowed)]])
