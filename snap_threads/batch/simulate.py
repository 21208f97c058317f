"""A batch from start to finish."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from snap_threads.batch import pace
from snap_threads.batch.hand_out import FindWorkers, hand_out
from snap_threads.batch.local import local_workers
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult, Tally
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

    def on_outcomes(outcomes: list[Outcome]) -> None:
        if on_game is not None:
            for outcome in outcomes:
                on_game(outcome)

    plan = Plan(settings, games, ideal, jobs, tables, scheduler)
    with start_workers(plan) as find_workers:
        plan = pace.paced(plan, len(find_workers()))
        return play_batch(plan, find_workers, on_outcomes, stopped=lambda: False)


def start_workers(plan: Plan) -> AbstractContextManager[FindWorkers]:
    if plan.scheduler is None:
        return local_workers(min(plan.jobs or 1, plan.games))
    from snap_threads.batch.cluster import cluster_workers  # needs the extra `cluster`

    return cluster_workers(plan.scheduler, plan.jobs)


def play_batch(
    plan: Plan,
    find_workers: FindWorkers,
    on_outcomes: Callable[[list[Outcome]], None],
    stopped: Stopped,
) -> BatchResult:
    started = time.perf_counter()
    tally = Tally(plan)
    for outcomes in hand_out(pace.tasks(plan, len(find_workers())), find_workers, stopped):
        for outcome in outcomes:
            tally.add(outcome)
        on_outcomes(outcomes)
    return tally.result(seconds=time.perf_counter() - started)
