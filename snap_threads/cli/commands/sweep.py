"""The `sweep` command."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from snap_threads.batch.plan import Plan
from snap_threads.cli.commands.batch_runs import play_batches
from snap_threads.cli.options.batch import BatchOptions, add_batch_options
from snap_threads.cli.options.game import REACTION
from snap_threads.cli.options.parser import Parser
from snap_threads.cli.output.as_json import batch_to_json
from snap_threads.cli.output.files import check_writable
from snap_threads.cli.output.report import sweep_report
from snap_threads.cli.packages import require
from snap_threads.cli.stop import Stop
from snap_threads.errors import UsageError
from snap_threads.rules.settings import Range

DESCRIPTION = "Give the first player each RANGE in turn, and report how often they win with it."

EXAMPLES = """\
examples:
  %(prog)s sweep 200-600 250-650 300-700 350-750
  %(prog)s sweep 300 400 500 --player Ada --plot ada.png"""

RANGE = replace(REACTION, flag="RANGE")


@dataclass(frozen=True, kw_only=True)
class SweepOptions(BatchOptions):
    ranges: tuple[Range, ...]
    plot: str | None = None


def run(arguments: Sequence[str], stop: Stop) -> None:
    parser = Parser("sweep RANGE [RANGE ...] [options]", DESCRIPTION, EXAMPLES)
    parser.add_argument("ranges", metavar="RANGE", nargs="+", type=RANGE.read, help="as 250-400")
    parser.add_argument("--plot", metavar="FILE", help="draw a chart, as .png, .svg or .pdf")
    add_batch_options(parser)
    options = parser.read(arguments, SweepOptions)

    plan = options.plan()
    plans = [_with_first_player_on(reaction_ms, plan) for reaction_ms in options.ranges]
    if options.plot is not None:
        _check_plot(options.plot)
    results = play_batches(plans, options.scheduler, options.csv, stop)
    print(json.dumps(list(map(batch_to_json, results))) if options.json else sweep_report(results))
    if options.plot is not None and not stop.requested():
        from snap_threads.cli.output.chart import save_plot

        save_plot(results, options.plot)


def _with_first_player_on(reaction_ms: Range, plan: Plan) -> Plan:
    first, *rivals = plan.settings.players
    players = [replace(first, reaction_ms=reaction_ms), *rivals]
    return replace(plan, settings=replace(plan.settings, players=players))


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {path!r}: must end in .png, .svg or .pdf (for example a.png)")
    require("matplotlib", "--plot", '".[plot]"')
    check_writable(path)
