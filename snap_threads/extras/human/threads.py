"""A game with a human: the usual threads, but one of them reads the keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from snap_threads.extras.human.game import HUMAN, HumanGame
from snap_threads.extras.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME, Clock
from snap_threads.threads.threaded_game import run_game

WaitForKey = Callable[[], bool]  # gives up after a moment, with False


def human(table: HumanTable, wait_for_key: WaitForKey) -> None:
    """Where the other players wait out a delay, this one waits for a key."""
    while not table.is_stopped():
        if wait_for_key():
            table.press_key()


def play_with_human(
    settings: Settings, tell: Listener, wait_for_key: WaitForKey, stop: Stop
) -> None:
    settings = with_seed_and_window(settings)
    # It skips nothing while the human is in: a skip needs every racer to have asked to
    # wait, and a human never asks.
    clock = Clock(REAL_TIME, skips=True)
    table = HumanTable(HumanGame(settings), clock)
    dealt = replace(shuffle_and_deal(settings), human=True)
    stand_ins = {HUMAN: partial(human, table, wait_for_key)}
    run_game(table, dealt, tell, stop, stand_ins)
