"""The ways in which `play` and `replay` can show a game. A view is some listeners to its events."""

import json
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from snap_threads.cli.game.narration import Narration, introduce
from snap_threads.cli.game.own_range import OwnRange
from snap_threads.cli.game.summary import sum_up, winner_line
from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.packages import require
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.keys import result_to_json
from snap_threads.recording.writer import to_line
from snap_threads.rules.events import Event, Listener, Result

VIEWS = Group("views", exclusive=True)
QUIET = VIEWS.add_switch("-q", "--quiet", help="print only the last line")
VERBOSE = VIEWS.add_switch("-v", "--verbose", help="also print every setting, card and delay")
JSON = VIEWS.add_switch("--json", help="print the result as one JSON object")
WATCH = VIEWS.add_switch("--watch", help="draw the table and each race live, by default at speed 1")

View = list[Listener]


def is_live(given: Given) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return given[WATCH] and has_screen()


def has_screen() -> bool:
    return os.isatty(1) and os.environ.get("TERM") not in ("dumb", "unknown")


def check_view(given: Given) -> None:
    if is_live(given):
        require("rich", "--watch", ".")


@contextmanager
def open_view(given: Given, speed: float, stop: Stop) -> Iterator[View]:
    if is_live(given):
        from snap_threads.cli.live.watch import Watch  # needs rich

        with Terminal() as terminal:
            yield in_full(Watch(terminal, speed, stop.requested))
    elif given[QUIET]:
        yield [_print_winner]
    elif given[JSON]:
        yield [_print_json]
    else:
        yield in_full(Narration(given[VERBOSE]))


def in_full(turn_by_turn: Listener) -> View:
    return [introduce, turn_by_turn, sum_up, OwnRange()]


@contextmanager
def telling(view: View, record: str | None, stop: Stop) -> Iterator[Listener]:
    """One listener for the recording and the view. A view that fails cannot cut the file short."""
    with nullcontext() if record is None else closing(OutputFile(record)) as file:

        def tell(event: Event) -> None:
            if file:
                file.write(to_line(event))
            if not stop.error:
                with stop.putting_off(Exception):
                    for listener in view:
                        listener(event)

        yield tell


def _print_winner(event: Event) -> None:
    if isinstance(event, Result):
        print(winner_line(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(result_to_json(event)))
