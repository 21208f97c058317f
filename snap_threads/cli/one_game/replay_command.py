"""The `replay` command."""

from functools import partial
from typing import TextIO

from snap_threads.cli.one_game.telling import telling
from snap_threads.cli.one_game.views import VIEW_FLAGS, open_view, require_packages
from snap_threads.cli.shared import files, readers
from snap_threads.cli.shared.command import Command
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.replay import replay
from snap_threads.threads.speed import REAL_TIME

DESCRIPTION = """\
Check a game that was kept with --record against the rules, and show it again."""

EXAMPLES = """\
examples:
  %(prog)s replay game.jsonl
  %(prog)s replay game.jsonl --watch --speed 2"""

REPLAY_FLAGS = Group("replay options")
FILE = REPLAY_FLAGS.add("FILE", "FILE", str, default="", help="the recording")
SPEED = REPLAY_FLAGS.add(
    "--speed",
    "X",
    readers.read_speed,
    default=REAL_TIME,
    help="run --watch X times faster",
)


def run(given: Given, stop: Stop) -> None:
    require_packages(given)
    with files.open_to_read(given[FILE]) as file:
        readline = partial(_read_until_stopped, file, stop)
        stop.defer_signals()
        with (
            open_view(given, given[SPEED], stop) as view,
            telling(view, record=None, stop=stop) as tell,
        ):
            for event in replay(readline, stop.requested):
                tell(event)


def _read_until_stopped(file: TextIO, stop: Stop, longest: int) -> str:
    """A pipe may stay silent for ever, so a stop ends the read as if the file had."""
    try:
        with stop.interruptible():
            return file.readline(longest)
    except KeyboardInterrupt:
        return ""


COMMAND = Command(
    name="replay",
    usage="%(prog)s replay FILE [options]",
    description=DESCRIPTION,
    examples=EXAMPLES,
    groups=[REPLAY_FLAGS, VIEW_FLAGS],
    run=run,
)
