"""What `simulate` and `sweep` share: their flags, and playing batches as those say."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from snap_threads import forecast
from snap_threads.batch import plan as limits
from snap_threads.batch.pace import first_pace
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import Batch, open_workers
from snap_threads.batch.workers import wait_for_any
from snap_threads.cli.many_games import progress
from snap_threads.cli.many_games.csv_file import CsvFile
from snap_threads.cli.shared import advice, files, packages, values
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.game_flags import WINDOW, settings_from
from snap_threads.cli.shared.stop import Stop
from snap_threads.errors import WorkerError

TURNS_PER_JOB = 10_000  # any fewer are played sooner than a process can start

BATCH = Group("batch options")
GAMES = BATCH.add(
    "--games N",
    values.count_within(limits.GAMES),
    default=Plan.games,
    help=f"games to play, {limits.GAMES} (default {{default}})",
)
JOBS = BATCH.add(
    "--jobs N",
    values.count_within(limits.JOBS),
    default=None,
    help="processes to play in (default: one for each core)",
)
TABLES = BATCH.add(
    "--tables N",
    values.count_within(limits.TABLES),
    default=None,
    help="games at once in each process (default: automatic)",
)
IDEAL = BATCH.add_switch("--ideal", help="use perfect timing and no threads")
SCHEDULER = BATCH.add(
    "--scheduler ADDRESS", str.strip, default=None, help="use a Dask cluster"
)
CSV = BATCH.add("--csv FILE", str, default=None, help="write a row for each game")
JSON = BATCH.add_switch("--json", help="print the result as JSON")


def plan_from(given: Given) -> Plan:
    settings = settings_from(given)
    return Plan(
        settings,
        given[GAMES],
        given[IDEAL],
        given[JOBS],
        given[TABLES],
        given[SCHEDULER],
    )


def warnings_about(
    plans: list[Plan], given: Given, labels: Sequence[str] = ()
) -> Iterator[str]:
    yield from dict.fromkeys(
        w for plan in plans for w in advice.about_settings(plan.settings)
    )
    slowest = max(plans, key=lambda plan: advice.fair_window(plan.settings))
    for warning in advice.about_window(slowest.settings, chosen=WINDOW in given):
        yield f"at {labels[plans.index(slowest)]}, {warning}" if labels else warning
    yield from advice.about_length(
        max(p.seconds_per_game(first_pace(p, 1).speed) for p in plans)
    )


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
    room = limits.MOST_THREADS // max(plan.threads_per_job for plan in plans)
    return max(1, int(min(cores or 1, turns / TURNS_PER_JOB, room, limits.JOBS.most)))
