"""Playing batches from the command line, with their warnings, progress and CSV file."""

import logging
import math
from collections.abc import Iterator
from contextlib import ExitStack

from snap_threads import forecast
from snap_threads.batch import simulate
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult, Row
from snap_threads.batch.workers import Worker
from snap_threads.cli.output import advice
from snap_threads.cli.output.csv_file import CsvFile
from snap_threads.cli.output.progress import Progress
from snap_threads.cli.packages import require
from snap_threads.cli.stop import Stop


def play_batches(
    plans: list[Plan], scheduler: str | None, csv_path: str | None, stop: Stop
) -> list[BatchResult]:
    """After Ctrl-C the results stop at the batch that it cut short."""
    if scheduler is not None:
        require("distributed", "--scheduler", '".[cluster]"')
        logging.disable()  # Dask would log tracebacks on top of our one message

    with ExitStack() as stack:
        workers = stack.enter_context(simulate.start_workers(plans[0], scheduler))
        plans = [simulate.paced(plan, workers) for plan in plans]
        advice.warn(dict.fromkeys(_warnings(plans)))
        csv = None if csv_path is None else stack.enter_context(CsvFile(csv_path, plans[0]))
        progress = stack.enter_context(Progress(sum(plan.games for plan in plans)))
        stop.defer()
        results = []
        for plan in plans:
            results.append(_play(plan, workers, csv, progress, stop))
            if stop.requested():
                break

    upsets = sum(result.upsets for result in results)
    races = sum(result.races for result in results)
    advice.warn(advice.about_upsets(upsets, races, "a lower --speed or fewer --tables"))
    return results


def _play(
    plan: Plan, workers: list[Worker], csv: CsvFile | None, progress: Progress, stop: Stop
) -> BatchResult:
    def on_rows(rows: list[Row]) -> None:
        if csv:
            csv.add(rows)
        progress.advance(len(rows))

    if csv:
        csv.start_batch(plan)
    return simulate.run(plan, workers, on_rows, stop.requested)


def _warnings(plans: list[Plan]) -> Iterator[str]:
    for plan in plans:
        yield from advice.about_settings(plan.settings)
    yield from advice.about_length(
        max(forecast.seconds(plan.settings, plan.settings.speed or math.inf) for plan in plans)
    )
