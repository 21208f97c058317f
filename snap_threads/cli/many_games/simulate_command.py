"""The `simulate` command."""

import json

from snap_threads.cli.many_games.batch_advice import about_longest_game, about_upsets
from snap_threads.cli.many_games.batch_flags import BATCH_FLAGS, CSV, JSON, plan_from
from snap_threads.cli.many_games.batch_json import batch_to_json
from snap_threads.cli.many_games.batch_report import print_batch_report
from snap_threads.cli.many_games.playing import play_batches
from snap_threads.cli.shared import advice, files
from snap_threads.cli.shared.command import Command
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import GAME_FLAGS, WINDOW
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.warning import warn

DESCRIPTION = """\
Play many games, each on its own threads, and report how often each player wins."""

EXAMPLES = """\
examples:
  %(prog)s simulate --player Ada=250-650 --player Bob
  %(prog)s simulate --ideal --games 100000 --csv games.csv"""


def run(given: Given, stop: Stop) -> None:
    files.check_apart(given[CSV])
    plan = plan_from(given)
    advice.warn_about_settings(plan.settings, window_chosen=WINDOW in given)
    warn(about_longest_game([plan]))

    [result] = play_batches([plan], given, stop)

    warn(about_upsets(plan, result))
    if given[JSON]:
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
)
