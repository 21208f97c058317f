"""The ways in which `play` and `replay` can show a game. Each is a listener to its events."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.cli.live.terminal import Terminal
from snap_threads.cli.options.view import View
from snap_threads.cli.output.as_json import game_to_json
from snap_threads.cli.output.files import OutputFile
from snap_threads.cli.output.narration import Narration
from snap_threads.cli.output.summary import winner_line
from snap_threads.cli.packages import require
from snap_threads.recording.keys import to_line
from snap_threads.rules.events import Event, Listener, Result
from snap_threads.stopping import Stopped


def is_live(view: View) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return view == "watch" and has_screen()


def has_screen() -> bool:
    return os.isatty(1) and os.environ.get("TERM") not in ("dumb", "unknown")


def check_view(view: View) -> None:
    if is_live(view):
        require("rich", "--watch", ".")


@contextmanager
def open_view(view: View, speed: float, stopped: Stopped) -> Iterator[Listener]:
    if is_live(view):
        from snap_threads.cli.live.watch import Watch  # needs rich

        with Terminal() as terminal:
            yield Watch(terminal, speed, stopped)
    elif view == "quiet":
        yield _print_winner
    elif view == "json":
        yield _print_json
    else:
        yield Narration(verbose=view == "verbose")


@contextmanager
def recorded(show: Listener, path: str | None) -> Iterator[Listener]:
    """The same view, but with each event first written to a file, if one is named."""
    if path is None:
        yield show
        return
    with OutputFile(path) as file:

        def record_and_show(event: Event) -> None:
            file.write(to_line(event))
            show(event)

        yield record_and_show


def _print_winner(event: Event) -> None:
    if isinstance(event, Result):
        print(winner_line(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(game_to_json(event)))
