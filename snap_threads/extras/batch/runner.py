"""The one way to play batches: `start_workers`, and then `play_batches` on them."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing
from typing import NamedTuple

from snap_threads.errors import ThreadStartError, WorkerError
from snap_threads.extras.batch.hand_out import hand_out
from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.results import BatchResult, Tally
from snap_threads.extras.batch.workers import cores
from snap_threads.extras.batch.workers.kinds import ThisProcess, Workers
from snap_threads.extras.batch.workers.processes import Processes
from snap_threads.stopping import Stop


class Progress(NamedTuple):
    """The listener gets one after each task, and several a second in between."""

    plan: Plan
    outcomes: Sequence[Outcome]  # the new ones, in order
    games_finished: int
    seconds: float  # since this batch began


ProgressListener = Callable[[Progress], object]


def start_workers(
    plans: Sequence[Plan], jobs: int | None, scheduler: str | None
) -> AbstractContextManager[Workers]:
    """With no `jobs`, all of a cluster or all of the cores are used."""
    if jobs is not None:
        jobs = cores.JOBS_LIMIT.check(jobs)
    if scheduler is not None:
        from snap_threads.extras.batch.workers.cluster import Cluster  # needs Dask

        return closing(Cluster(scheduler, jobs))

    count = cores.count_workers(plans, jobs)
    if count == 1:
        return closing(ThisProcess())
    return closing(Processes(count))


def play_batches(
    plans: Sequence[Plan], workers: Workers, tell: ProgressListener, stop: Stop
) -> list[BatchResult]:
    """A result for each plan, ending with the first that is cut short.

    If the workers are lost or a thread cannot start, the batch is cut short and
    `stop.error` holds the error.
    """
    results = []
    for plan in plans:
        result = _play_batch(plan, workers, tell, stop)
        results.append(result)
        if result.interrupted:
            break
    return results


def _play_batch(
    plan: Plan, workers: Workers, tell: ProgressListener, stop: Stop
) -> BatchResult:
    started = time.perf_counter()
    tally = Tally(plan)
    try:
        for outcomes in hand_out(plan, workers, stop):
            for outcome in outcomes:
                tally.add(outcome)
            seconds = time.perf_counter() - started
            tell(Progress(plan, outcomes, tally.games, seconds))
    except (WorkerError, ThreadStartError) as error:
        stop.fail(error)
    return tally.result(seconds=time.perf_counter() - started)
