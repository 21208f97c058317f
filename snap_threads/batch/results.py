"""A row for each game, and what the rows add up to."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple, Self

from snap_threads.batch.plan import Plan
from snap_threads.rules.events import Ending, Result
from snap_threads.rules.settings import Settings


class Row(NamedTuple):
    """A Result cut down to what is worth sending between processes."""

    game: int  # counted from 0
    ending: Ending
    winners: tuple[str, ...]
    turns: int
    races: int
    missed: int
    upsets: int
    snaps: tuple[int, ...]  # by seat

    @classmethod
    def of(cls, game: int, result: Result) -> Self:
        counts = (result.turns, result.races, result.missed, result.upsets)
        snaps = tuple(player.snaps for player in result.players)
        return cls(game, result.ending, result.winners, *counts, snaps)


@dataclass(frozen=True)
class Score:
    name: str
    wins: int  # outright; a draw is nobody's win
    win_rate: float
    win_rate_ci95: tuple[float, float]
    snaps: int


@dataclass(frozen=True)
class BatchResult:
    settings: Settings
    ideal: bool
    interrupted: bool
    games: int
    draws: int
    seconds: float
    turns: int
    races: int
    missed: int
    upsets: int
    players: tuple[Score, ...]


class Tally:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._wins = {player.name: 0 for player in plan.settings.players}
        self._snaps = [0] * len(self._wins)
        self._games = self._turns = self._races = self._missed = self._upsets = 0

    def add(self, rows: list[Row]) -> None:
        for row in rows:
            self._games += 1
            self._turns += row.turns
            self._races += row.races
            self._missed += row.missed
            self._upsets += row.upsets
            if len(row.winners) == 1:
                self._wins[row.winners[0]] += 1
            for seat, snaps in enumerate(row.snaps):
                self._snaps[seat] += snaps

    def result(self, seconds: float) -> BatchResult:
        games = self._games
        return BatchResult(
            settings=self._plan.settings,
            ideal=self._plan.ideal,
            interrupted=games < self._plan.games,
            games=games,
            draws=games - sum(self._wins.values()),
            seconds=seconds,
            turns=self._turns,
            races=self._races,
            missed=self._missed,
            upsets=self._upsets,
            players=tuple(
                Score(name, wins, wins / max(games, 1), wilson_interval(wins, games), snaps)
                for (name, wins), snaps in zip(self._wins.items(), self._snaps, strict=True)
            ),
        )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a rate. Unlike the usual one it stays honest near 0% and 100%."""
    return _wilson_floor(wins, games), 1 - _wilson_floor(games - wins, games)


def _wilson_floor(wins: int, games: int) -> float:
    if wins == 0:
        return 0.0
    z = NormalDist().inv_cdf(0.975)
    spread = z * math.sqrt(wins * (games - wins) / games + z**2 / 4)
    return (wins + z**2 / 2 - spread) / (games + z**2)
