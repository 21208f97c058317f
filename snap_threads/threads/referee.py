"""The referee's thread, and that of the timer with which it keeps the window."""

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener
from snap_threads.rules.settings import Settings
from snap_threads.threads.table import Table


def referee(table: Table, settings: Settings, tell: Listener) -> None:
    """Deal, then play each card in turn.

    Events are told between turns, so a slow listener never holds up a race.
    """
    dealt = shuffle_and_deal(settings)
    table.deal(dealt)
    tell(dealt)
    while table.place():
        for event in table.finish_turn():
            tell(event)
    tell(table.result())


def timer(table: Table, settings: Settings) -> None:
    """Leave each match standing for the window, then go for the lock as a player does.

    The referee's own thread would lose close races: it does most of the work, and the
    system first runs the threads that have done least.
    """
    while turn := table.wait_for_race():
        table.wait(turn, until_ms=settings.window_ms)
        table.call_time(turn)
