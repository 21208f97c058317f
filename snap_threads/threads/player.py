"""A player's thread."""

from snap_threads.rules.cards import matching_stacks
from snap_threads.rules.chance import draw_delay
from snap_threads.rules.settings import Settings
from snap_threads.threads.table import Table


def player(table: Table, settings: Settings, seat: int) -> None:
    """Watch the stacks. On seeing a match, take a moment to react, then call."""
    seen = 0
    while view := table.watch(seat, seen):
        if matching_stacks(view.card, view.tops, settings.match):
            table.wait(view.turn, until_ms=draw_delay(settings, seat, view.races))
            table.call(seat, view.turn)
        seen = view.turn
