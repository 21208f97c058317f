"""`play --human`: the same command, with a human in the first seat."""

import os
from dataclasses import replace

from snap_threads import forecast
from snap_threads.cli.live.terminal import IS_POSIX, Terminal, check_room
from snap_threads.cli.one_game import views
from snap_threads.cli.shared import advice, packages, values
from snap_threads.cli.shared import game_flags as game
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.stop import Stop
from snap_threads.errors import UsageError
from snap_threads.human.threads import AFTER_RACE_MS, play_with_human
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Player, Range, Settings

GAME_MS = 125_000  # about two minutes
SHORTEST_WINDOW_MS = 1_200


def take_a_seat(name: str, given: Given, record: str | None, stop: Stop) -> None:
    for flag in (views.JSON, views.QUIET):
        if flag in given:
            raise UsageError(
                f"--human shows the live table, so it cannot go with {flag.name}"
            )
    if given[game.SPEED] not in (None, 1):
        raise UsageError("--human plays in real time, so --speed can only be 1")
    settings = settings_for(name, given)
    if not (IS_POSIX and os.isatty(0) and views.has_screen()):
        raise UsageError(
            "--human needs a POSIX terminal for both its input and its output"
        )
    check_room(len(settings.players))
    packages.require("rich", "--human", ".")
    from snap_threads.cli.live.watch import HumanView

    advice.warn(advice.about_settings(settings))
    advice.warn(advice.about_window(settings, chosen=True))
    with Terminal() as terminal:
        table = HumanView(terminal, 1, stop.requested)
        show_card = stop.putting_off(Exception)(table.show_card)
        with views.telling(views.in_full(table), record, stop) as tell:
            stop.defer()
            play_with_human(
                settings, tell, show_card, terminal.wait_for_call, stop.requested
            )


def settings_for(name: str, given: Given) -> Settings:
    """docs/human.md gives the reasons for these defaults."""
    settings = game.settings_from(
        given.with_default(game.DECKS, 2)
        .with_default(game.MATCH, "suit")
        .with_default(game.REACTION, Range(600, 1100))
        .with_value(game.PLAYER, values.NamedSeat(name), *given.all(game.PLAYER))
    )
    rivals = settings.players[1:]
    past_the_slowest = min(
        max(rival.reaction_ms.high for rival in rivals) + 100, LONGEST_WAIT_MS
    )
    given = given.with_default(game.WINDOW, max(past_the_slowest, SHORTEST_WINDOW_MS))
    window_ms = given[game.WINDOW]
    turn_ms = window_ms + AFTER_RACE_MS * forecast.races_per_turn(settings)
    given = given.with_default(
        game.MAX_CARDS, max(1, round(GAME_MS / turn_ms / (1 + len(rivals))))
    )
    # Nothing is drawn from this range. It only says that a call may come at any time.
    players = [Player(name, (0, window_ms)), *rivals]
    max_cards = given[game.MAX_CARDS]
    return replace(
        settings, players=players, window_ms=window_ms, max_cards=max_cards, speed=1
    )
