"""The `sweep` command."""

import json
from dataclasses import replace
from pathlib import Path

from snap_threads.batch.plan import Plan
from snap_threads.cli.as_json import batch_to_json
from snap_threads.cli.batch_options import add_batch_options, to_plan
from snap_threads.cli.batches import play_batches
from snap_threads.cli.ctrl_c import CtrlC
from snap_threads.cli.errors import UsageError, require
from snap_threads.cli.game_options import REACTION
from snap_threads.cli.output_file import check_writable
from snap_threads.cli.parser import Parser
from snap_threads.cli.report import sweep_report
from snap_threads.rules.settings import Range

DESCRIPTION = "Give the first player each RANGE in turn, and report how often they win with it."

EXAMPLES = """\
examples:
  %(prog)s sweep 200-600 250-650 300-700 350-750
  %(prog)s sweep 300 400 500 --player Ada --plot ada.png"""

RANGE = replace(REACTION, flag="RANGE")


def run(arguments: list[str], ctrl_c: CtrlC) -> None:
    parser = Parser("sweep RANGE [RANGE ...] [options]", DESCRIPTION, EXAMPLES)
    parser.add_argument("ranges", metavar="RANGE", nargs="+", type=RANGE.read, help="as 250-400")
    parser.add_argument("--plot", metavar="FILE", help="draw a chart, as .png, .svg or .pdf")
    add_batch_options(parser)
    args = parser.parse_intermixed_args(arguments)

    plan = to_plan(vars(args))
    plans = [_with_first_player_on(reaction_ms, plan) for reaction_ms in args.ranges]
    if args.plot is not None:
        _check_plot(args.plot)
    results = play_batches(plans, args.scheduler, args.csv, ctrl_c)
    print(json.dumps(list(map(batch_to_json, results))) if args.json else sweep_report(results))
    if args.plot is not None and not ctrl_c.pressed():
        from snap_threads.cli.plot import save_plot

        save_plot(results, args.plot)


def _with_first_player_on(reaction_ms: Range, plan: Plan) -> Plan:
    first, *rivals = plan.settings.players
    players = [replace(first, reaction_ms=reaction_ms), *rivals]
    return replace(plan, settings=replace(plan.settings, players=players))


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {path!r}: must end in .png, .svg or .pdf (for example a.png)")
    require("matplotlib", "--plot", '".[plot]"')
    check_writable(path)
