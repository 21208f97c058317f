"""The rules for a person, who unlike a computer can call when there is no match."""

from snap_threads.rules.cards import Card
from snap_threads.rules.events import Call, Dealt, Delays, Verdict
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings

PERSON = 0  # their seat
SAME_CALL_MS = 1_000  # pressing twice is one call, but holding the key for longer is not


class GameWithPerson(Game):
    """Whoever makes a wrong call sits out the next race. A late call costs nothing."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._must_sit_out = False  # the next race
        # About the card last placed:
        self._may_call = self.matched = self._sitting_out = False
        self._called_ms: float | None = None

    def place(self) -> Card:
        was_in = PERSON in self.still_in
        card = super().place()
        self._may_call, self.matched, self._called_ms = was_in, bool(self.at_stake), None
        if self.matched:
            self._sitting_out, self._must_sit_out = self._must_sit_out, False
        return card

    def judge_call(self, called_ms: float) -> bool:
        """Whether the person's call wins the open race, which is then for `settle` to close."""
        if not self._may_call:
            return False
        if self.matched and self._called_ms is None:
            self._called_ms = called_ms
            if self.at_stake and not self._sitting_out:
                return True
            self._tell(called_ms, "sitting-out" if self._sitting_out else "late")
        elif self._called_ms is None or called_ms > self._called_ms + SAME_CALL_MS:
            self._must_sit_out, self._may_call = True, False
            self._tell(called_ms, "wrong")
        return False

    def delays(self) -> Delays:
        return (None, *super().delays()[1:])

    def perfect_winners(self, drawn_ms: Delays) -> list[int | None]:
        """A person has no delay to be measured against, so their win is never an upset."""
        return [PERSON, *super().perfect_winners(drawn_ms)]

    def _tell(self, called_ms: float, verdict: Verdict) -> None:
        if self.listener:
            self.listener(Call(self.turn, PERSON, called_ms, verdict))


def game_for(dealt: Dealt) -> Game:
    """The game that this deal begins, with its cards dealt."""
    game = GameWithPerson(dealt.settings) if dealt.human else Game(dealt.settings)
    game.deal(dealt)
    return game
