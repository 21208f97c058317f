"""What the games of a batch add up to."""

import math
from collections import Counter
from dataclasses import dataclass

from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan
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
    ideal_wins: int  # in the same games under perfect timing


@dataclass(frozen=True)
class BatchResult:
    """The totals of a batch, or if it was stopped, of the games that had come in."""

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
    changed_winners: int  # games that perfect timing would have given to others
    median_turns: float
    p95_turns: int
    max_turns: int


class Tally:
    """Running totals, which take no more room for more games."""

    def __init__(self, plan: Plan) -> None:
        self.games = 0
        self._plan = plan
        self._wins: Counter[str] = Counter()
        self._ideal_wins: Counter[str] = Counter()
        self._games_by_turns: Counter[int] = Counter()
        self._snaps = [0] * len(plan.settings.players)
        self._races = 0
        self._missed = 0
        self._upsets = 0
        self._changed_winners = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        if len(outcome.winners) == 1:
            self._wins[outcome.winners[0]] += 1
        if len(outcome.ideal_winners) == 1:
            self._ideal_wins[outcome.ideal_winners[0]] += 1
        if outcome.winners != outcome.ideal_winners:
            self._changed_winners += 1
        self._games_by_turns[outcome.turns] += 1
        self._races += outcome.races
        self._missed += outcome.missed
        self._upsets += outcome.upsets
        for seat, snaps in enumerate(outcome.snaps):
            self._snaps[seat] += snaps

    def result(self, seconds: float) -> BatchResult:
        games = self.games
        return BatchResult(
            settings=self._plan.settings,
            ideal=self._plan.ideal,
            interrupted=games < self._plan.games,
            games=games,
            draws=games - self._wins.total(),
            seconds=seconds,
            turns=sum(turns * count for turns, count in self._games_by_turns.items()),
            races=self._races,
            missed=self._missed,
            upsets=self._upsets,
            players=tuple(self._score(seat, games) for seat in range(len(self._snaps))),
            changed_winners=self._changed_winners,
            median_turns=self._median_turns(games),
            p95_turns=self._turns_at(rank=math.ceil(games * 95 / 100)),
            max_turns=self._turns_at(rank=games),
        )

    def _score(self, seat: int, games: int) -> Score:
        name = self._plan.settings.players[seat].name
        wins = self._wins[name]
        return Score(
            name=name,
            wins=wins,
            win_rate=wins / games if games else 0.0,
            win_rate_ci95=wilson_interval(wins, games),
            snaps=self._snaps[seat],
            ideal_wins=self._ideal_wins[name],
        )

    def _median_turns(self, games: int) -> float:
        """With an odd number of games, the two in the middle are the same one."""
        lower_middle = self._turns_at(rank=(games + 1) // 2)
        upper_middle = self._turns_at(rank=games // 2 + 1)
        return (lower_middle + upper_middle) / 2

    def _turns_at(self, rank: int) -> int:
        """The length of one game: rank 1 is the shortest, 2 the next, and so on."""
        games_so_far = 0
        for turns, games in sorted(self._games_by_turns.items()):
            games_so_far += games
            if games_so_far >= rank:
                return turns
        return 0
