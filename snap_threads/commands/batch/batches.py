"""What `simulate` and `sweep` share: their flags, and playing batches as those say."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, closing

from snap_threads.cli import files, packages
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Group, Options
from snap_threads.cli.readers import count_within, read_path
from snap_threads.errors import FileError
from snap_threads.extras.batch.plan import GAMES_LIMIT, Plan, plans_for
from snap_threads.extras.batch.reports.csv_rows import CsvRows
from snap_threads.extras.batch.reports.progress_line import ProgressLine
from snap_threads.extras.batch.results import BatchResult
from snap_threads.extras.batch.runner import Progress, play_batches, start_workers
from snap_threads.extras.batch.workers.cores import JOBS_LIMIT
from snap_threads.extras.batch.workers.kinds import Workers
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop, StopOnError
from snap_threads.views.status_line import StatusLine

BATCH_FLAGS = Group("batch options")
GAMES = BATCH_FLAGS.add(
    "--games",
    "N",
    count_within(GAMES_LIMIT),
    default=Plan.games,
    help=f"games in a batch, {GAMES_LIMIT} (default {Plan.games})",
)
JOBS = BATCH_FLAGS.add(
    "--jobs",
    "N",
    count_within(JOBS_LIMIT),
    default=None,
    help="processes to play in (default: one for each core)",
)
IDEAL = BATCH_FLAGS.add_switch("--ideal", help="use perfect timing and no threads")
SCHEDULER = BATCH_FLAGS.add(
    "--scheduler", "ADDRESS", str.strip, default=None, help="use a Dask cluster"
)
CSV = BATCH_FLAGS.add(
    "--csv",
    "FILE",
    read_path,
    default=None,
    help="write a row for each game; - is standard output",
)
JSON = BATCH_FLAGS.add_switch("--json", help="print the result as JSON")


def plans_from(variants: Sequence[Settings], options: Options) -> list[Plan]:
    return plans_for(variants, options[GAMES], options[IDEAL])


def open_csv(options: Options) -> AbstractContextManager[Output | None]:
    if options[CSV] == files.STDIO_PATH:
        options.refuse(JSON, because="--csv - takes standard output")
    return files.open_output(options[CSV], may_replace=True)


def open_workers(
    plans: Sequence[Plan], options: Options
) -> AbstractContextManager[Workers]:
    if options[SCHEDULER] is not None:
        packages.require("distributed", "--scheduler", pip_target='".[cluster]"')
    return start_workers(plans, options[JOBS], options[SCHEDULER])


def play_and_show(
    plans: Sequence[Plan],
    workers: Workers,
    csv_file: Output | None,
    stop: Stop,
    labels: Sequence[str] = (),
) -> list[BatchResult]:
    """Play each plan, while drawing its progress and writing any CSV rows.

    Any `labels` tell the plans apart in those rows.
    """
    rows_are_printed = csv_file is not None and csv_file.is_stdout
    rows = CsvRows(plans, labels, for_excel=not rows_are_printed)
    status_line = StatusLine(is_hidden=rows_are_printed)
    progress_line = ProgressLine(status_line, batches=len(plans))

    def show(progress: Progress) -> None:
        if csv_file:
            for line in rows.lines(progress):
                csv_file.write(line.encode())
        progress_line(progress)

    with closing(progress_line):
        return play_batches(plans, workers, StopOnError(show, FileError, stop), stop)
