"""`play --human`: the same command, with a human in the first seat."""

import os

from snap_threads.cli.live.terminal import IS_POSIX, Terminal, check_room
from snap_threads.cli.one_game import views
from snap_threads.cli.one_game.human_defaults import settings_for
from snap_threads.cli.one_game.telling import telling
from snap_threads.cli.shared import advice, packages
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import SPEED
from snap_threads.cli.shared.stop import STDIN, Stop
from snap_threads.errors import UsageError
from snap_threads.human.threads import play_with_human
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import REAL_TIME


def take_a_seat(name: str, given: Given, record: str | None, stop: Stop) -> None:
    _check_flags(given)
    settings = settings_for(name, given)
    _check_terminal(settings)
    advice.warn_about_settings(settings, window_chosen=True)
    with Terminal() as terminal:
        _play(settings, terminal, record, stop)


def _check_flags(given: Given) -> None:
    for flag in (views.JSON, views.QUIET):
        if flag in given:
            reason = "--human shows the live table"
            raise UsageError(f"{reason}, so it cannot go with {flag.name}")
    if given[SPEED] not in (None, REAL_TIME):
        raise UsageError("--human plays in real time, so --speed can only be 1")


def _check_terminal(settings: Settings) -> None:
    if not (IS_POSIX and os.isatty(STDIN) and views.has_screen()):
        need = "a POSIX terminal for both its input and its output"
        raise UsageError(f"--human needs {need}")
    check_room(len(settings.players))
    packages.require("rich", "--human", install=".")


def _play(
    settings: Settings, terminal: Terminal, record: str | None, stop: Stop
) -> None:
    from snap_threads.cli.live.human_view import HumanView  # these two need rich
    from snap_threads.cli.live.screen import Screen

    human_view = HumanView(Screen(terminal), stop.requested)

    def show_card() -> None:
        # If drawing fails, the recording is still finished.
        with stop.deferring_errors(Exception):
            human_view.show_card()

    with telling(views.in_full(human_view), record, stop) as tell:
        stop.defer_signals()
        wait_for_key = terminal.wait_for_call
        play_with_human(settings, tell, show_card, wait_for_key, stop.requested)
