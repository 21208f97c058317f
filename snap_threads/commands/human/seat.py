"""`play --human`: as `play.py`, but with no questions, and at the live table."""

from snap_threads.cli import advice, packages
from snap_threads.cli.files import Output
from snap_threads.cli.flags import Options
from snap_threads.cli.game_flags import SPEED
from snap_threads.cli.signals import stop_on_signals
from snap_threads.commands.choose_view import JSON, QUIET, VERBOSE, has_terminal
from snap_threads.commands.human.defaults import settings_for
from snap_threads.commands.human.next_commands import WithHumanReport
from snap_threads.commands.record import add_recording
from snap_threads.errors import UsageError
from snap_threads.extras.human.threads import play_with_human
from snap_threads.extras.live.terminal import Terminal, check_room
from snap_threads.rules.settings import Settings
from snap_threads.threads.clock import REAL_TIME
from snap_threads.views.view import View


def take_a_seat(name: str, options: Options, recording: Output | None) -> None:
    _refuse_other_views_and_speeds(options)
    settings = settings_for(name, options)
    _check_terminal(settings)
    terminal = Terminal()
    view = add_recording(_view_on(terminal), recording)
    advice.warn_about_settings(settings)
    with stop_on_signals() as stop:
        with view.open(stop) as tell:
            result = play_with_human(settings, tell, terminal.wait_for_call, stop)
        view.announce(result)


def _refuse_other_views_and_speeds(options: Options) -> None:
    options.refuse(JSON, QUIET, VERBOSE, because="--human shows the live table")
    if options[SPEED] not in (None, REAL_TIME):
        raise UsageError("--human plays in real time, so --speed can only be 1")


def _check_terminal(settings: Settings) -> None:
    if not has_terminal():
        need = "a POSIX terminal for both its input and its output"
        raise UsageError(f"--human needs {need}")
    check_room(len(settings.players))


def _view_on(terminal: Terminal) -> View:
    packages.require("rich", "--human", pip_target=".")
    from snap_threads.extras.live.human_view import HumanView  # needs rich

    return WithHumanReport(HumanView(terminal))
