"""What the games of a batch add up to."""

import math
from collections import Counter
from dataclasses import dataclass, replace

from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.intervals import wilson_interval
from snap_threads.rules.settings import Settings


@dataclass(frozen=True)
class Score:
    """How one player did."""

    name: str
    wins: int  # outright; a draw is nobody's win
    win_rate: float
    win_rate_ci95: tuple[float, float]
    snaps: int
    ideal_wins: int = 0  # in the same games under perfect timing


@dataclass(frozen=True)
class BatchResult:
    """The totals of a batch, or of the games that were over when it was stopped."""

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
    changed_winners: int = (
        0  # games that perfect timing would have ended with other winners
    )
    median_turns: float = 0
    p95_turns: int = 0
    max_turns: int = 0
    speed_found: bool = False  # then `settings.speed` is where the batch ended


class Tally:
    """Running totals, which take no more room for more games."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._wins: Counter[str] = Counter()
        self._ideal_wins: Counter[str] = Counter()
        self._lengths: Counter[int] = (
            Counter()
        )  # how many games took each number of turns
        self._snaps = [0] * len(plan.settings.players)
        self._races = self._missed = self._upsets = self._changed_winners = 0

    def add(self, outcome: Outcome) -> None:
        if len(outcome.winners) == 1:
            self._wins[outcome.winners[0]] += 1
        if len(outcome.ideal_winners) == 1:
            self._ideal_wins[outcome.ideal_winners[0]] += 1
        self._changed_winners += outcome.winners != outcome.ideal_winners
        self._lengths[outcome.turns] += 1
        self._races += outcome.races
        self._missed += outcome.missed
        self._upsets += outcome.upsets
        for seat, snaps in enumerate(outcome.snaps):
            self._snaps[seat] += snaps

    def result(self, seconds: float, speed: float) -> BatchResult:
        games, settings = self._lengths.total(), self._plan.settings
        speed_found = not self._plan.ideal and settings.speed is None
        return BatchResult(
            settings=replace(settings, speed=round(speed)) if speed_found else settings,
            ideal=self._plan.ideal,
            interrupted=games < self._plan.games,
            games=games,
            draws=games - self._wins.total(),
            seconds=seconds,
            turns=sum(turns * count for turns, count in self._lengths.items()),
            races=self._races,
            missed=self._missed,
            upsets=self._upsets,
            players=tuple(self._score(seat, games) for seat in range(len(self._snaps))),
            changed_winners=self._changed_winners,
            median_turns=(self._length((games + 1) // 2) + self._length(games // 2 + 1))
            / 2,
            p95_turns=self._length(math.ceil(games * 95 / 100)),
            max_turns=self._length(games),
            speed_found=speed_found,
        )

    def _score(self, seat: int, games: int) -> Score:
        name = self._plan.settings.players[seat].name
        wins = self._wins[name]
        rate, interval = wins / max(games, 1), wilson_interval(wins, games)
        return Score(
            name, wins, rate, interval, self._snaps[seat], self._ideal_wins[name]
        )

    def _length(self, rank: int) -> int:
        """The turns of the game that has this place, from 1, when the shortest come first."""
        for turns, count in sorted(self._lengths.items()):
            rank -= count
            if rank <= 0:
                return turns
        return 0
