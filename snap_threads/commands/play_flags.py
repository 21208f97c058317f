"""The flags of `play` alone, and what its --help says."""

from snap_threads.cli import readers
from snap_threads.cli.files import STDIO_PATH
from snap_threads.cli.flags import Group, Options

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


def prints_recording(options: Options) -> bool:
    return options[RECORD] == STDIO_PATH
