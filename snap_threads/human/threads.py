"""A game with a human: the usual table and referee, and a thread for the keyboard."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Condition

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.rules.events import Dealt, Event, Listener
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.pace import REAL_TIME, MeasuredPace, guess_lateness_ms
from snap_threads.threads.player import player
from snap_threads.threads.referee import referee, timer
from snap_threads.threads.running import run_threads
from snap_threads.threads.table import Table

WaitForKey = Callable[[], bool]  # gives up after a moment, with False


class HumanPace(MeasuredPace):
    """Real time. Once the human is out, the others finish as quickly as they can."""

    def __init__(self, game: HumanGame) -> None:
        super().__init__(game.settings, guess_lateness_ms())
        self._game = game

    def speed(self) -> float:
        return REAL_TIME if self._game.human_is_playing else super().speed()

    def learn(self, late_ms: float) -> None:
        if not self._game.human_is_playing:  # a human is never due, and so never late
            super().learn(late_ms)


def human(table: Table, game: HumanGame, wait_for_key: WaitForKey) -> None:
    """Where the other players wait out a delay, this one waits for a key."""
    while not table.is_stopped():
        if wait_for_key():
            table.make_move(game.call)


def play_with_human(
    settings: Settings, tell: Listener, wait_for_key: WaitForKey, stop: Stop
) -> None:
    """Each move is told as it is made, under the table's lock.

    So a card is on the screen before anyone's time starts, and a call is answered at
    once. That leaves the referee only the deal to tell.
    """

    def tell_the_deal(event: Event) -> None:
        if isinstance(event, Dealt):
            tell(replace(event, human=True))

    game = HumanGame(settings)
    pace = HumanPace(game)
    table = Table(game, pace, Condition(), time.perf_counter, tell_at_once=tell)
    players = {
        seat: partial(player, table, settings, seat) for seat in settings.turn_order
    }
    players[HUMAN] = partial(human, table, game, wait_for_key)
    run_threads(
        table,
        referee=partial(referee, table, settings, tell_the_deal),
        timer=partial(timer, table, settings),
        players=players,
        stop=stop,
    )
    tell(table.result())  # only now, so that no call can come after it
