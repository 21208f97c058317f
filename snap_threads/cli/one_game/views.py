"""The ways in which `play` and `replay` can show a game. A view is some listeners to its events."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext

from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.one_game.narration import (
    Narration,
    introduce,
    sum_up,
    winner_line,
)
from snap_threads.cli.one_game.own_range import OwnRange
from snap_threads.cli.shared import files, packages
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.keys import result_to_json
from snap_threads.recording.lines import to_line
from snap_threads.rules.events import Event, Listener, Result

VIEWS = Group("views", exclusive=True)
QUIET = VIEWS.add_switch("-q", "--quiet", help="print only the last line")
VERBOSE = VIEWS.add_switch(
    "-v", "--verbose", help="also print every setting, card and delay"
)
JSON = VIEWS.add_switch("--json", help="print the result as one JSON object")
WATCH = VIEWS.add_switch(
    "--watch", help="draw the table and each race live, by default at speed 1"
)


def is_live(given: Given) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return given[WATCH] and has_screen()


def has_screen() -> bool:
    return os.isatty(1) and os.environ.get("TERM") not in ("dumb", "unknown")


@contextmanager
def open_view(given: Given, speed: float, stop: Stop) -> Iterator[list[Listener]]:
    if is_live(given):
        packages.require("rich", "--watch", ".")
        from snap_threads.cli.live.watch import Watch

        with Terminal() as terminal:
            yield in_full(Watch(terminal, speed, stop.requested))
    elif given[QUIET]:
        yield _at_the_end(winner_line)
    elif given[JSON]:
        yield _at_the_end(lambda result: json.dumps(result_to_json(result)))
    else:
        yield in_full(Narration(given[VERBOSE]))


def in_full(turn_by_turn: Listener) -> list[Listener]:
    return [introduce, turn_by_turn, sum_up, OwnRange()]


@contextmanager
def telling(view: list[Listener], record: str | None, stop: Stop) -> Iterator[Listener]:
    """One listener for the recording and the view. A view that fails cannot cut the file short."""
    with nullcontext() if record is None else closing(files.OutputFile(record)) as file:

        def tell(event: Event) -> None:
            if file:
                file.write(to_line(event))
            if not stop.error:
                with stop.putting_off(Exception):
                    for listener in view:
                        listener(event)

        yield tell


def _at_the_end(words: Callable[[Result], str]) -> list[Listener]:
    return [lambda event: print(words(event)) if isinstance(event, Result) else None]
