"""The `simulate` command."""

import json
from collections.abc import Sequence

from snap_threads.cli.commands.batch_runs import play_batches
from snap_threads.cli.options.batch import BatchOptions, add_batch_options
from snap_threads.cli.options.parser import Parser
from snap_threads.cli.output.as_json import batch_to_json
from snap_threads.cli.output.files import check_apart
from snap_threads.cli.output.report import batch_report
from snap_threads.cli.stop import Stop

DESCRIPTION = "Play many games, each on its own threads, and report how often each player wins."

EXAMPLES = """\
examples:
  %(prog)s simulate --player Ada=250-650 --player Bob
  %(prog)s simulate --ideal --games 100000 --csv games.csv"""


def run(arguments: Sequence[str], stop: Stop) -> None:
    parser = Parser("simulate [options]", DESCRIPTION, EXAMPLES)
    add_batch_options(parser)
    options = parser.read(arguments, BatchOptions)

    check_apart(options.csv)
    [result] = play_batches([options.plan()], options.csv, stop)
    print(json.dumps(batch_to_json(result)) if options.json else batch_report(result))
