"""The referee's thread."""

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Listener
from snap_threads.rules.settings import Settings
from snap_threads.threads.table import Table


def referee(table: Table, settings: Settings, tell: Listener) -> None:
    """Deal, then play each card in turn, leaving a match standing for the window.

    Events are told between turns, so a slow listener never holds up a race.
    """
    dealt = shuffle_and_deal(settings)
    table.deal(dealt)
    tell(dealt)
    while turn := table.place():
        table.wait(turn, until_ms=settings.window_ms)
        for event in table.move_on():
            tell(event)
    tell(table.result())
