"""The `play` command."""

from collections.abc import Sequence

from snap_threads.cli.commands import human
from snap_threads.cli.commands.views import check_view, is_live, open_view, recorded
from snap_threads.cli.live import tempo
from snap_threads.cli.options.game import SPEED
from snap_threads.cli.options.parser import Parser
from snap_threads.cli.options.play import PlayOptions, add_play_options
from snap_threads.cli.options.questions import ask_for_the_rest
from snap_threads.cli.output import advice
from snap_threads.cli.output.files import check_apart
from snap_threads.cli.stop import Stop
from snap_threads.threads.speed import speed_of
from snap_threads.threads.threaded_game import play_threaded

DESCRIPTION = """\
Play Snap, with a thread for the referee and one for each player.
Asks a few questions unless --decks and --match are both given."""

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


def run(arguments: Sequence[str], stop: Stop) -> None:
    parser = Parser("[play] [options]", DESCRIPTION, EXAMPLES)
    add_play_options(parser)
    options = parser.read(arguments, PlayOptions)
    check_apart(options.record)
    if options.human is None:
        _play_computers(options, stop)
    else:
        human.run(options.with_human(options.human).settings(), options.record, stop)


def _play_computers(options: PlayOptions, stop: Stop) -> None:
    view = options.view
    check_view(view)
    if view == "watch":
        options = options.with_default(SPEED, "1")
    settings = (options if view == "json" else ask_for_the_rest(options)).settings()
    speed = speed_of(settings)
    pauses = tempo.pauses_seconds(settings) if is_live(view) else 0
    advice.warn(advice.before_game(settings, speed, pauses))

    with open_view(view, speed, stop.requested) as show, recorded(show, options.record) as tell:
        stop.defer()
        result = play_threaded(settings, tell, stop.requested)

    advice.warn(advice.about_upsets(result.upsets, result.races, f"a --speed below {speed}"))
    if view == "narration":
        advice.tip("add --watch to see the table live, or --human to take a seat.")
