"""The `sweep` command."""

import json
import os
from pathlib import Path

from snap_threads.cli.many_games.batch_flags import BATCH_FLAGS, CSV, JSON
from snap_threads.cli.many_games.batch_json import batch_to_json
from snap_threads.cli.many_games.comparison import Comparison
from snap_threads.cli.many_games.playing import play_batches
from snap_threads.cli.many_games.sweep_advice import warn_about, warn_of_missing_vary
from snap_threads.cli.many_games.sweep_flags import PLOT, SWEEP_FLAGS, sweep_from
from snap_threads.cli.many_games.sweep_report import print_sweep_report
from snap_threads.cli.shared import files, packages
from snap_threads.cli.shared.command import Command
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import GAME_FLAGS
from snap_threads.cli.shared.stop import Stop
from snap_threads.errors import UsageError, quote

USAGE = """\
%(prog)s sweep RANGE ... [options]
       %(prog)s sweep --vary OPTION VALUE ... [options]"""

DESCRIPTION = """\
Play a batch for each value of one setting, and compare them. Without --vary,
that setting is the first player's reaction range."""

EXAMPLES = """\
examples:
  %(prog)s sweep 200-600 250-650 300-700 --player Ada
  %(prog)s sweep --vary window 400 500 600 --plot window.png
  %(prog)s sweep --vary match suit value either --ideal"""


def run(given: Given, stop: Stop) -> None:
    warn_of_missing_vary(given)
    sweep = sweep_from(given)
    plot = given[PLOT]
    files.check_apart(given[CSV], plot)
    if plot is not None:
        _check_plot(plot)
    warn_about(sweep)

    results = play_batches(sweep.plans, given, stop, sweep.labels)

    comparison = Comparison(sweep, results)
    if given[JSON]:
        print(json.dumps([batch_to_json(result) for result in results]))
    else:
        print_sweep_report(comparison)
    if plot is not None and not stop.requested():
        from snap_threads.cli.many_games.chart import save_chart  # needs matplotlib

        save_chart(comparison, plot)


def _check_plot(path: str) -> None:
    if Path(path).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise UsageError(f"bad --plot {quote(path)}: must end in .png, .svg or .pdf")
    # A file needs no backend, and a notebook's may not be installed.
    os.environ.pop("MPLBACKEND", None)
    packages.require("matplotlib.figure", "--plot", install='".[plot]"')
    files.check_replaceable(path)


COMMAND = Command(
    name="sweep",
    usage=USAGE,
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[SWEEP_FLAGS, GAME_FLAGS, BATCH_FLAGS],
    run=run,
)
