"""A game that makes its moves as the lines of a recording say."""

from collections import deque
from typing import Any

from snap_threads.errors import RecordingError
from snap_threads.extras.human.game import HumanGame, game_for
from snap_threads.extras.recording.lines import require
from snap_threads.rules.events import Dealt, Delays, Event
from snap_threads.rules.limits import FASTEST_SPEED, as_number
from snap_threads.views.as_json import JsonObject

# A bound on recorded times. Ctrl-Z can hold up a race, but hardly for a year.
YEAR_MS = 365 * 86_400_000
LATEST_MS = YEAR_MS * FASTEST_SPEED


class Follower:
    """Plays what each line says. Its times are checked only for being possible."""

    def __init__(self, dealt: Dealt) -> None:
        self.game = game_for(dealt)
        self._told: deque[Event] = deque()  # one move can make several lines
        self.game.listener = self._told.append
        self._now_ms = 0.0  # since the last card landed, as far as the lines have told

    def event_for(self, line: JsonObject) -> Event:
        """Make this line's move, and return the event that the line must match."""
        if self._told:
            return self._told.popleft()
        kind = line.get("event")
        if kind == "call":
            self._call(line)
        elif kind == "ended" or self.game.ending:  # a stop can come at any card
            return self.game.result()
        elif self.game.at_stake:
            self._settle(line)
        else:
            self.game.place()
            self._now_ms = 0
        return self._told.popleft()

    def _call(self, line: JsonObject) -> None:
        """A human's call that won nothing."""
        game = self.game
        called_ms = self._advance_clock(line, "called_ms")
        if not isinstance(game, HumanGame):
            raise RecordingError("no such call was possible")
        would_fail = game.judge(called_ms) not in ("won", "ignored")
        require(would_fail, "no such call was possible")
        game.call(called_ms)

    def _settle(self, line: JsonObject) -> None:
        is_race = line.get("event") == "race"
        require(is_race, "the card just placed matches, so a race must follow")
        drawn_ms = self._delays(line.get("drawn_ms"))
        if line.get("winner") is None:
            self._miss(line, drawn_ms)
        else:
            self._snap(line, drawn_ms)

    def _miss(self, line: JsonObject, drawn_ms: Delays) -> None:
        window_ms = self.game.settings.window_in_force_ms
        if line.get("missed_ms") is None:  # older recordings lack it
            missed_ms = None
            self._now_ms = max(self._now_ms, window_ms)
        else:
            missed_ms = self._advance_clock(line, "missed_ms")
            require(missed_ms >= window_ms, "missed_ms is sooner than the window")
        self.game.settle(None, missed_ms, drawn_ms)

    def _snap(self, line: JsonObject, drawn_ms: Delays) -> None:
        game = self.game
        winner = line["winner"]
        is_in = type(winner) is int and winner in game.still_in
        require(is_in, "the winner is not in the game")
        require(line.get("missed_ms") is None, "only a miss can have missed_ms")
        called_ms = self._advance_clock(line, "called_ms")
        delay_ms = drawn_ms[winner]
        if delay_ms is not None:
            was_due = called_ms >= delay_ms
            require(was_due, "called_ms is sooner than the winner's delay")
            game.settle(winner, called_ms, drawn_ms)
        else:
            assert isinstance(game, HumanGame)  # only a human plays with no delay
            could_win = game.judge(called_ms) == "won"
            require(could_win, "the winner was sitting out this race")
            game.call(called_ms, drawn_ms)

    def _advance_clock(self, line: JsonObject, key: str) -> float:
        """Check the time in `line[key]`, move the clock on to it, and return it."""
        ms = as_number(line.get(key))
        require(0 <= ms <= LATEST_MS, f"{key} must be a time that a game could reach")
        require(ms >= self._now_ms, f"{key} is sooner than what came before it")
        self._now_ms = ms
        return ms

    def _delays(self, drawn_ms: Any) -> Delays:
        ranges = self.game.settings.ranges
        has_each_seat = isinstance(drawn_ms, list) and len(drawn_ms) == len(ranges)
        require(has_each_seat, "drawn_ms must have an entry for each seat")
        has_delay = [ms is not None for ms in self.game.delays()]
        for seat, (low, high) in enumerate(ranges):
            if has_delay[seat]:
                is_possible = low <= as_number(drawn_ms[seat]) <= high
            else:
                is_possible = drawn_ms[seat] is None
            require(is_possible, f"seat {seat} cannot have drawn that delay")
        return tuple(drawn_ms)
