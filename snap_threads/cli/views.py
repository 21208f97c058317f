"""The ways to show a game. Each is a listener to its events."""

import json
import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from snap_threads.cli.as_json import game_to_json
from snap_threads.cli.errors import require
from snap_threads.cli.narration import Narration, verdict
from snap_threads.cli.parser import Parser
from snap_threads.rules.events import Event, Listener, Result

_FLAGS = {
    ("-q", "--quiet"): "print only the last line",
    ("-v", "--verbose"): "also print every card and every player's delay",
    ("--json",): "print the result as one JSON object",
    ("--watch",): "draw the table and each race live, at speed 1 unless --speed is given",
}


def add_view_options(parser: Parser) -> None:
    group = parser.add_argument_group("views").add_mutually_exclusive_group()
    for flags, purpose in _FLAGS.items():
        name = flags[-1].removeprefix("--")
        group.add_argument(*flags, dest="view", action="store_const", const=name, help=purpose)


def open_view(
    name: str | None, speed: float, stopped: Callable[[], bool]
) -> AbstractContextManager[Listener]:
    if is_live(name):
        require("rich", "--watch", ".")
        from snap_threads.cli.watch import Watch

        return Watch(speed, stopped)
    if name == "quiet":
        return nullcontext(_print_verdict)
    if name == "json":
        return nullcontext(_print_json)
    return nullcontext(Narration(verbose=name == "verbose"))


def is_live(name: str | None) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return name == "watch" and os.isatty(1) and os.environ.get("TERM") not in ("dumb", "unknown")


def _print_verdict(event: Event) -> None:
    if isinstance(event, Result):
        print(verdict(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(game_to_json(event)))
