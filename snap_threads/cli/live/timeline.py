"""A race drawn along a line of time: a bar for each racer, and a mark for the window."""

import math
from collections.abc import Sequence

from rich.cells import set_cell_size
from rich.text import Text

from snap_threads.cli.live import drawing
from snap_threads.cli.shared import commentary, text
from snap_threads.rules.events import FailedCall, Race

_MOST_BARS = 4
_KEY = "▇ delay   ═ due, but no lock yet   ░ not yet due   ◆ lock won"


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
        by_time = sorted(
            self._times, key=lambda seat: (seat not in first, self._times[seat])
        )
        seats = sorted(by_time[:_MOST_BARS])
        heading = f"Race at turn {self._race.turn:,}"
        if len(by_time) > len(seats):
            heading += f", the first {len(seats)} of {len(by_time)} players"

        span_ms = (
            max(self.end_ms, *(self._times[seat] for seat in seats)) or self._window_ms
        )
        mark_ms, mark = self.end_ms, f"lock won at {self.end_ms:.{self._places}f} ms"
        if self._window_ms <= 3 * span_ms:  # any further off, it would squash the race
            span_ms = max(span_ms, self._window_ms)
            mark_ms, mark = self._window_ms, f"window {text.label(self._window_ms)} ms"
        last = max(
            0, width - drawing.NAME_WIDTH - len("     60000.0 ms Snap!  ")
        )  # column
        indent = drawing.NAME_WIDTH + 4 + round(mark_ms / span_ms * last)
        mark = (
            f"{mark} ┘".rjust(indent + 1)
            if len(mark) < indent
            else f"{' ' * indent}└ {mark}"
        )
        bars = [self._bar(seat, span_ms, last) for seat in seats]
        return [Text(heading, "bold"), *bars, Text(mark, "dim"), Text(_KEY, "dim")]

    def outcome(self) -> list[Text]:
        if self.now_ms < math.inf:
            return []
        colour = (
            "magenta" if self._race.upset else "green" if self._race.cards else "red"
        )
        told = commentary.about_race(self._race, self._names, self._window_ms)
        if late := self._late:
            told.append(
                commentary.about_call(late, self._names[late.seat], self.end_ms)
            )
        return [Text(line, colour) for line in told]

    def _bar(self, seat: int, span_ms: float, last: int) -> Text:
        over = self.now_ms == math.inf
        won = over and seat == self._race.winner
        due = round(self._times[seat] / span_ms * last)
        now = round(min(self.now_ms, self.end_ms) / span_ms * last)
        drawn = ("▇" * min(due, now)).ljust(now, "═").ljust(due if over else 0, "░")
        cells = list(drawn.ljust(last + 1))
        if self._window_ms <= span_ms:
            cells[round(self._window_ms / span_ms * last)] = "│"
        if won:
            cells[now] = "◆"
        label = (
            f" {self._times[seat]:.{self._places}f} ms{' Snap!' if won else ''}"
            if over
            else ""
        )
        bar = Text("".join(cells) + label, "green" if won else "cyan")
        return Text.assemble(
            "  ", set_cell_size(self._names[seat], drawing.NAME_WIDTH + 2), bar
        )
