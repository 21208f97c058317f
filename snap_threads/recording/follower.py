"""A game that makes its moves as the lines of a recording say."""

from collections import deque
from typing import Any

from snap_threads.human.game import HumanGame, game_for
from snap_threads.recording.keys import JsonObject
from snap_threads.recording.lines import require
from snap_threads.rules.events import Dealt, Delays, Event
from snap_threads.rules.limits import as_number

YEAR_MS = (
    365 * 86_400_000
)  # Ctrl-Z can leave a card standing for a long time, but not so long


class Follower:
    """The rules cannot tell who called when, so those parts of a line only have to be possible."""

    def __init__(self, dealt: Dealt) -> None:
        self.game = game_for(dealt)
        self._told: deque[Event] = deque()  # one move can make several lines
        self.game.listener = self._told.append
        self._now_ms = 0.0  # since the last card landed, as far as the lines have told

    def event_for(self, line: JsonObject) -> Event:
        """The event that this line has to be."""
        if self._told:
            return self._told.popleft()
        if line.get("event") == "call":
            self._call(line)
        elif (
            line.get("event") == "ended" or self.game.ending
        ):  # a stop can come at any card
            return self.game.result()
        elif self.game.at_stake:
            self._settle(line)
        else:
            self.game.place()
            self._now_ms = 0
        return self._told.popleft()

    def _call(self, line: JsonObject) -> None:
        game, called_ms = self.game, self._time(line)
        if isinstance(game, HumanGame) and game.judge(called_ms) != "won":
            game.call(called_ms, game.delays())
        require(bool(self._told), "no such call was possible")

    def _settle(self, line: JsonObject) -> None:
        require(
            line.get("event") == "race",
            "the card just placed matches, so a race must follow",
        )
        game, winner, drawn_ms = (
            self.game,
            line.get("winner"),
            self._delays(line.get("drawn_ms")),
        )
        if winner is None:
            game.settle(None, None, drawn_ms)
            self._now_ms = max(self._now_ms, game.settings.window_ms)
            return
        require(
            type(winner) is int and winner in game.still_in,
            "the winner is not in the game",
        )
        called_ms, delay_ms = self._time(line), drawn_ms[winner]
        if delay_ms is not None:
            require(
                called_ms >= delay_ms, "called_ms is sooner than the winner's delay"
            )
            game.settle(winner, called_ms, drawn_ms)
        elif isinstance(
            game, HumanGame
        ):  # of those still in, only a human has no delay
            require(
                game.judge(called_ms) == "won", "the winner was sitting out this race"
            )
            game.call(called_ms, drawn_ms)

    def _time(self, line: JsonObject) -> float:
        called_ms = as_number(line.get("called_ms"))
        latest_ms = YEAR_MS * (self.game.settings.speed or 1)
        require(
            0 <= called_ms <= latest_ms,
            "called_ms must be a time that a game could reach",
        )
        require(
            called_ms >= self._now_ms, "called_ms is sooner than what came before it"
        )
        self._now_ms = called_ms
        return called_ms

    def _delays(self, drawn_ms: Any) -> Delays:
        players = self.game.settings.players
        whole = isinstance(drawn_ms, list) and len(drawn_ms) == len(players)
        require(whole, "drawn_ms must have an entry for each seat")
        for seat, (seeded, ms) in enumerate(
            zip(self.game.delays(), drawn_ms, strict=True)
        ):
            low, high = players[seat].reaction_ms
            possible = ms is None if seeded is None else low <= as_number(ms) <= high
            require(possible, f"seat {seat} cannot have drawn that delay")
        return tuple(drawn_ms)
