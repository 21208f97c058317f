"""What `simulate` and `sweep` share: their flags, and playing batches as those say."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from snap_threads import forecast
from snap_threads.batch import pace
from snap_threads.batch import plan as limits
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import play_batch, start_workers
from snap_threads.cli.batches.csv_file import CsvFile
from snap_threads.cli.batches.progress import Progress
from snap_threads.cli.shared import advice
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.game_flags import settings_from
from snap_threads.cli.shared.packages import require
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.values import count_within

BATCH = Group("batch options")
GAMES = BATCH.add(
    "--games N",
    count_within(limits.GAMES),
    default=Plan.games,
    help=f"games to play, {limits.GAMES} (default {{default}})",
)
JOBS = BATCH.add(
    "--jobs N",
    count_within(limits.JOBS),
    default=None,
    help="processes to play in (default: one for each core)",
)
TABLES = BATCH.add(
    "--tables N",
    count_within(limits.TABLES),
    default=None,
    help="games at once in each process (default: as many as keep good time)",
)
IDEAL = BATCH.add_switch("--ideal", help="use perfect timing and no threads")
SCHEDULER = BATCH.add("--scheduler ADDRESS", str.strip, default=None, help="use a Dask cluster")
CSV = BATCH.add("--csv FILE", str, default=None, help="write a row for each game")
JSON = BATCH.add_switch("--json", help="print the result as JSON")


def plan_from(given: Given) -> Plan:
    settings = settings_from(given)
    return Plan(settings, given[GAMES], given[IDEAL], given[JOBS], given[TABLES], given[SCHEDULER])


def play_batches(
    plans: list[Plan], given: Given, stop: Stop, labels: Sequence[str] = ()
) -> list[BatchResult]:
    """Labels tell the batches apart in the CSV file. A stop ends the list at the batch it cut."""
    with ExitStack() as stack:
        find_workers = stack.enter_context(start_workers(_for_workers(plans)))
        plans = [pace.paced(plan, len(find_workers())) for plan in plans]
        advice.warn(dict.fromkeys(_warnings(plans)))
        csv = None
        if (csv_path := given[CSV]) is not None:
            # Excel needs the byte-order mark to know that the file is UTF-8.
            csv = CsvFile(stack.enter_context(OutputFile(csv_path, "utf-8-sig")), plans, labels)
        progress = stack.enter_context(Progress(sum(plan.games for plan in plans)))

        def on_outcomes(batch: int, outcomes: list[Outcome]) -> None:
            if csv:
                csv.add(batch, outcomes)
            progress.advance(len(outcomes))

        stop.defer()
        results = []
        for batch, plan in enumerate(plans):
            listener = partial(on_outcomes, batch)
            results.append(play_batch(plan, find_workers, listener, stop.requested))
            if stop.requested():
                break

    upsets = sum(result.upsets for result in results)
    races = sum(result.races for result in results)
    advice.warn(advice.about_upsets(upsets, races, "a lower --speed or fewer --tables"))
    return results


def _for_workers(plans: list[Plan]) -> Plan:
    """The batches share their workers. Unlike the library, the command uses every core."""
    plan = plans[0]
    if plan.scheduler is None:
        return replace(plan, jobs=plan.jobs or pace.jobs_for(plans))
    require("distributed", "--scheduler", '".[cluster]"')
    return plan


def _warnings(plans: list[Plan]) -> Iterator[str]:
    for plan in plans:
        yield from advice.about_settings(plan.settings)
    yield from advice.about_length(
        max(forecast.seconds(plan.settings, plan.settings.speed) for plan in plans)
    )
