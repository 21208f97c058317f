"""The rules for a human, who unlike a computer can call when there is no match."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from snap_threads.rules.cards import Card, matching_stacks
from snap_threads.rules.events import Dealt, Delays, FailedCall, Ruling
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings

HUMAN = 0  # their seat
SAME_CALL_MS = 1_000  # pressing twice is one call, but holding the key longer is not
# Past the window: time to read the outcome, and to be heard calling late.
AFTER_RACE_MS = 1_500


@dataclass
class LastCard:
    """How the human stands towards the card last placed."""

    may_call: bool  # not if they were out before it, or have called wrongly on it
    opened_race: bool = False
    sitting_out: bool = False  # of that race
    called_ms: float | None = None


class HumanGame(Game):
    """Whoever makes a wrong call sits out the next race. A late call costs nothing."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.last_card = LastCard(may_call=False)
        self._human_is_playing = True  # until the card after their last
        self._must_sit_out_next_race = False

    def place(self) -> Card:
        human_was_in = HUMAN in self.still_in
        card = super().place()
        self._human_is_playing = human_was_in
        self.last_card = LastCard(may_call=human_was_in)
        if self.at_stake:
            self.last_card.opened_race = True
            self.last_card.sitting_out = self._must_sit_out_next_race
            self._must_sit_out_next_race = False
        return card

    def pause_ms(self) -> float:
        """Every card stands for the window, so that none gives a match away."""
        if not self._human_is_playing:
            return 0
        has_outcome = self.last_card.opened_race or HUMAN not in self.still_in
        return self.settings.window_in_force_ms + (AFTER_RACE_MS if has_outcome else 0)

    def judge(self, called_ms: float) -> Ruling | Literal["won", "ignored"]:
        """What a call by the human would come to. Asking changes nothing."""
        card = self.last_card
        if not card.may_call:
            return "ignored"
        if not card.opened_race:
            return "wrong"
        if card.called_ms is not None:
            is_same_call = called_ms <= card.called_ms + SAME_CALL_MS
            return "ignored" if is_same_call else "wrong"
        if card.sitting_out:
            return "sitting-out"
        return "won" if self.at_stake else "late"

    def call(self, called_ms: float, drawn_ms: Delays | None = None) -> None:
        """Act on a call by the human. A replay gives the delays that were recorded."""
        ruling = self.judge(called_ms)
        if ruling == "ignored":
            return
        self.last_card.called_ms = called_ms
        if ruling == "wrong":
            self.last_card.may_call = False
            self._must_sit_out_next_race = True
        if ruling == "won":
            self.settle(HUMAN, called_ms, drawn_ms)
        elif self.listener:
            old_pair = self._shows_old_pair()
            self.listener(FailedCall(self.turn, HUMAN, called_ms, ruling, old_pair))

    def delays(self) -> Delays:
        delays = list(super().delays())
        delays[HUMAN] = None
        return tuple(delays)

    def perfect_winners(self, drawn_ms: Delays) -> Sequence[int | None]:
        """A human has no delay to be measured against, so their win is no upset."""
        return [HUMAN, *super().perfect_winners(drawn_ms)]

    def _shows_old_pair(self) -> bool:
        """The pair of this card's own race, or one that an earlier miss left."""
        if self.at_stake:
            return False
        tops = [top for top in self.tops if top]
        has_pair = any(matching_stacks(top, tops, self.settings.match) for top in tops)
        return self.last_card.opened_race or has_pair


def game_for(dealt: Dealt) -> Game:
    """The game that this deal begins, with its cards dealt."""
    game = HumanGame(dealt.settings) if dealt.human else Game(dealt.settings)
    game.deal(dealt)
    return game
