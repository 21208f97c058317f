"""The `replay` command."""

from collections.abc import Sequence
from contextlib import suppress

from snap_threads.cli.one_game.views import VIEWS, open_view, telling
from snap_threads.cli.shared import files, values
from snap_threads.cli.shared.flags import Group, parse
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.replay import replay

ABOUT = """\
%(prog)s replay FILE [options]

Check a game that was kept with --record against the rules, and show it again.

examples:
  %(prog)s replay game.jsonl
  %(prog)s replay game.jsonl --watch --speed 2"""

REPLAY = Group("replay options")
FILE = REPLAY.add("FILE", str, default="", help="the recording")
SPEED = REPLAY.add(
    "--speed X", values.read_speed, default=1, help="run --watch X times faster"
)


def run(arguments: Sequence[str], stop: Stop) -> None:
    given = parse(arguments, [REPLAY, VIEWS], ABOUT)
    with files.open_to_read(given[FILE]) as file:

        def readline(longest: int) -> str:
            with (
                suppress(KeyboardInterrupt),
                stop.at_once(),
            ):  # a pipe may stay silent for ever
                return file.readline(longest)
            return ""

        stop.defer()
        with (
            open_view(given, given[SPEED], stop) as view,
            telling(view, None, stop) as tell,
        ):
            for event in replay(readline, stop.requested):
                tell(event)
