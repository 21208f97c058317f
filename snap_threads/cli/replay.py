"""The `replay` command."""

from dataclasses import replace
from pathlib import Path
from typing import TextIO

from snap_threads.cli.ctrl_c import CtrlC
from snap_threads.cli.game_options import SPEED
from snap_threads.cli.parser import Parser
from snap_threads.cli.views import add_view_options, open_view
from snap_threads.recording.replay import replay

DESCRIPTION = "Check a game that was kept with --record against the rules, and show it again."

EXAMPLES = """\
examples:
  %(prog)s replay game.jsonl
  %(prog)s replay game.jsonl --watch --speed 2"""


def run(arguments: list[str], ctrl_c: CtrlC) -> None:
    parser = Parser("replay FILE [options]", DESCRIPTION, EXAMPLES)
    parser.add_argument("file", metavar="FILE", help="the recording")
    add_view_options(parser)
    parser.add_options("pace", replace(SPEED, help="run --watch X times faster (default 1)"))
    args = parser.parse_args(arguments)

    speed = vars(args).get("speed", 1)
    with _open(args.file) as file, open_view(args.view, speed, ctrl_c.pressed) as show:
        ctrl_c.defer()
        for event in replay(file.readline, ctrl_c.pressed):
            show(event)


def _open(path: str) -> TextIO:
    try:
        return Path(path).expanduser().open(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise OSError(f"cannot read {path!r}: {error.strerror}") from error
