"""What `play` and `replay` share: the flags that pick a view, and that view."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from snap_threads.cli import packages
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Group, Options
from snap_threads.cli.streams import STDOUT
from snap_threads.commands.human.next_commands import HumanReport
from snap_threads.errors import FileError
from snap_threads.extras.live.terminal import Terminal
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.events import Event, Listener, Result
from snap_threads.stopping import Stop
from snap_threads.views.abridged import AbridgedNarration
from snap_threads.views.as_json import result_to_json
from snap_threads.views.narration import Narration, introduce
from snap_threads.views.summary import sum_up, winner_line

VIEW_FLAGS = Group("views", exclusive=True)
QUIET = VIEW_FLAGS.add_switch("-q", "--quiet", help="print only the last line")
VERBOSE = VIEW_FLAGS.add_switch(
    "-v", "--verbose", help="print every setting, card, race and delay"
)
JSON = VIEW_FLAGS.add_switch("--json", help="print the result as one JSON object")
WATCH = VIEW_FLAGS.add_switch(
    "--watch", help="draw the table and each race live, by default at speed 1"
)

HOW_TO_SEE_ALL = "Use -v to see every card and race."  # here, as views name no flag


def is_live(options: Options) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return options[WATCH] and has_screen()


def has_screen() -> bool:
    return os.isatty(STDOUT) and os.environ.get("TERM") not in ("dumb", "unknown")


def require_packages(options: Options) -> None:
    if is_live(options):
        packages.require("rich", "--watch", install=".")


@contextmanager
def open_view(options: Options, speed: float, stop: Stop) -> Iterator[Listener]:
    if is_live(options):
        from snap_threads.extras.live.screen import Screen  # these two need rich
        from snap_threads.extras.live.watch import Watch

        with Terminal() as terminal:
            yield start_to_finish(Watch(Screen(terminal), speed, stop))
    elif options[QUIET]:
        yield _print_winner
    elif options[JSON]:
        yield _print_json
    elif options[VERBOSE] or not _prints_to_terminal():
        yield start_to_finish(Narration(options[VERBOSE]))
    else:
        with closing(AbridgedNarration(HOW_TO_SEE_ALL)) as narration:
            yield start_to_finish(narration)


def _prints_to_terminal() -> bool:
    """Ask sys.stdout, which `--record -` redirects to standard error."""
    return sys.stdout is not None and sys.stdout.isatty()


def start_to_finish(turn_by_turn: Listener) -> Listener:
    return _together(introduce, turn_by_turn, sum_up, HumanReport())


def listener_for(view: Listener, recording: Output | None, stop: Stop) -> Listener:
    """If the view or the recording fails, the other still hears the game's end."""

    def record(event: Event) -> None:
        if recording:
            recording.write(to_line(event).encode())

    # A recording's closed pipe is no FileError, so it ends the game with no more shown.
    return _together(stop.guard(record, FileError), stop.guard(view, Exception))


def _together(*listeners: Listener) -> Listener:
    def tell_each(event: Event) -> None:
        for listener in listeners:
            listener(event)

    return tell_each


def _print_winner(event: Event) -> None:
    if isinstance(event, Result):
        print(winner_line(event))


def _print_json(event: Event) -> None:
    if isinstance(event, Result):
        print(json.dumps(result_to_json(event)))
