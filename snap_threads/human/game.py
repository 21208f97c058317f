"""The rules for a human, who unlike a computer can call when there is no match."""

from typing import Literal

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, Delays, FailedCall, Ruling
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings

HUMAN = 0  # their seat
SAME_CALL_MS = (
    1_000  # pressing twice is one call, but holding the key for longer is not
)


class HumanGame(Game):
    """Whoever makes a wrong call sits out the next race. A late call costs nothing."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._must_sit_out = False  # the next race
        # About the card last placed:
        self._may_call = self.matched = self._sitting_out = False
        self._called_ms: float | None = None

    def place(self) -> Card:
        self._may_call, self._called_ms = HUMAN in self.still_in, None
        card = super().place()
        self.matched = bool(self.at_stake)
        if self.matched:
            self._sitting_out, self._must_sit_out = self._must_sit_out, False
        return card

    def judge(self, called_ms: float) -> Ruling | Literal["won", "ignored"]:
        """What a call by the human would come to. Asking changes nothing."""
        if not self._may_call:
            return "ignored"
        if not self.matched:
            return "wrong"
        if self._called_ms is not None:
            return "wrong" if called_ms > self._called_ms + SAME_CALL_MS else "ignored"
        if self._sitting_out:
            return "sitting-out"
        return "won" if self.at_stake else "late"

    def call(self, called_ms: float, drawn_ms: Delays) -> None:
        """Act on a call by the human. The delays are those of the race, should it win."""
        ruling = self.judge(called_ms)
        if ruling == "ignored":
            return
        self._called_ms = called_ms
        if ruling == "wrong":
            self._must_sit_out, self._may_call = True, False
        if ruling == "won":
            self.settle(HUMAN, called_ms, drawn_ms)
        elif self.listener:
            self.listener(FailedCall(self.turn, HUMAN, called_ms, ruling))

    def delays(self) -> Delays:
        return (None, *super().delays()[1:])

    def perfect_winners(self, drawn_ms: Delays) -> list[int | None]:
        """A human has no delay to be measured against, so their win is never an upset."""
        return [HUMAN, *super().perfect_winners(drawn_ms)]


def game_for(dealt: Dealt) -> Game:
    """The game that this deal begins, with its cards dealt."""
    game = HumanGame(dealt.settings) if dealt.human else Game(dealt.settings)
    game.deal(dealt)
    return game
