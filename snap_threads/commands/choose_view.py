"""The flags that choose how a game is shown, for `play` and `replay` alike."""

import os
import sys

from snap_threads.cli import packages
from snap_threads.cli.flags import Group, Options
from snap_threads.cli.streams import STDIN, STDOUT
from snap_threads.commands.play_flags import prints_recording
from snap_threads.extras.live.terminal import IS_POSIX, Terminal
from snap_threads.views.abridged import AbridgedNarration
from snap_threads.views.as_json import json_line
from snap_threads.views.narration import Narration
from snap_threads.views.one_line import OneLine
from snap_threads.views.status_line import StatusLine
from snap_threads.views.summary import winner_line
from snap_threads.views.view import View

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


def choose_view(options: Options, watch_speed: float) -> View:
    """With no flag it is a narration, which at a terminal is abridged."""
    if options[QUIET]:
        return OneLine(winner_line)
    if options[JSON]:
        return OneLine(json_line)
    if is_live(options):
        return _live_table(watch_speed)
    if options[VERBOSE] or not _prints_to_terminal():
        return Narration(options[VERBOSE])
    status_line = StatusLine(is_hidden=prints_recording(options))
    return AbridgedNarration(status_line, HOW_TO_SEE_ALL)


def is_live(options: Options) -> bool:
    """Where there is no screen to draw on, --watch gives plain narration."""
    return options[WATCH] and _has_screen()


def has_terminal() -> bool:
    """Both a screen and a keyboard, as a human needs."""
    return IS_POSIX and os.isatty(STDIN) and _has_screen()


def _live_table(speed: float) -> View:
    packages.require("rich", "--watch", pip_target=".")
    from snap_threads.extras.live.watch import Watch  # needs rich

    return Watch(Terminal(), speed)


def _has_screen() -> bool:
    return os.isatty(STDOUT) and os.environ.get("TERM") not in ("dumb", "unknown")


def _prints_to_terminal() -> bool:
    """Ask sys.stdout, which `--record -` redirects to standard error."""
    return sys.stdout is not None and sys.stdout.isatty()
