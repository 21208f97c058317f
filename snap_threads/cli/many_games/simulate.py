"""The `simulate` command."""

import json
from collections.abc import Sequence

from snap_threads.cli.many_games.report import batch_report, batch_to_json
from snap_threads.cli.many_games.runs import (
    BATCH,
    CSV,
    JSON,
    plan_from,
    play_batches,
    warnings_about,
)
from snap_threads.cli.shared import advice, files
from snap_threads.cli.shared.flags import parse
from snap_threads.cli.shared.game_flags import GAME
from snap_threads.cli.shared.stop import Stop
from snap_threads.threads.speed import speed_of

ABOUT = """\
%(prog)s simulate [options]

Play many games, each on its own threads, and report how often each player wins.

examples:
  %(prog)s simulate --player Ada=250-650 --player Bob
  %(prog)s simulate --ideal --games 100000 --csv games.csv"""


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [GAME, BATCH], ABOUT)
    files.check_apart(given[CSV])
    plans = [plan_from(given)]
    advice.warn(warnings_about(plans, given))
    [result] = play_batches(plans, given, stop)
    advice.warn(
        advice.about_speed(result.upsets, result.races, speed_of(result.settings))
    )
    print(json.dumps(batch_to_json(result)) if given[JSON] else batch_report(result))
