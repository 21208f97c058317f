"""A race drawn along a line of time: a bar for each player, and one for the referee."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.text import Text

from snap_threads.extras.live.drawing import NAME_COLUMN_WIDTH, name_column
from snap_threads.rules.events import FailedCall, Race
from snap_threads.views import text
from snap_threads.views.commentary import REFEREE, Commentary, about_call

LINES_BESIDE_PLAYERS = 4  # a heading, the referee's bar, a caption and a key
# As a multiple of the axis. A window any further off would squash the race.
FURTHEST_WINDOW = 3

DELAY = "▇"
DUE = "═"
NOT_DUE = "░"
LOCK_WON = "◆"
WINDOW = "│"
GOES_ON = "…"
KEY = (
    f"{DELAY} delay   {DUE} due, but no lock yet"
    f"   {NOT_DUE} not yet due   {LOCK_WON} lock won   {WINDOW} window"
)


class Axis(NamedTuple):
    """From the moment that the card landed, in column 0, to `end_ms` in the last."""

    end_ms: float
    columns: int

    def column(self, ms: float) -> int:
        """What lies beyond the axis is put in its last column."""
        last_column = self.columns - 1
        return round(min(ms, self.end_ms) / self.end_ms * last_column)

    def reaches(self, ms: float) -> bool:
        return ms <= self.end_ms


class Racer(NamedTuple):
    name: str
    due_ms: float
    got_lock: bool
    label: str  # beside the bar, once the race is over


class Timeline:
    def __init__(self, race: Race, names: Sequence[str], window_ms: float) -> None:
        self._race = race
        self._names = names
        self._window_ms = window_ms
        self._commentary = Commentary(race, names, window_ms)
        self._times_ms = dict(self._commentary.times_ms)  # by seat
        self._late_call: FailedCall | None = None
        self._now_ms = 0.0
        self.end_ms = self._commentary.end_ms
        self.is_over = False

    def advance_to(self, ms: float) -> None:
        self._now_ms = ms

    def finish(self) -> None:
        self._now_ms = self.end_ms
        self.is_over = True

    def add_late_call(self, call: FailedCall) -> None:
        self._late_call = call
        self._times_ms[call.seat] = call.called_ms

    def bars(self, width: int, height: int) -> list[Text]:
        """For as many players as there is room for, if there is room for any."""
        if height <= LINES_BESIDE_PLAYERS:
            return []
        seats = self._seats_shown(most=height - LINES_BESIDE_PLAYERS)
        racers = [*map(self._player, seats), self._referee()]
        label_width = max(len(racer.label) for racer in racers)
        axis = self._axis(seats, columns=width - NAME_COLUMN_WIDTH - label_width)
        lines = [Text(self._heading(seats), "bold")]
        lines += [self._bar(racer, axis) for racer in racers]
        lines += [Text(self._caption(axis), "dim"), Text(KEY, "dim")]
        return lines

    def outcome(self) -> list[Text]:
        lines = self._commentary.lines()
        if self._late_call:
            name = self._names[self._late_call.seat]
            lines.append(about_call(self._late_call, name, self.end_ms))
        return [Text(line, self._colour()) for line in lines]

    def _colour(self) -> str:
        if self._race.upset:
            return "magenta"
        return "red" if self._race.winner is None else "green"

    def _seats_shown(self, most: int) -> list[int]:
        """Those who called, and then the quickest of the others."""
        callers = {self._race.winner}
        if self._late_call:
            callers.add(self._late_call.seat)
        by_time = sorted(self._times_ms, key=lambda seat: self._times_ms[seat])
        callers_first = sorted(by_time, key=lambda seat: seat not in callers)
        return sorted(callers_first[:most])

    def _axis(self, seats: list[int], columns: int) -> Axis:
        longest_bar_ms = max(self._times_ms[seat] for seat in seats)
        axis_end_ms = max(longest_bar_ms, self.end_ms)
        window_is_near = self._window_ms <= FURTHEST_WINDOW * axis_end_ms
        race_took_no_time = axis_end_ms == 0  # which would leave no scale
        if window_is_near or race_took_no_time:
            axis_end_ms = max(axis_end_ms, self._window_ms)
        return Axis(axis_end_ms, max(1, columns))

    def _heading(self, seats: list[int]) -> str:
        heading = f"Race at turn {self._race.turn:,}"
        racers = len(self._times_ms)
        if len(seats) < racers:
            heading += f", showing {len(seats)} of {racers} players"
        return heading

    def _player(self, seat: int) -> Racer:
        delay_ms = self._times_ms[seat]
        got_lock = self._race.winner == seat
        label = f" delay {self._commentary.digits(delay_ms)} ms"
        if got_lock:
            label += " Snap!"
        return Racer(self._names[seat], delay_ms, got_lock, label)

    def _referee(self) -> Racer:
        got_lock = self._race.winner is None
        label = f" window {text.label(self._window_ms)} ms"
        if got_lock:
            label += " Missed!"
        return Racer(REFEREE, self._window_ms, got_lock, label)

    def _bar(self, racer: Racer, axis: Axis) -> Text:
        has_won = self.is_over and racer.got_lock
        due = axis.column(racer.due_ms)
        now = axis.column(self._now_ms)
        waited = min(due, now)
        bar = DELAY * waited + DUE * (now - waited)
        if self.is_over:
            bar += NOT_DUE * (due - waited)

        cells = list(bar.ljust(axis.columns))
        if axis.reaches(self._window_ms):
            cells[axis.column(self._window_ms)] = WINDOW
        if not axis.reaches(racer.due_ms):
            cells[-1] = GOES_ON
        if has_won:
            cells[now] = LOCK_WON

        line = "".join(cells)
        if self.is_over:
            line += racer.label
        colour = "green" if has_won else "cyan"
        return name_column(racer.name) + Text(line, colour)

    def _caption(self, axis: Axis) -> str:
        """Points at when the lock was won, if that is known, or else at the window."""
        lock_won_ms = self._race.lock_won_ms
        if self.is_over and lock_won_ms is not None:
            words = f"lock won at {self._commentary.digits(lock_won_ms)} ms"
            return _pointing(words, axis.column(lock_won_ms))
        if axis.reaches(self._window_ms):
            words = f"window {text.label(self._window_ms)} ms"
            return _pointing(words, axis.column(self._window_ms))
        return ""


def _pointing(words: str, column: int) -> str:
    """The words go on the left of the pointer, if there is room."""
    indent = NAME_COLUMN_WIDTH + column
    if len(words) < indent:
        return f"{words} ".rjust(indent) + "┘"
    return " " * indent + f"└ {words}"
