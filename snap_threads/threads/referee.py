"""The referee's thread, and that of the timer with which it keeps the window."""

from snap_threads.rules.events import Dealt, Listener
from snap_threads.rules.settings import Settings
from snap_threads.threads.table import Table


def referee(table: Table, dealt: Dealt, tell: Listener) -> None:
    """Deal, then play each card in turn.

    Events are told outside the lock, so a listener may take its time or stop the game.
    """
    table.deal(dealt)
    tell(dealt)
    while table.place():
        for event in table.finish_turn():
            tell(event)
    # A recording ends with this. The winner is printed later, by `view.announce`.
    tell(table.result())


def timer(table: Table, settings: Settings) -> None:
    """Leave each match standing for the window, then go for the lock as a player does.

    It has its own thread because the referee's would lose close races: that one does
    most of the work, and Linux first runs the threads that have done least.
    """
    while turn := table.wait_for_race():
        table.wait(turn, until_ms=settings.window_in_force_ms)
        table.declare_miss(turn)
