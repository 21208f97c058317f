"""The `play` command."""

import os
import sys
from contextlib import ExitStack
from dataclasses import replace

from snap_threads import forecast
from snap_threads.cli import advice, tempo
from snap_threads.cli.ctrl_c import CtrlC
from snap_threads.cli.game_options import GAME_OPTIONS, to_settings
from snap_threads.cli.output_file import OutputFile
from snap_threads.cli.parser import Parser
from snap_threads.cli.questions import ask_for_the_rest
from snap_threads.cli.views import add_view_options, is_live, open_view
from snap_threads.recording.keys import to_line
from snap_threads.rules.events import Event
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import automatic_speed
from snap_threads.threads.threaded_game import play_threaded

DESCRIPTION = """\
Play Snap, with a thread for the referee and one for each player.
Asks a few questions unless --decks and --match are both given."""

EXAMPLES = """\
examples:
  %(prog)s --decks 1 --match value
  %(prog)s --watch --player Ada=250-400 --player Bob=300-450
  %(prog)s --decks 2 --match suit --reaction 1-1.02

other commands, each with its own --help:
  simulate   play many games and report how often each player wins
  sweep      do that for each of several reaction ranges
  replay     check and show a game kept with --record"""


def run(arguments: list[str], ctrl_c: CtrlC) -> None:
    parser = Parser("[play] [options]", DESCRIPTION, EXAMPLES)
    parser.add_options("game options", *GAME_OPTIONS)
    add_view_options(parser)
    parser.add_argument("--record", metavar="FILE", help="keep the game, as JSON Lines")
    args = parser.parse_args(arguments)

    settings = to_settings(vars(args) if args.view == "json" else ask_for_the_rest(vars(args)))
    speed = settings.speed or (1 if args.view == "watch" else automatic_speed(settings))
    _advise(settings, speed, args.view)

    with ExitStack() as stack:
        show = stack.enter_context(open_view(args.view, speed, ctrl_c.pressed))
        file = stack.enter_context(OutputFile(args.record)) if args.record is not None else None

        def record_and_show(event: Event) -> None:
            if file:
                file.write(to_line(event))
            show(event)

        ctrl_c.defer()
        result = play_threaded(replace(settings, speed=speed), record_and_show, ctrl_c.pressed)
    advice.warn(advice.about_upsets(result.upsets, result.races, f"a --speed below {speed}"))


def _advise(settings: Settings, speed: float, view: str | None) -> None:
    advice.warn(advice.about_settings(settings))
    seconds = forecast.seconds(settings, speed)
    if is_live(view):
        seconds += tempo.pauses_seconds(settings) / speed
        advice.warn(advice.about_length(seconds, "--max-cards 10 or a higher --speed"))
    else:
        advice.warn(advice.about_length(seconds))
    if view is None and os.isatty(1):
        print("Tip: add --watch to see the table and each race live.", file=sys.stderr)
