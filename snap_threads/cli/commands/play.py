"""The `play` command."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from snap_threads.cli.commands.views import check_view, is_live, open_view
from snap_threads.cli.live import tempo
from snap_threads.cli.options.game import SPEED, GameOptions, add_game_options
from snap_threads.cli.options.parser import Parser
from snap_threads.cli.options.questions import ask_for_the_rest
from snap_threads.cli.options.view import View, add_view_options
from snap_threads.cli.output import advice
from snap_threads.cli.output.files import OutputFile, check_apart
from snap_threads.cli.stop import Stop
from snap_threads.recording.keys import to_line
from snap_threads.rules.events import Event
from snap_threads.threads.speed import speed_of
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


@dataclass(frozen=True, kw_only=True)
class PlayOptions(GameOptions):
    view: View = "narration"
    record: str | None = None


def run(arguments: Sequence[str], stop: Stop) -> None:
    options = _read(arguments)
    settings = options.settings()
    speed = speed_of(settings)
    pauses = tempo.pauses_seconds(settings) if is_live(options.view) else 0
    advice.warn(advice.before_game(settings, speed, pauses))

    with ExitStack() as stack:
        file = None if options.record is None else stack.enter_context(OutputFile(options.record))
        stop.defer()
        show = stack.enter_context(open_view(options.view, speed, stop.requested))

        def record_and_show(event: Event) -> None:
            if file:
                file.write(to_line(event))
            show(event)

        result = play_threaded(settings, record_and_show, stop.requested)

    advice.warn(advice.about_upsets(result.upsets, result.races, f"a --speed below {speed}"))
    if options.view == "narration":
        advice.tip("add --watch to see the table and each race live.")


def _read(arguments: Sequence[str]) -> PlayOptions:
    parser = Parser("[play] [options]", DESCRIPTION, EXAMPLES)
    parser.add_argument("--record", metavar="FILE", help="keep the game, as JSON Lines")
    add_game_options(parser)
    add_view_options(parser)
    options = parser.read(arguments, PlayOptions)

    check_view(options.view)
    check_apart(options.record)
    if options.view == "watch":
        options = options.with_default(SPEED, "1")
    return options if options.view == "json" else ask_for_the_rest(options)
