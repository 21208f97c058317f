"""Playing batches as the flags say, for `simulate` and `sweep` alike."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from snap_threads.batch.plan import Plan
from snap_threads.batch.progress import ProgressListener
from snap_threads.batch.results import BatchResult
from snap_threads.batch.runner import Runner
from snap_threads.cli.many_games.batch_flags import CSV, JOBS, SCHEDULER
from snap_threads.cli.many_games.csv_file import CsvFile
from snap_threads.cli.many_games.progress_line import ProgressLine
from snap_threads.cli.shared import packages
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.stop import Stop
from snap_threads.errors import WorkerError


def play_batches(
    plans: Sequence[Plan], given: Given, stop: Stop, labels: Sequence[str] = ()
) -> list[BatchResult]:
    """A result for each plan, up to one that a stop or the loss of workers cut short.

    `labels` tell the plans of a sweep apart in the CSV file.
    """
    if given[SCHEDULER] is not None:
        packages.require("distributed", "--scheduler", install='".[cluster]"')
    with (
        # First, so that an old CSV file is spared if the workers cannot be started.
        closing(Runner(plans, given[JOBS], given[SCHEDULER])) as runner,
        _listening(plans, labels, given[CSV]) as listeners,
        stop.deferring_errors(WorkerError),  # so the games so far are still returned
    ):
        stop.defer_signals()
        runner.play(listeners, stop.requested)
    return runner.results


@contextmanager
def _listening(
    plans: Sequence[Plan], labels: Sequence[str], csv_path: str | None
) -> Iterator[list[ProgressListener]]:
    with closing(ProgressLine(batches=len(plans))) as progress_line:
        if csv_path is None:
            yield [progress_line]
        else:
            with closing(OutputFile(csv_path)) as file:
                yield [CsvFile(file, plans, labels), progress_line]
