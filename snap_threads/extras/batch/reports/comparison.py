"""The batches of a sweep set side by side, for its report and its chart alike."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.reports import verdict
from snap_threads.extras.batch.results import BatchResult
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.settings import Player
from snap_threads.views import facts, text


class Comparison:
    """Every value has a plan. After a stop, only the first few have begun."""

    def __init__(
        self,
        subject: str,
        values: Sequence[Any],
        plans: list[Plan],
        begun: list[BatchResult],
    ) -> None:
        self.subject = subject  # what was varied, in words
        self.begun = begun
        self.was_stopped = begun[-1].interrupted
        self.results = [result for result in begun if result.games]  # one for each row
        self.values = values[: len(self.results)]
        self.labels = [text.label(value) for value in self.values]
        self.has_equal_players = all(map(verdict.has_equal_players, self.results))
        self._has_draws = any(result.draws for result in self.results)
        self._plans = plans
        self._last_label = text.label(values[len(begun) - 1])
        self._last_games = begun[-1].games

    def shares(self, result: BatchResult) -> dict[str, tuple[int, int]]:
        """The shares worth comparing, each as a part and its whole, by heading."""
        shares = {"Missed": (result.missed, result.races)}
        if self._has_draws:
            shares["Draws"] = (result.draws, result.games)
        if not result.ideal:
            shares["Upsets"] = (result.upsets, result.races)
        return shares

    def held_fixed(self) -> list[str]:
        """Sentences that list the settings which every batch shares."""
        first, *others = map(_facts_of, self._plans)
        fixed = [fact for fact in first if all(fact in other for other in others)]
        sentences = [f"Held fixed: {', '.join(fixed)}."]
        if reactions := self._fixed_reactions():
            sentences.append(f"Reactions: {reactions}.")
        return sentences

    def games_played(self) -> str:
        games_each = self._plans[0].games
        if not self.was_stopped:
            return f"{text.count(games_each, 'game')} for each value."
        played = sum(result.games for result in self.results)
        planned = games_each * len(self._plans)
        last_games = f"{self._last_games:,} of its {text.count(games_each, 'game')}"
        return (
            f"Stopped after {played:,} of {planned:,} games."
            f" The value {self._last_label} was cut short, at {last_games}."
        )

    def repeats_its_deals(self) -> bool:
        """Compare real deals, rather than list the settings that can change one."""
        if self.was_stopped:  # the last value missed some of the deals
            return False
        deals = {shuffle_and_deal(result.settings).hands for result in self.results}
        return len(self.results) > 1 and len(deals) == 1

    def _fixed_reactions(self) -> str:
        """Describe the players whose range is the same in every batch they are in."""
        ranges_by_name = defaultdict(set)
        for plan in self._plans:
            for player in plan.settings.players:
                ranges_by_name[player.name].add(player.reaction_ms)
        steady = [
            Player(name, *own_ranges)
            for name, own_ranges in ranges_by_name.items()
            if len(own_ranges) == 1
        ]
        ranges = {each for plan in self._plans for each in plan.settings.ranges}
        return facts.reactions(steady, all_share_one=len(ranges) == 1)


def _facts_of(plan: Plan) -> list[str]:
    return facts.of_game(plan.settings) + facts.of_timing(plan.settings, plan.ideal)
