"""The batches of a sweep set side by side, as its table and its chart both show them."""

from collections import defaultdict
from typing import NamedTuple

from snap_threads.batch.results import BatchResult, Score
from snap_threads.cli.batches import report, verdict
from snap_threads.cli.shared import text
from snap_threads.intervals import wilson_interval
from snap_threads.rules.settings import Player, Range

MOST_PLAYERS_APART = 4  # any more, and equals are shown as one


class Rate(NamedTuple):
    share: float
    interval: tuple[float, float]
    ideal_share: float


class Comparison:
    def __init__(self, varied: str, values: list[object], results: list[BatchResult]) -> None:
        self.varied = varied  # in words
        self.values = values
        self.results = results  # one for each value
        self.all_equal = all(map(verdict.has_equal_players, results))
        # What may change from value to value, besides the length of a game: parts and their wholes.
        self.shares = {"Missed": [(result.missed, result.races) for result in results]}
        if any(result.draws for result in results):
            self.shares["Draws"] = [(result.draws, result.games) for result in results]
        if not results[0].ideal:
            self.shares["Upsets"] = [(result.upsets, result.races) for result in results]

        self._ranges: dict[str, list[Range]] = defaultdict(list)  # by name, in each batch
        for result in results:
            for player in result.settings.players:
                self._ranges[player.name].append(player.reaction_ms)
        groups = defaultdict(list)
        for name, ranges in self._ranges.items():
            groups[frozenset(ranges) if len(self._ranges) > MOST_PLAYERS_APART else name].append(
                name
            )
        self._groups = list(groups.values())

    def rates(self, result: BatchResult) -> dict[str, Rate]:
        """Each player's or group's share of a batch. Among equals that would show only luck."""
        rates = {}
        for names in self._groups if result.games and not self.all_equal else []:
            if scores := [score for score in result.players if score.name in names]:
                who = text.printable(names[0]) + (" or any equal" if names[1:] else "")
                rates[who] = _rate_of_one(scores, result.games)
        return rates

    def held_fixed(self) -> str:
        first, *rest = (report.game_facts(r) + report.timing_facts(r) for r in self.results)
        shared = [fact for fact in first if all(fact in facts for facts in rest)]
        steady = [Player(name, ms[0]) for name, ms in self._ranges.items() if len(set(ms)) == 1]
        reactions = f" Reactions: {text.reactions(steady, len(self._ranges))}." if steady else ""
        return f"Held fixed: {', '.join(shared)}.{reactions}"

    def games(self) -> str:
        first, last = self.results[0].games, self.results[-1].games
        cut_short = f", but {last:,} for the last" if last < first else ""
        return f"{text.count(first, 'game')} for each value{cut_short}."


def _rate_of_one(scores: list[Score], games: int) -> Rate:
    wins, ideal_wins = sum(s.wins for s in scores), sum(s.ideal_wins for s in scores)
    low, high = wilson_interval(wins, games)
    among = len(scores)
    return Rate(wins / games / among, (low / among, high / among), ideal_wins / games / among)
