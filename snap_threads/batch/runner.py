"""The one way to play batches: `start_workers`, and then `play_batches` on them."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from snap_threads.batch import sizing
from snap_threads.batch.hand_out import hand_out
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult, Tally
from snap_threads.batch.workers.base import Workers
from snap_threads.batch.workers.local import Processes, ThisProcess
from snap_threads.errors import WorkerError
from snap_threads.stopping import Stop


class Progress(NamedTuple):
    """Told after each task, and several times a second in between."""

    batch: int  # which of the plans, from 0
    outcomes: Sequence[Outcome]  # the new ones, in order
    games_over: int
    games: int
    seconds: float  # since this batch began


ProgressListener = Callable[[Progress], object]


def start_workers(
    plans: Sequence[Plan], jobs: int | None, scheduler: str | None, stop: Stop
) -> Workers:
    """With no `jobs`, all of a cluster or all of the cores are used."""
    if jobs is not None:
        jobs = sizing.JOBS_LIMIT.check(jobs)
    if scheduler is not None:
        from snap_threads.batch.workers.cluster import Cluster  # needs Dask

        sizing.check_threads(plans, jobs=1)  # here the limit is for each worker
        return Cluster(scheduler, jobs, stop)

    jobs = sizing.local_jobs(plans, jobs)
    sizing.check_threads(plans, jobs)
    pinned = all(map(sizing.may_pin, plans))
    return ThisProcess(pinned) if jobs == 1 else Processes(jobs, pinned, stop)


def play_batches(
    plans: Sequence[Plan], workers: Workers, tell: ProgressListener, stop: Stop
) -> list[BatchResult]:
    """A result for each plan, up to one that is cut short.

    Losing the workers is one more way to be stopped, and is kept in `stop.error`.
    """
    results = []
    try:
        for number, plan in enumerate(plans):
            result = _play_batch(number, plan, workers, tell, stop)
            results.append(result)
            if result.interrupted:
                break
    except BaseException:
        stop.request()  # or the tasks under way would be played to their end
        raise
    return results


def _play_batch(
    number: int, plan: Plan, workers: Workers, tell: ProgressListener, stop: Stop
) -> BatchResult:
    started = time.perf_counter()
    tally = Tally(plan)

    def tell_progress(new: Sequence[Outcome] = ()) -> None:
        seconds = time.perf_counter() - started
        tell(Progress(number, new, tally.games, plan.games, seconds))

    with stop.on_error(WorkerError):
        for answer in hand_out(plan, workers, stop, while_waiting=tell_progress):
            for outcome in answer.outcomes:
                tally.add(outcome)
            tell_progress(answer.outcomes)
    return tally.result(seconds=time.perf_counter() - started)
