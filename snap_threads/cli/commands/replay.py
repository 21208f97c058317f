"""The `replay` command."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from snap_threads.cli.commands.views import check_view, open_view
from snap_threads.cli.options.game import SPEED
from snap_threads.cli.options.parser import Options, Parser
from snap_threads.cli.options.view import View, add_view_options
from snap_threads.cli.output.files import open_to_read
from snap_threads.cli.stop import Stop
from snap_threads.recording.replay import replay

DESCRIPTION = "Check a game that was kept with --record against the rules, and show it again."

EXAMPLES = """\
examples:
  %(prog)s replay game.jsonl
  %(prog)s replay game.jsonl --watch --speed 2"""


@dataclass(frozen=True, kw_only=True)
class ReplayOptions(Options):
    file: str
    view: View = "narration"
    speed: float = 1


def run(arguments: Sequence[str], stop: Stop) -> None:
    options = _read(arguments)
    with open_to_read(options.file) as file:

        def readline(longest: int) -> str:
            with suppress(KeyboardInterrupt), stop.at_once():  # a pipe may stay silent for ever
                return file.readline(longest)
            return ""

        stop.defer()
        with open_view(options.view, options.speed, stop.requested) as show:
            for event in replay(readline, stop.requested):
                show(event)


def _read(arguments: Sequence[str]) -> ReplayOptions:
    parser = Parser("replay FILE [options]", DESCRIPTION, EXAMPLES)
    parser.add_argument("file", metavar="FILE", help="the recording")
    replace(SPEED, help="run --watch X times faster (default 1)").add_with(parser.add_argument)
    add_view_options(parser)
    options = parser.read(arguments, ReplayOptions)
    check_view(options.view)
    return options
