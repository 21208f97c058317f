"""The `simulate` command."""

import json

from snap_threads.cli import advice, files
from snap_threads.cli.command import Command
from snap_threads.cli.flags import Options
from snap_threads.cli.game_flags import GAME_FLAGS, ONE_WORD_EACH, settings_from
from snap_threads.cli.signals import stop_on_signals
from snap_threads.commands.batch import batches
from snap_threads.commands.batch.batches import BATCH_FLAGS, CSV, JSON
from snap_threads.commands.batch.logs import showing_only_our_logs
from snap_threads.extras.batch.reports.as_json import batch_to_json
from snap_threads.extras.batch.reports.report import print_batch_report

DESCRIPTION = """\
Play many games, each on its own threads, and report how often each player wins."""

EXAMPLES = """\
examples:
  %(prog)s simulate --player Ada=250-650 --player Bob
  %(prog)s simulate --ideal --games 100000 --csv games.csv"""


@showing_only_our_logs()
def run(options: Options) -> None:
    [plan] = batches.plans_from([settings_from(options)], options)
    files.check_outputs_differ(options[CSV])
    with (
        batches.open_csv(options) as csv_file,
        batches.open_workers([plan], options) as workers,
        stop_on_signals() as stop,
    ):
        advice.warn_about_settings(plan.settings, plan.ideal)
        [result] = batches.play_and_show([plan], workers, csv_file, stop)

        advice.warn_about_speed(plan.settings.speed, result.upsets, result.races)
        if options[JSON]:
            print(json.dumps(batch_to_json(result)))
        else:
            print_batch_report(result)


COMMAND = Command(
    name="simulate",
    usage="%(prog)s simulate [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[GAME_FLAGS, BATCH_FLAGS],
    run=run,
    stray_hint=ONE_WORD_EACH,
)
