"""The human's thread, and a referee who gives a human time."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Condition

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener, Result
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stopped
from snap_threads.threads.player import player
from snap_threads.threads.running import Work, run_threads
from snap_threads.threads.speed import REAL_TIME, automatic_speed

# Past the window: time to read the outcome, and to be heard calling late.
AFTER_RACE_MS = 1_500

WaitForKey = Callable[[], bool]  # gives up after a moment, with False


def human(table: HumanTable, wait_for_key: WaitForKey) -> None:
    """Where the other players wait out a delay, this one waits for a key."""
    while not table.is_stopped():
        if wait_for_key():
            table.hear_human()


def referee(
    table: HumanTable, settings: Settings, tell: Listener, show_card: Work
) -> None:
    """Leave every card standing for the window, so that none gives a match away."""

    def tell_news_until(until_ms: float) -> None:
        while events := table.news(until_ms):
            for event in events:
                tell(event)

    dealt = replace(shuffle_and_deal(settings), human=True)
    table.deal(dealt)
    tell(dealt)
    while table.human_is_in():
        turn = table.show_and_place(show_card, REAL_TIME)
        if turn is None:
            return
        tell_news_until(settings.window_ms)
        for event in table.move_on():
            tell(event)
        if table.had_race() or not table.human_is_in():
            tell_news_until(settings.window_ms + AFTER_RACE_MS)

    # The human is out, so the others finish at the automatic speed.
    while turn := table.show_and_place(show_card, automatic_speed(settings)):
        table.wait(turn, until_ms=settings.window_ms)
        for event in table.move_on():
            tell(event)


def play_with_human(
    settings: Settings,
    tell: Listener,
    show_card: Work,
    wait_for_key: WaitForKey,
    stopped: Stopped,
) -> Result:
    """In real time. The result is told once the keyboard is no longer being read."""
    table = HumanTable(HumanGame(settings), REAL_TIME, Condition(), time.perf_counter)
    players = {
        seat: partial(player, table, settings, seat) for seat in settings.turn_order
    }
    players[HUMAN] = partial(human, table, wait_for_key)
    run_referee = partial(referee, table, settings, tell, show_card)
    run_threads(table, run_referee, players, stopped)
    result = table.result()
    tell(result)
    return result
