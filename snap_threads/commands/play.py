"""The `play` command."""

import platform
import sys

from snap_threads.cli import advice, files, readers
from snap_threads.cli.command import Command
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Group, Options
from snap_threads.cli.game_flags import GAME_FLAGS, ONE_WORD_EACH, SPEED, settings_from
from snap_threads.cli.signals import stop_on_signals
from snap_threads.commands import showing
from snap_threads.commands.human.seat import has_terminal, take_a_seat
from snap_threads.commands.questions import ask_for_the_rest
from snap_threads.commands.showing import JSON, VERBOSE, VIEW_FLAGS, WATCH
from snap_threads.extras.live.terminal import check_room
from snap_threads.rules.settings import with_seed_and_window
from snap_threads.threads.clock import REAL_TIME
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

TIP = "Tip: --watch shows the table live, and --human gives you a seat."

PLAY_FLAGS = Group("play options")
RECORD = PLAY_FLAGS.add(
    "--record",
    "FILE",
    readers.read_path,
    default=None,
    help="keep the game in a new file, as JSON Lines; - is standard output",
)
HUMAN_NAME = PLAY_FLAGS.add(
    "--human",
    "NAME",
    readers.read_lone_name,
    default=None,
    help="take the first seat yourself, and call with Space or Enter;"
    " the defaults below then give way to a game of about two minutes",
    nargs="?",
    const="You",
)


def run(options: Options) -> None:
    if options[RECORD] == files.STDIO_PATH:
        because = "--record - takes standard output"
        options.refuse(JSON, WATCH, HUMAN_NAME, because=because)
    files.check_outputs_differ(options[RECORD])
    with files.open_output(options[RECORD], may_replace=False) as recording:
        if name := options[HUMAN_NAME]:
            take_a_seat(name, options, recording)
        else:
            _play_computers(options, recording)


def _play_computers(options: Options, recording: Output | None) -> None:
    showing.require_packages(options)
    if options[WATCH]:
        options = options.with_default(SPEED, REAL_TIME)
    if not options[JSON]:
        options = ask_for_the_rest(options)
    settings = with_seed_and_window(settings_from(options))
    if showing.is_live(options):
        check_room(len(settings.players))
    advice.warn_about_settings(settings)
    if options[VERBOSE]:
        _name_the_python()

    speed = settings.speed or REAL_TIME
    with stop_on_signals() as stop, showing.open_view(options, speed, stop) as view:
        tell = showing.listener_for(view, recording, stop)
        result = play_threaded(settings, tell, stop)

    # What follows is not reached after a signal or a failure.
    advice.warn_about_speed(settings.speed, result.upsets, result.races)
    chose_a_view = any(flag in options for flag in VIEW_FLAGS.flags)
    prints_recording = options[RECORD] == files.STDIO_PATH
    if has_terminal() and not chose_a_view and not prints_recording:
        print(TIP, file=sys.stderr)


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
    stray_hint=ONE_WORD_EACH,
)
