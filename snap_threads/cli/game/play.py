"""The `play` command."""

import os
import sys
from collections.abc import Sequence

from snap_threads import forecast
from snap_threads.cli.game import human, views
from snap_threads.cli.game.questions import ask_for_the_rest
from snap_threads.cli.live.frames import pauses_seconds
from snap_threads.cli.live.terminal import check_room
from snap_threads.cli.shared import advice
from snap_threads.cli.shared.files import check_apart
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.game_flags import GAME, SPEED, WINDOW, settings_from
from snap_threads.cli.shared.parser import parse
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.values import read_lone_name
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
RECORD = PLAY.add("--record FILE", str, default=None, help="keep the game, as JSON Lines")
HUMAN = PLAY.add(
    "--human NAME",
    read_lone_name,
    default=None,
    help="take the first seat yourself, and call with Space or Enter",
    nargs="?",
    const="You",
)


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [PLAY, GAME, views.VIEWS], ABOUT)
    check_apart(given[RECORD])
    if name := given[HUMAN]:
        human.take_a_seat(name, given, given[RECORD], stop)
    else:
        _play_computers(given, stop)


def _play_computers(given: Given, stop: Stop) -> None:
    views.check_view(given)
    if given[views.WATCH]:
        given = given.with_default(SPEED, 1)
    settings = settings_from(given if given[views.JSON] else ask_for_the_rest(given))
    speed = speed_of(settings)
    if views.is_live(given):
        check_room(len(settings.players))

    pauses = pauses_seconds(settings) / speed if views.is_live(given) else 0
    seconds = forecast.threaded_seconds(settings, speed) + pauses
    advice.warn(advice.about_settings(settings))
    advice.warn(advice.about_window(settings, chosen=WINDOW in given))
    advice.warn(advice.about_length(seconds, "a higher --speed" if pauses else "--max-cards 100"))
    if given[views.VERBOSE]:  # not in the narration, which a replay repeats on any Python
        gil = "on" if getattr(sys, "_is_gil_enabled", lambda: True)() else "off"
        print(f"This is Python {sys.version.split()[0]}, with the GIL {gil}.", file=sys.stderr)

    with (
        views.open_view(given, speed, stop) as view,
        views.telling(view, given[RECORD], stop) as tell,
    ):
        stop.defer()
        result = play_threaded(settings, tell, stop.requested)

    advice.warn(advice.about_speed(result.upsets, result.races, speed))
    if os.isatty(1) and not any(flag in given for flag in views.VIEWS.flags):
        print("Tip: add --watch to see the table live, or --human to take a seat.", file=sys.stderr)
