"""A player's thread."""

from snap_threads.rules.cards import matching_stacks
from snap_threads.rules.chance import draw_delay
from snap_threads.rules.settings import Settings
from snap_threads.threads.table import Table


def player(table: Table, settings: Settings, seat: int) -> None:
    """Watch the stacks. On seeing a match, take a moment to react, then call.

    Other cards may go by unseen, but the referee waits on every match.
    """
    seen = 0
    while glance := table.watch(seat, seen):
        if matching_stacks(glance.card, glance.tops, settings.match):
            table.wait(glance.turn, until_ms=draw_delay(settings, seat, glance.races))
            table.call(seat, glance.turn)  # which does nothing if it is too late
        seen = glance.turn
