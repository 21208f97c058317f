"""The ways in which `play` and `replay` can show a game. A view is some listeners to its events."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from snap_threads.cli.game.narration import Narration, introduce
from snap_threads.cli.game.summary import Summary, winner_line
from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.shared.files import OutputFile
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.packages import require
from snap_threads.cli.shared.stop import Stop
from snap_threads.recording.keys import result_to_json
from snap_threads.recording.writer import recorder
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
            yield [introduce, Watch(terminal, speed, stop.requested), Summary()]
    elif given[QUIET]:
        yield [_print_winner]
    elif given[JSON]:
        yield [_print_json]
    else:
        yield [introduce, Narration(given[VERBOSE]), Summary()]


@contextmanager
def telling(view: View, record: str | None) -> Iterator[Listener]:
    """One listener, which tells the recording if there is one, and then the view."""
    with ExitStack() as stack:
        if record is not None:
            view = [recorder(stack.enter_context(OutputFile(record)).write), *view]

        def tell(event: Event) -> None:
            for listener in view:
                listener(event)

        yield tell


def _print_winner(event: Event) -> None:
    if isinstance(event, Result):
        print(winner_line(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(result_to_json(event)))
