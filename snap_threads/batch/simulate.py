"""A batch from start to finish. The library and the command both come this way."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from itertools import chain

from snap_threads.batch.local import Processes, ThisProcess
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.pace import first_pace
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult, Tally
from snap_threads.batch.task import tasks_of
from snap_threads.batch.workers import Workers, hand_out, wait_for_any
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stopped


def simulate(
    settings: Settings,
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    tables: int | None = None,
    scheduler: str | None = None,
    on_game: Callable[[Outcome], object] | None = None,
) -> BatchResult:
    """Play many games, on real threads unless `ideal`, and add up their results.

    They are played in this process, unless `jobs` or `scheduler` asks for others.
    `on_game` is given the outcome of each game, in order, on the caller's thread.
    """
    plan = Plan(settings, games, ideal, jobs, tables, scheduler)
    with open_workers(plan) as workers:
        batch = Batch(plan, len(wait_for_any(workers)))
        for outcome in chain.from_iterable(batch.play(workers, stopped=lambda: False)):
            if on_game is not None:
                on_game(outcome)
        return batch.result()


def open_workers(plan: Plan) -> AbstractContextManager[Workers]:
    """Leaving the block ends every task on this machine."""
    if plan.scheduler is not None:
        from snap_threads.batch.cluster import Cluster  # needs the extra `cluster`

        return closing(Cluster(plan.scheduler, plan.jobs))
    jobs = min(plan.jobs or 1, plan.games)
    return closing(Processes(jobs)) if jobs > 1 else closing(ThisProcess())


class Batch:
    """It has a result however `play` ends: that of the games so far."""

    def __init__(self, plan: Plan, workers: int) -> None:
        self._pace = first_pace(plan, workers)  # and then the latest that was found
        self._tasks = tasks_of(plan, self._pace, workers)
        self._tally = Tally(plan)
        self._started = time.perf_counter()

    def play(self, workers: Workers, stopped: Stopped) -> Iterator[list[Outcome]]:
        """The outcomes in order, a task at a time."""
        for answer in hand_out(self._tasks, workers, stopped):
            self._pace = answer.pace
            for outcome in answer.outcomes:
                self._tally.add(outcome)
            yield answer.outcomes

    def result(self) -> BatchResult:
        return self._tally.result(time.perf_counter() - self._started, self._pace.speed)
