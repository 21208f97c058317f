"""The batches of a sweep set side by side, as its table and its chart both show them."""

from collections import defaultdict

from snap_threads.batch.results import BatchResult
from snap_threads.cli.batches import report, verdict
from snap_threads.cli.shared import text
from snap_threads.rules.settings import Player


class Comparison:
    def __init__(self, varied: str, values: list[object], results: list[BatchResult]) -> None:
        self.varied = varied  # in words
        self.values = values
        self.results = results  # one for each value
        self.all_equal = all(map(verdict.has_equal_players, results))  # so wins show only luck
        # What may change from value to value, besides the length of a game: parts and their wholes.
        self.shares = {"Missed": [(result.missed, result.races) for result in results]}
        if any(result.draws for result in results):
            self.shares["Draws"] = [(result.draws, result.games) for result in results]
        if not results[0].ideal:
            self.shares["Upsets"] = [(result.upsets, result.races) for result in results]

    def held_fixed(self) -> str:
        first, *rest = (report.game_facts(r) + report.timing_facts(r) for r in self.results)
        shared = [fact for fact in first if all(fact in facts for facts in rest)]
        ranges = defaultdict(set)
        for player in (player for result in self.results for player in result.settings.players):
            ranges[player.name].add(player.reaction_ms)
        steady = [Player(name, *ms) for name, ms in ranges.items() if len(ms) == 1]
        reactions = f" Reactions: {text.reactions(steady, len(ranges))}." if steady else ""
        return f"Held fixed: {', '.join(shared)}.{reactions}"

    def games(self) -> str:
        first, last = self.results[0].games, self.results[-1].games
        cut_short = f", but {last:,} for the last" if last < first else ""
        return f"{text.count(first, 'game')} for each value{cut_short}."
