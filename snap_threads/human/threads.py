"""A game with a human: the usual threads, but one of them reads the keyboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from snap_threads.human.game import HUMAN, HumanGame
from snap_threads.human.table import HumanTable
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.clock import Clock
from snap_threads.threads.threaded_game import play_at

WaitForKey = Callable[[], bool]  # gives up after a moment, with False


def human(table: HumanTable, wait_for_key: WaitForKey) -> None:
    """Where the other players wait out a delay, this one waits for a key."""
    while not table.is_stopped():
        if wait_for_key():
            table.press_key()


def play_with_human(
    settings: Settings, tell: Listener, wait_for_key: WaitForKey, stop: Stop
) -> None:
    # This clock skips once every racer has asked to wait, and a human never asks.
    # So the game is in real time while they are in, and ends at once after that.
    clock = Clock(speed=None)
    table = HumanTable(HumanGame(settings), clock)
    dealt = replace(shuffle_and_deal(settings), human=True)
    guests = {HUMAN: partial(human, table, wait_for_key)}
    play_at(table, dealt, tell, stop, guests)
