"""The `simulate` command."""

import json

from snap_threads.cli.as_json import batch_to_json
from snap_threads.cli.batch_options import add_batch_options, to_plan
from snap_threads.cli.batches import play_batches
from snap_threads.cli.ctrl_c import CtrlC
from snap_threads.cli.parser import Parser
from snap_threads.cli.report import batch_report

DESCRIPTION = "Play many games, each on its own threads, and report how often each player wins."

EXAMPLES = """\
examples:
  %(prog)s simulate --player Ada=250-650 --player Bob
  %(prog)s simulate --ideal --games 100000 --players 4 --csv games.csv"""


def run(arguments: list[str], ctrl_c: CtrlC) -> None:
    parser = Parser("simulate [options]", DESCRIPTION, EXAMPLES)
    add_batch_options(parser)
    args = parser.parse_args(arguments)

    [result] = play_batches([to_plan(vars(args))], args.scheduler, args.csv, ctrl_c)
    print(json.dumps(batch_to_json(result)) if args.json else batch_report(result))
