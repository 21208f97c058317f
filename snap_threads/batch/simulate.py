"""A batch from start to finish."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from dataclasses import replace

from snap_threads.batch import pace
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult, Row, Tally
from snap_threads.batch.rounds import play_rounds
from snap_threads.batch.workers import Worker, local_workers
from snap_threads.rules.settings import Settings


def simulate(
    settings: Settings,
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    tables: int | None = None,
    scheduler: str | None = None,
) -> BatchResult:
    """Play many games, on real threads unless `ideal`, and add up their results.

    This may start processes, so a script must call it under `if __name__ == "__main__":`.
    """
    plan = Plan(settings, games, ideal, jobs, tables)
    with start_workers(plan, scheduler) as workers:
        return run(paced(plan, workers), workers)


def start_workers(plan: Plan, scheduler: str | None) -> AbstractContextManager[list[Worker]]:
    if scheduler is None:
        jobs = pace.choose_jobs(plan)
        pace.check_threads(plan, jobs)
        return local_workers(jobs)
    from snap_threads.batch.cluster import cluster_workers  # needs the extra `cluster`

    return cluster_workers(scheduler, plan.jobs)


def paced(plan: Plan, workers: list[Worker]) -> Plan:
    """The plan with its clock set for these workers."""
    shares = [worker.share for worker in workers]
    pace.check_threads(plan, max(share.workers for share in shares))
    return replace(plan, settings=replace(plan.settings, speed=pace.choose_speed(plan, shares)))


def run(
    plan: Plan,
    workers: list[Worker],
    on_rows: Callable[[list[Row]], None] = lambda rows: None,
    stopped: Callable[[], bool] = lambda: False,
) -> BatchResult:
    started = time.perf_counter()
    tally = Tally(plan)
    with closing(play_rounds(plan, workers, stopped)) as rounds:
        for rows in rounds:
            tally.add(rows)
            on_rows(rows)
    return tally.result(seconds=time.perf_counter() - started)
