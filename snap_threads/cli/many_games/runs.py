"""What `simulate` and `sweep` share: their flags, and playing batches as those say."""

import os
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from snap_threads import forecast
from snap_threads.batch.plan import JOBS_LIMIT, MOST_THREADS, Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import Batch, open_workers
from snap_threads.batch.workers import wait_for_any
from snap_threads.cli.many_games import progress
from snap_threads.cli.many_games.batch_flags import CSV, SCHEDULER
from snap_threads.cli.many_games.csv_file import CsvFile
from snap_threads.cli.shared import files, packages
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.stop import Stop
from snap_threads.errors import WorkerError

TURNS_PER_JOB = 10_000  # any fewer are played sooner than a process can start


def play_batches(
    plans: list[Plan], given: Given, stop: Stop, labels: Sequence[str] = ()
) -> list[BatchResult]:
    """Labels tell the batches apart in the CSV file. A stop ends the list at the batch it cut."""
    if given[SCHEDULER] is not None:
        packages.require("distributed", "--scheduler", '".[cluster]"')
    with ExitStack() as stack:
        workers = stack.enter_context(
            open_workers(replace(plans[0], jobs=jobs_for(plans)))
        )
        count = len(wait_for_any(workers))
        csv = None
        if (path := given[CSV]) is not None:
            csv = CsvFile(
                stack.enter_context(closing(files.OutputFile(path))), plans, labels
            )
        stop.defer()
        results, done, started = [], 0, time.monotonic()
        progress.show(done, games := sum(plan.games for plan in plans), seconds=0)
        stack.callback(progress.draw, "")
        for number, plan in enumerate(plans):
            batch = Batch(plan, count)
            with stop.putting_off(WorkerError):
                for outcomes in batch.play(workers, stop.requested):
                    if csv:
                        csv.add(number, outcomes)
                    done += len(outcomes)
                    progress.show(done, games, time.monotonic() - started)
            results.append(batch.result())
            if stop.requested():
                break
    return results


def jobs_for(plans: list[Plan]) -> int | None:
    """Unlike the library, the command uses every core, if there is enough to play."""
    if plans[0].jobs or plans[0].scheduler is not None:
        return plans[0].jobs
    cores = (
        len(os.sched_getaffinity(0))
        if hasattr(os, "sched_getaffinity")
        else os.cpu_count()
    )
    turns = sum(plan.games * forecast.turns(plan.settings) for plan in plans)
    room = MOST_THREADS // max(plan.threads_per_job for plan in plans)
    return max(1, int(min(cores or 1, turns / TURNS_PER_JOB, room, JOBS_LIMIT.most)))
