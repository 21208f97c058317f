"""`play --human`: the same command, with a human in the first seat."""

import os

from snap_threads.cli.game import views
from snap_threads.cli.game.narration import introduce
from snap_threads.cli.game.summary import Summary
from snap_threads.cli.live.terminal import IS_POSIX, Terminal
from snap_threads.cli.shared import advice
from snap_threads.cli.shared import game_flags as game
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.packages import require
from snap_threads.cli.shared.stop import Stop
from snap_threads.cli.shared.values import NamedSeat
from snap_threads.errors import UsageError
from snap_threads.human.threads import play_with_human
from snap_threads.rules.settings import Range, Settings


def take_a_seat(name: str, given: Given, record: str | None, stop: Stop) -> None:
    for flag in (views.JSON, views.QUIET):
        if flag in given:
            raise UsageError(f"--human shows the live table, so it cannot go with {flag.name}")
    if given[game.SPEED] not in (None, 1):
        raise UsageError("--human plays in real time, so --speed can only be 1")
    settings = settings_for(name, given)
    if not IS_POSIX:
        raise UsageError("--human reads keys from a POSIX terminal, which this system lacks")
    if not (os.isatty(0) and views.has_screen()):
        raise UsageError("--human needs a terminal for both its input and its output")
    require("rich", "--human", ".")
    from snap_threads.cli.live.human_view import HumanView
    from snap_threads.cli.live.keyboard import wait_for_call

    advice.warn(advice.about_settings(settings))
    with Terminal() as terminal:
        table = HumanView(terminal, 1, stop.requested)
        with views.telling([introduce, table, Summary()], record) as tell:
            stop.defer()
            play_with_human(settings, tell, table.show_card, wait_for_call, stop.requested)


def settings_for(name: str, given: Given) -> Settings:
    """The defaults make about two minutes, against players whom a human can beat: docs/human.md"""
    given = (
        given.with_default(game.DECKS, 2)
        .with_default(game.MATCH, "suit")
        .with_default(game.MAX_CARDS, 40)
        .with_default(game.REACTION, Range(600, 1100))
        .with_default(game.WINDOW, 1200)
        .with_default(game.SPEED, 1)
    )
    # Nothing is drawn from this range. It only says that a call may come at any time.
    seat = NamedSeat(name, Range(0, given[game.WINDOW]))
    return game.settings_from(given.with_value(game.PLAYER, seat, *given.all(game.PLAYER)))
