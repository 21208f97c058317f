"""The ways in which `play` and `replay` can show a game."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.one_game.heading import introduce
from snap_threads.cli.one_game.narration import Narration
from snap_threads.cli.one_game.own_range import OwnRange
from snap_threads.cli.one_game.summary import sum_up, winner_line
from snap_threads.cli.shared import packages
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.stop import STDOUT, Stop
from snap_threads.recording.keys import result_to_json
from snap_threads.rules.events import Event, Listener, Result

View = list[Listener]  # each hears every event

VIEW_FLAGS = Group("views", exclusive=True)
QUIET = VIEW_FLAGS.add_switch("-q", "--quiet", help="print only the last line")
VERBOSE = VIEW_FLAGS.add_switch(
    "-v", "--verbose", help="also print every setting, card and delay"
)
JSON = VIEW_FLAGS.add_switch("--json", help="print the result as one JSON object")
WATCH = VIEW_FLAGS.add_switch(
    "--watch", help="draw the table and each race live, by default at speed 1"
)


def is_live(given: Given) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return given[WATCH] and has_screen()


def has_screen() -> bool:
    return os.isatty(STDOUT) and os.environ.get("TERM") not in ("dumb", "unknown")


def require_packages(given: Given) -> None:
    if is_live(given):
        packages.require("rich", "--watch", install=".")


@contextmanager
def open_view(given: Given, speed: float, stop: Stop) -> Iterator[View]:
    if is_live(given):
        from snap_threads.cli.live.screen import Screen
        from snap_threads.cli.live.watch import Watch

        with Terminal() as terminal:
            yield in_full(Watch(Screen(terminal), speed, stop.requested))
    elif given[QUIET]:
        yield [_print_winner]
    elif given[JSON]:
        yield [_print_json]
    else:
        yield in_full(Narration(given[VERBOSE]))


def in_full(turn_by_turn: Listener) -> View:
    return [introduce, turn_by_turn, sum_up, OwnRange()]


def _print_winner(event: Event) -> None:
    if isinstance(event, Result):
        print(winner_line(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(result_to_json(event)))
