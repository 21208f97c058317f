"""The batches of a sweep set side by side, for its report and its chart alike."""

from collections import defaultdict

from snap_threads.batch.results import BatchResult
from snap_threads.cli.many_games import batch_facts, verdict
from snap_threads.cli.many_games.sweep import Sweep
from snap_threads.cli.shared import facts, text
from snap_threads.rules.settings import Player


class Comparison:
    def __init__(self, sweep: Sweep, results: list[BatchResult]) -> None:
        self.sweep = sweep.cut_to(len(results))  # a stop leaves some values unplayed
        self.results = results  # one for each value
        self.has_equal_players = all(map(verdict.has_equal_players, results))
        self._has_draws = any(result.draws for result in results)

    def shares(self, result: BatchResult) -> dict[str, tuple[int, int]]:
        """The shares worth comparing, each as a part and its whole, by heading."""
        shares = {"Missed": (result.missed, result.races)}
        if self._has_draws:
            shares["Draws"] = (result.draws, result.games)
        if not result.ideal:
            shares["Upsets"] = (result.upsets, result.races)
        return shares

    def held_fixed(self) -> str:
        first = self.results[0]
        every_fact = batch_facts.of_game(first) | batch_facts.of_timing(first)
        fixed = [
            words for flag, words in every_fact.items() if not self.sweep.varies(flag)
        ]
        sentences = f"Held fixed: {', '.join(fixed)}."
        if reactions := self._fixed_reactions():
            sentences += f" Reactions: {reactions}."
        return sentences

    def games_played(self) -> str:
        first, last = self.results[0].games, self.results[-1].games
        each = f"{text.count(first, 'game')} for each value"
        if last < first:
            return f"{each}, but {last:,} for the last."
        return f"{each}."

    def _fixed_reactions(self) -> str:
        """Of the players who keep one range in every batch that they play."""
        ranges_by_name = defaultdict(set)
        for result in self.results:
            for player in result.settings.players:
                ranges_by_name[player.name].add(player.reaction_ms)
        steady = [
            Player(name, ranges.pop())
            for name, ranges in ranges_by_name.items()
            if len(ranges) == 1
        ]
        return facts.reactions(steady, seats=len(ranges_by_name))
