"""What `play` may say on standard error, before a game and after it."""

import platform
import sys

from snap_threads.cli import advice
from snap_threads.cli.flags import Options
from snap_threads.commands.choose_view import VERBOSE, VIEW_FLAGS, has_terminal, is_live
from snap_threads.commands.play_flags import prints_recording
from snap_threads.extras.live.terminal import check_room
from snap_threads.rules.events import Result
from snap_threads.rules.settings import Settings

TIP = "Tip: --watch shows the table live, and --human gives you a seat."


def warn_before_game(settings: Settings, options: Options) -> None:
    """A live table that will not fit is refused first."""
    if is_live(options):
        check_room(len(settings.players))
    advice.warn_about_settings(settings)
    if options[VERBOSE]:
        _name_the_python()


def advise_after_game(result: Result, options: Options) -> None:
    advice.warn_about_speed(result.settings.speed, result.upsets, result.races)
    chose_a_view = any(flag in options for flag in VIEW_FLAGS.flags)
    if has_terminal() and not chose_a_view and not prints_recording(options):
        print(TIP, file=sys.stderr)


def _name_the_python() -> None:
    """On standard error, as a replay must print the same narration on any Python."""
    is_gil_enabled = getattr(sys, "_is_gil_enabled", lambda: True)  # new in 3.13
    gil = "on" if is_gil_enabled() else "off"
    version = platform.python_version()
    print(f"This is Python {version}, with the GIL {gil}.", file=sys.stderr)
