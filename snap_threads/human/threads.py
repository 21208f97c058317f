"""A game with a human: the usual threads, but one of them reads the keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener
from snap_threads.rules.settings import Settings, with_seed_and_window
from snap_threads.stopping import Stop
from snap_threads.threads.clock import Clock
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
    [settings] = with_seed_and_window(settings)
    # The settings say speed 1, and that holds while the human is in: this clock skips
    # only when every racer has asked to wait, and a human never asks.
    clock = Clock(speed=None)
    table = HumanTable(HumanGame(settings), clock)
    dealt = replace(shuffle_and_deal(settings), human=True)
    stand_ins = {HUMAN: partial(human, table, wait_for_key)}
    run_game(table, dealt, tell, stop, stand_ins)
