"""The `play` command."""

import os
import sys
from collections.abc import Sequence

from snap_threads import forecast
from snap_threads.cli.live.terminal import check_room
from snap_threads.cli.one_game import human, views
from snap_threads.cli.one_game.questions import ask_for_the_rest
from snap_threads.cli.shared import advice, files, values
from snap_threads.cli.shared.flags import Given, Group, parse
from snap_threads.cli.shared.game_flags import GAME, SPEED, WINDOW, settings_from
from snap_threads.cli.shared.stop import Stop
from snap_threads.threads.speed import speed_of
from snap_threads.threads.threaded_game import play_threaded

ABOUT = """\
%(prog)s [play] [options]

Play Snap, with a thread for the referee and one for each player.
Asks a few questions unless --decks and --match are both given.

examples:
  %(prog)s --decks 1 --match value
  %(prog)s --human
  %(prog)s --watch --player Ada=250-400 --player Bob=300-450
  %(prog)s --decks 2 --match suit --reaction 1-1.02

other commands, each with its own --help:
  simulate   play many games and report how often each player wins
  sweep      do that for each value of one setting
  replay     check and show a game kept with --record"""

PLAY = Group("play options")
RECORD = PLAY.add(
    "--record FILE", str, default=None, help="keep the game, as JSON Lines"
)
HUMAN = PLAY.add(
    "--human NAME",
    values.read_lone_name,
    default=None,
    help="take the first seat yourself, and call with Space or Enter",
    nargs="?",
    const="You",
)


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [PLAY, GAME, views.VIEWS], ABOUT)
    files.check_apart(given[RECORD])
    if name := given[HUMAN]:
        human.take_a_seat(name, given, given[RECORD], stop)
    else:
        _play_computers(given, given[RECORD], stop)


def _play_computers(given: Given, record: str | None, stop: Stop) -> None:
    if given[views.WATCH]:
        given = given.with_default(SPEED, 1)
    settings = settings_from(given if given[views.JSON] else ask_for_the_rest(given))
    speed = speed_of(settings)
    advice.warn(advice.about_settings(settings))
    advice.warn(advice.about_window(settings, chosen=WINDOW in given))
    if views.is_live(given):  # it takes as long as one cares to watch
        check_room(len(settings.players))
    else:
        advice.warn(advice.about_length(forecast.threaded_seconds(settings, speed)))
    if given[
        views.VERBOSE
    ]:  # not in the narration, which a replay repeats on any Python
        gil = "on" if getattr(sys, "_is_gil_enabled", lambda: True)() else "off"
        print(
            f"This is Python {sys.version.split()[0]}, with the GIL {gil}.",
            file=sys.stderr,
        )

    with (
        views.open_view(given, speed, stop) as view,
        views.telling(view, record, stop) as tell,
    ):
        stop.defer()
        result = play_threaded(settings, tell, stop.requested)

    advice.warn(advice.about_speed(result.upsets, result.races, speed))
    if os.isatty(1) and not any(flag in given for flag in views.VIEWS.flags):
        print(
            "Tip: add --watch to see the table live, or --human to take a seat.",
            file=sys.stderr,
        )
