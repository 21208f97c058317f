"""The `sweep` command."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from snap_threads.cli.commands.batch_runs import play_batches
from snap_threads.cli.options.parser import Parser
from snap_threads.cli.options.sweep import SweepOptions, add_sweep_options
from snap_threads.cli.output.as_json import batch_to_json
from snap_threads.cli.output.comparison import Comparison, label
from snap_threads.cli.output.files import check_apart, check_writable
from snap_threads.cli.output.sweep_report import sweep_report
from snap_threads.cli.output.text import printable
from snap_threads.cli.packages import require
from snap_threads.cli.stop import Stop
from snap_threads.errors import UsageError, quote

DESCRIPTION = """\
Play a batch for each value of one setting, and compare them. Without --vary,
that setting is the first player's reaction range."""

EXAMPLES = """\
examples:
  %(prog)s sweep 200-600 250-650 300-700 --player Ada
  %(prog)s sweep --vary window 400 500 600 --plot window.png
  %(prog)s sweep --vary match suit value either --ideal"""


def run(arguments: Sequence[str], stop: Stop) -> None:
    parser = Parser(
        "sweep RANGE ... [options]\n       %(prog)s sweep --vary OPTION VALUE ... [options]",
        DESCRIPTION,
        EXAMPLES,
    )
    add_sweep_options(parser)
    options = parser.read(arguments, SweepOptions)
    varied, values, plans = options.sweep()
    check_apart(options.csv, options.plot)
    if options.plot is not None:
        _check_plot(options.plot)

    results = play_batches(plans, options.csv, stop, labels=list(map(label, values)))
    comparison = Comparison(printable(varied), values[: len(results)], results)
    if options.json:
        print(json.dumps(list(map(batch_to_json, results))))
    else:
        print(sweep_report(comparison))
    if options.plot is not None and not stop.requested():
        from snap_threads.cli.output.chart import save_chart  # needs matplotlib

        save_chart(comparison, options.plot)


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {quote(path)}: must end in .png, .svg or .pdf")
    os.environ.pop("MPLBACKEND", None)  # a file needs none, and a notebook's may not be installed
    require("matplotlib.figure", "--plot", '".[plot]"')
    check_writable(path)
