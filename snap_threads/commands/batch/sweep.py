"""The `sweep` command."""

import json
import os
from collections import defaultdict

from snap_threads.cli import advice, files, packages
from snap_threads.cli.command import Command
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Options
from snap_threads.cli.game_flags import GAME_FLAGS
from snap_threads.cli.signals import stop_on_signals
from snap_threads.commands.batch import batches
from snap_threads.commands.batch.batches import BATCH_FLAGS, CSV, JSON
from snap_threads.commands.batch.logs import showing_only_our_logs
from snap_threads.commands.batch.sweep_flags import (
    PLOT,
    RANGES,
    SWEEP_FLAGS,
    chart_kind,
    sweep_from,
)
from snap_threads.errors import FileError
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.reports.as_json import batch_to_json
from snap_threads.extras.batch.reports.comparison import Comparison
from snap_threads.extras.batch.reports.sweep_report import print_sweep_report
from snap_threads.stopping import Stop
from snap_threads.views import text

USAGE = """\
%(prog)s sweep RANGE ... [options]
       %(prog)s sweep --vary OPTION VALUE ... [options]"""

DESCRIPTION = """\
Play a batch for each value of one setting, and compare them. Without --vary,
that setting is the first player's reaction range, and each RANGE is as 250-400."""

EXAMPLES = """\
examples:
  %(prog)s sweep 200-600 250-650 300-700 --player Ada
  %(prog)s sweep --vary window 400 500 600 --plot window.png
  %(prog)s sweep --vary match suit value either --ideal"""

MOST_LETTERS_QUOTED = 10


@showing_only_our_logs()
def run(options: Options) -> None:
    subject, values, variants = sweep_from(options)
    plans = batches.plans_from(variants, options)
    labels = [text.label(value) for value in values]
    plot = options[PLOT]
    files.check_outputs_differ(options[CSV], plot)
    if plot:
        _require_matplotlib()
    with (
        batches.open_csv(options) as csv_file,
        files.open_output(plot, may_replace=True) as chart_file,
        batches.open_workers(plans, options) as workers,
        stop_on_signals() as stop,
    ):
        _warn_about(subject, plans, labels)
        results = batches.play_and_show(plans, workers, csv_file, stop, labels)

        comparison = Comparison(subject, values, plans, results)
        if plot and chart_file:
            _save_chart(comparison, chart_kind(plot), chart_file, stop)
        if options[JSON]:
            print(json.dumps([batch_to_json(result) for result in results]))
        else:
            print_sweep_report(comparison)


def _warn_about(subject: str, plans: list[Plan], labels: list[str]) -> None:
    """Remedies are left out, as one might suggest the flag that is being varied."""
    if len({plan.settings for plan in plans}) == 1 and len(plans) > 1:
        advice.warn("these values change nothing here")
    labels_by_problem = defaultdict(list)
    for plan, label in zip(plans, labels, strict=True):
        for problem in advice.problems_with(plan.settings, plan.ideal):
            labels_by_problem[problem.what].append(label)
    for what, affected in labels_by_problem.items():
        if affected == labels:
            advice.warn(what)
        else:
            advice.warn(f"{what} ({subject}: {', '.join(affected)})")


def _require_matplotlib() -> None:
    # A file needs no backend, and a notebook's may not be installed.
    os.environ.pop("MPLBACKEND", None)
    packages.require("matplotlib.figure", "--plot", pip_target='".[plot]"')


def _save_chart(comparison: Comparison, kind: str, file: Output, stop: Stop) -> None:
    from snap_threads.extras.batch.reports.chart import draw_chart  # needs matplotlib

    if comparison.was_stopped:
        advice.warn("the sweep was stopped, so no chart was drawn")
        return
    chart = draw_chart(comparison, kind)
    leaves_fonts_to_viewer = kind == "svg"
    if chart.missing_letters and not leaves_fonts_to_viewer:
        letters = chart.missing_letters[:MOST_LETTERS_QUOTED]
        advice.warn(f"the chart has boxes for {letters!r}; try --plot with an .svg")
    try:
        file.write(chart.picture)
    except FileError as error:
        stop.fail(error)  # so the report is still printed


COMMAND = Command(
    name="sweep",
    usage=USAGE,
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[SWEEP_FLAGS, GAME_FLAGS, BATCH_FLAGS],
    run=run,
    stray_hint="ranges come straight after sweep, and other values after --vary OPTION",
    leading=RANGES,
)
