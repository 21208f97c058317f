"""The `play` command."""

import os
import platform
import sys

from snap_threads import forecast
from snap_threads.cli.live.terminal import check_room
from snap_threads.cli.one_game import views
from snap_threads.cli.one_game.human_seat import take_a_seat
from snap_threads.cli.one_game.questions import ask_for_the_rest
from snap_threads.cli.one_game.telling import telling
from snap_threads.cli.one_game.views import JSON, VERBOSE, VIEW_FLAGS, WATCH
from snap_threads.cli.shared import advice, files, readers
from snap_threads.cli.shared.command import Command
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.game_flags import GAME_FLAGS, SPEED, WINDOW, settings_from
from snap_threads.cli.shared.stop import STDOUT, Stop
from snap_threads.cli.shared.warning import warn
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import REAL_TIME, speed_of
from snap_threads.threads.threaded_game import play_threaded

DESCRIPTION = """\
Play Snap, with a thread for the referee and one for each player.
Give both --decks and --match to skip its questions."""

EXAMPLES = """\
examples:
  %(prog)s --decks 1 --match value
  %(prog)s --human
  %(prog)s --watch --player Ada=250-400 --player Bob=300-450
  %(prog)s --decks 2 --match suit --reaction 1-1.02

other commands, each with its own --help:
  simulate   play many games and report how often each player wins
  sweep      do that for each value of one setting
  replay     check and show a game kept with --record"""

TIP = "Tip: add --watch to see the table live, or --human to take a seat."

PLAY_FLAGS = Group("play options")
RECORD = PLAY_FLAGS.add(
    "--record", "FILE", str, default=None, help="keep the game, as JSON Lines"
)
HUMAN_NAME = PLAY_FLAGS.add(
    "--human",
    "NAME",
    readers.read_lone_name,
    default=None,
    help="take the first seat yourself, and call with Space or Enter",
    nargs="?",
    const="You",
)


def run(given: Given, stop: Stop) -> None:
    files.check_apart(given[RECORD])
    if name := given[HUMAN_NAME]:
        take_a_seat(name, given, given[RECORD], stop)
    else:
        _play_computers(given, stop)


def _play_computers(given: Given, stop: Stop) -> None:
    views.require_packages(given)
    if given[WATCH]:
        given = given.with_default(SPEED, REAL_TIME)
    if not given[JSON]:
        given = ask_for_the_rest(given)
    settings = settings_from(given)
    speed = speed_of(settings)
    _check(settings, given)
    if given[VERBOSE]:
        _name_the_python()

    with (
        views.open_view(given, speed, stop) as view,
        telling(view, given[RECORD], stop) as tell,
    ):
        stop.defer_signals()
        result = play_threaded(settings, tell, stop.requested)

    warn(advice.about_speed(result.upsets, result.races, speed))
    chose_a_view = any(flag in given for flag in VIEW_FLAGS.flags)
    if os.isatty(STDOUT) and not chose_a_view:
        print(TIP, file=sys.stderr)


def _check(settings: Settings, given: Given) -> None:
    advice.warn_about_settings(settings, window_chosen=WINDOW in given)
    if views.is_live(given):  # it takes as long as one cares to watch
        check_room(len(settings.players))
    else:
        seconds = forecast.threaded_seconds(settings, speed_of(settings))
        warn(advice.about_length(settings, seconds))


def _name_the_python() -> None:
    """Not in the narration, which a replay repeats on any Python."""
    is_gil_enabled = getattr(sys, "_is_gil_enabled", lambda: True)  # new in 3.13
    gil = "on" if is_gil_enabled() else "off"
    version = platform.python_version()
    print(f"This is Python {version}, with the GIL {gil}.", file=sys.stderr)


COMMAND = Command(
    name="play",
    usage="%(prog)s [play] [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[PLAY_FLAGS, GAME_FLAGS, VIEW_FLAGS],
    run=run,
)
