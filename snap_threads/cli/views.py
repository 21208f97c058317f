"""The ways to show a game. Each is a listener to its events."""

import json
from dataclasses import asdict

from snap_threads.cli.narration import Narration, verdict
from snap_threads.cli.parser import Parser
from snap_threads.rules.events import Event, Result
from snap_threads.threads.referee import Listener

_FLAGS = {
    ("-q", "--quiet"): "print only the last line",
    ("-v", "--verbose"): "also print every card and every player's delay",
    ("--json",): "print the result as one JSON object",
}


def add_view_options(parser: Parser) -> None:
    group = parser.add_argument_group("views").add_mutually_exclusive_group()
    for flags, purpose in _FLAGS.items():
        name = flags[-1].removeprefix("--")
        group.add_argument(*flags, dest="view", action="store_const", const=name, help=purpose)


def choose_view(name: str | None) -> Listener:
    if name == "quiet":
        return _print_verdict
    if name == "json":
        return _print_json
    return Narration(verbose=name == "verbose")


def _print_verdict(event: Event) -> None:
    if isinstance(event, Result):
        print(verdict(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(asdict(event)))
