"""A race drawn along a line of time: a bar for each delay, and a mark for the window."""

import math

from rich.text import Text

from snap_threads.cli.live import drawing
from snap_threads.cli.output import text
from snap_threads.cli.output.narration import next_in_line
from snap_threads.rules.events import Race
from snap_threads.rules.settings import Settings

_MOST_BARS = 4
HEIGHT = _MOST_BARS + 3


def end_ms(race: Race, settings: Settings) -> float:
    return settings.window_ms if race.called_ms is None else race.called_ms


def lines(race: Race | None, settings: Settings, now_ms: float, width: int) -> list[Text]:
    if race is None:
        return [Text("No race yet.", "dim")]
    delays = {seat: ms for seat, ms in enumerate(race.drawn_ms) if ms is not None}
    seats = sorted(delays, key=lambda seat: (seat != race.winner, delays[seat]))[:_MOST_BARS]
    columns = max(1, width - drawing.NAME_WIDTH - len("    60000.0 ms Snap!"))
    span_ms = max(settings.window_ms, end_ms(race, settings), *(delays[seat] for seat in seats))

    def column(ms: float) -> int:
        return round(min(ms, span_ms) / span_ms * (columns - 1))

    over = now_ms == math.inf
    bars = []
    for seat in sorted(seats):
        won = over and seat == race.winner
        waited = column(min(delays[seat], now_ms, end_ms(race, settings)))
        still_to_wait = column(delays[seat]) - waited if over else 0
        cells = list(("▇" * waited + "░" * still_to_wait).ljust(columns))
        cells[column(settings.window_ms)] = "│"
        if won:
            cells[column(end_ms(race, settings))] = "◆"
        label = f" {text.delay(delays[seat])}{' Snap!' if won else ''}" if over else ""
        bar = Text("".join(cells) + label, "green" if won else "cyan")
        bars.append(Text.assemble("  ", drawing.name(settings, seat), "  ", bar))

    window = f"window {text.number(settings.window_ms)} ms ┘"
    indent = drawing.NAME_WIDTH + 5 + column(settings.window_ms)
    heading = f"Race at turn {race.turn:,}"
    if len(delays) > len(seats):
        heading += f", the first {len(seats)} of {len(delays)} players"
    outcome = _outcome(race, settings) if over else Text()
    return [Text(heading, "bold"), *bars, Text(window.rjust(indent), "dim"), outcome]


def _outcome(race: Race, settings: Settings) -> Text:
    """Who won and by what margin, or why nobody did."""
    due_ms, seat = next_in_line(race)
    rival = drawing.short_name(settings, seat)
    if race.winner is None:
        gap = text.delay(abs(due_ms - settings.window_ms))
        if race.upset:
            return Text(
                f"Upset! Missed, though {rival} was due {gap} before the window.", "magenta"
            )
        return Text(f"Missed! {rival} was {gap} too slow.", "red")

    own_ms = race.drawn_ms[race.winner] or 0
    wins = f"{drawing.short_name(settings, race.winner)} wins {race.cards:,} cards"
    gap = text.delay(abs(due_ms - own_ms))
    if not race.upset:
        return Text(f"Snap! {wins}, {gap} ahead of {rival}.", "green")
    if due_ms < own_ms:
        return Text(f"Upset! {wins}; {rival} was due {gap} sooner.", "magenta")
    late = text.delay(own_ms - settings.window_ms)
    return Text(f"Upset! {wins}, {late} late but before the referee.", "magenta")
