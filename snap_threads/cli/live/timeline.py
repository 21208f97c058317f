"""A race drawn along a line of time: a bar for each racer, and a mark for the window."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from snap_threads.cli.live import drawing
from snap_threads.cli.shared import commentary, text
from snap_threads.rules.events import FailedCall, Race

_MOST_BARS = 4
_KEY = "▇ delay   ═ due, but no lock yet   ░ not yet due   ◆ lock won"


class _Axis(NamedTuple):
    span_ms: float
    columns: int

    def column(self, ms: float) -> int:
        return round(min(ms, self.span_ms) / self.span_ms * (self.columns - 1))


class Timeline:
    def __init__(self, race: Race, names: Sequence[str], window_ms: float) -> None:
        self._race, self._names, self._window_ms = race, names, window_ms
        self._times = commentary.times(race)
        self._places = commentary.places(race, window_ms)
        self._late: FailedCall | None = None
        self.end_ms = commentary.end_ms(race, window_ms)
        self.now_ms = math.inf  # how much of the race to show

    def add_late_call(self, call: FailedCall) -> None:
        self._late = call
        self._times[call.seat] = call.called_ms

    def bars(self, width: int) -> list[Text]:
        first = (self._race.winner, self._late and self._late.seat)
        by_time = sorted(self._times, key=lambda seat: (seat not in first, self._times[seat]))
        seats = sorted(by_time[:_MOST_BARS])
        heading = f"Race at turn {self._race.turn:,}"
        if len(by_time) > len(seats):
            heading += f", the first {len(seats)} of {len(by_time)} players"

        span_ms = max(self.end_ms, *(self._times[seat] for seat in seats)) or self._window_ms
        mark_ms, mark = self.end_ms, f"lock won at {self.end_ms:.{self._places}f} ms"
        if self._window_ms <= 3 * span_ms:  # any further off, it would squash the race
            span_ms = max(span_ms, self._window_ms)
            mark_ms, mark = self._window_ms, f"window {text.number(self._window_ms)} ms"
        axis = _Axis(span_ms, max(1, width - drawing.NAME_WIDTH - len("    60000.0 ms Snap!  ")))
        indent = drawing.NAME_WIDTH + 4 + axis.column(mark_ms)
        mark = f"{mark} ┘".rjust(indent + 1) if len(mark) < indent else f"{' ' * indent}└ {mark}"
        bars = [self._bar(seat, axis) for seat in seats]
        return [Text(heading, "bold"), *bars, Text(mark, "dim"), Text(_KEY, "dim")]

    def outcome(self) -> list[Text]:
        if self.now_ms < math.inf:
            return []
        race = self._race
        colour = "magenta" if race.upset else "red" if race.winner is None else "green"
        told = commentary.about_race(race, self._names, self._window_ms)
        if late := self._late:
            told.append(commentary.about_call(late, self._names[late.seat], self.end_ms))
        return [Text(line, colour) for line in told]

    def _bar(self, seat: int, axis: _Axis) -> Text:
        over = self.now_ms == math.inf
        won = over and seat == self._race.winner
        due, now = axis.column(self._times[seat]), axis.column(min(self.now_ms, self.end_ms))
        drawn = ("▇" * min(due, now)).ljust(now, "═").ljust(due if over else 0, "░")
        cells = list(drawn.ljust(axis.columns))
        if self._window_ms <= axis.span_ms:
            cells[axis.column(self._window_ms)] = "│"
        if won:
            cells[now] = "◆"
        label = f" {self._times[seat]:.{self._places}f} ms{' Snap!' if won else ''}" if over else ""
        bar = Text("".join(cells) + label, "green" if won else "cyan")
        return Text.assemble("  ", drawing.name(self._names[seat]), "  ", bar)
