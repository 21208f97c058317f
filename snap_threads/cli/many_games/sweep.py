"""A sweep: one batch for each value of a setting."""

from typing import Any

from snap_threads.cli.many_games.batch_flags import plan_from
from snap_threads.cli.shared import text
from snap_threads.cli.shared.flags import Flag, Given
from snap_threads.cli.shared.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    PLAYERS,
    REACTION,
    SPEED,
    WINDOW,
)
from snap_threads.cli.shared.readers import NamedSeat
from snap_threads.rules.chance import shuffle_and_deal

# What --vary can vary, and what each is then called
SUBJECTS: dict[Flag[Any], str] = {
    WINDOW: "window in ms",
    PLAYERS: "number of players",
    DECKS: "number of decks",
    MATCH: "kind of match",
    MAX_CARDS: "card limit",
    REACTION: "shared reaction range",
    SPEED: "speed of the clock",
}


class Sweep:
    """`flag` is one of SUBJECTS, or is PLAYER to vary the first player's range."""

    def __init__(self, given: Given, flag: Flag[Any], values: list[Any]) -> None:
        self.given = given
        self.flag = flag
        self.values = values
        self.varies_first_player = flag is PLAYER
        self.has_different_values = len(set(values)) > 1
        self.labels = [text.label(value) for value in values]
        self.plans = [plan_from(self._given_with(value)) for value in values]

    @property
    def subject(self) -> str:
        """What is varied, in words."""
        if self.varies_first_player:
            return text.printable(f"{text.whose(self.first_seat.name)} reaction range")
        return SUBJECTS[self.flag]

    @property
    def first_seat(self) -> NamedSeat:
        named_seats = self.given.all(PLAYER)
        return named_seats[0] if named_seats else PLAYER.default

    def cut_to(self, batches: int) -> "Sweep":
        return Sweep(self.given, self.flag, self.values[:batches])

    def varies(self, flag: Flag[Any]) -> bool:
        return flag is self.flag and self.has_different_values

    def replaces_own_range(self) -> bool:
        return self.varies_first_player and self.first_seat.own_range is not None

    def changes_nothing(self) -> bool:
        return self.has_different_values and len(set(self.plans)) == 1

    def repeats_its_deals(self) -> bool:
        """Told by dealing once for each, so that no new setting can be overlooked."""
        deals = {shuffle_and_deal(plan.settings).hands for plan in self.plans}
        return len(self.plans) > 1 and len(deals) == 1

    def _given_with(self, value: Any) -> Given:
        if not self.varies_first_player:
            return self.given.with_value(self.flag, value)
        first = NamedSeat(self.first_seat.name, own_range=value)
        rivals = self.given.all(PLAYER)[1:]
        return self.given.with_value(PLAYER, first, *rivals)
