"""The batches of a sweep set side by side, as its table and its chart both show them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from snap_threads.batch.results import BatchResult
from snap_threads.cli.batches import report
from snap_threads.cli.shared import text
from snap_threads.intervals import wilson_interval
from snap_threads.rules.settings import Player, Range

MOST_PLAYERS_APART = 4  # any more, and equals are shown as one
DRAWS = "(draws)"

Value = float | str | Range | None  # of the setting that is varied


class Rate(NamedTuple):
    share: float
    interval: tuple[float, float]
    ideal_share: float


@dataclass(frozen=True)
class Comparison:
    varied: str  # in words
    values: list[Value]
    results: list[BatchResult]  # one for each value

    def rates(self, result: BatchResult) -> list[tuple[str, Rate]]:
        """Each player's or group's share of one batch, and then the draws if any batch has some."""
        rates = []
        for names in self._groups():
            who = text.printable(names[0]) + (" or any equal" if names[1:] else "")
            if scores := [score for score in result.players if score.name in names]:
                wins, ideal_wins = sum(s.wins for s in scores), sum(s.ideal_wins for s in scores)
                rates.append((who, _rate(wins, ideal_wins, result.games, among=len(scores))))
        if any(batch.draws for batch in self.results):
            ideal_draws = result.games - sum(score.ideal_wins for score in result.players)
            rates.append((DRAWS, _rate(result.draws, ideal_draws, result.games, among=1)))
        return rates

    def held_fixed(self) -> str:
        first, *rest = (text.game_facts(r.settings) + report.timing_facts(r) for r in self.results)
        shared = [fact for fact in first if all(fact in facts for facts in rest)]
        steady = [Player(name, *ms) for name, ms in self._ranges.items() if len(ms) == 1]
        reactions = f" Reactions: {text.reactions(steady, len(self._ranges))}." if steady else ""
        return f"Held fixed: {', '.join(shared)}.{reactions}"

    def games(self) -> str:
        first, last = self.results[0].games, self.results[-1].games
        cut_short = f", but {last:,} for the last" if last < first else ""
        return f"{text.count(first, 'game')} for each value{cut_short}"

    @cached_property
    def _ranges(self) -> dict[str, frozenset[Range]]:
        """Every range that each player has in the sweep."""
        ranges: dict[str, frozenset[Range]] = defaultdict(frozenset)
        for result in self.results:
            for player in result.settings.players:
                ranges[player.name] |= {player.reaction_ms}
        return ranges

    def _groups(self) -> list[list[str]]:
        groups = defaultdict(list)
        for name, ranges in self._ranges.items():
            groups[ranges if len(self._ranges) > MOST_PLAYERS_APART else name].append(name)
        return list(groups.values())


def _rate(wins: int, ideal_wins: int, games: int, among: int) -> Rate:
    low, high = wilson_interval(wins, games)
    chances = max(games, 1) * among
    return Rate(wins / chances, (low / among, high / among), ideal_wins / chances)
