"""The state of one game and the moves that change it.

After the deal, each turn is `place`, then `settle` if that opened a race, then `end_turn`.
"""

from collections import deque
from dataclasses import dataclass, field

from snap_threads.rules.cards import Card, matching_stacks
from snap_threads.rules.chance import draw_delay
from snap_threads.rules.events import Dealt, Delays, Ending, Out, Placed, Race, Result, Standing
from snap_threads.rules.settings import Settings


@dataclass
class Seat:
    hand: deque[Card] = field(default_factory=deque)  # face down, top card first
    stack: list[Card] = field(default_factory=list)  # face up, oldest card first
    placed: int = 0
    snaps: int = 0


class Game:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.seats = [Seat() for _ in settings.players]
        self.still_in = deque(settings.turn_order)  # from the seat whose turn it is
        self.at_stake: tuple[int, ...] = ()  # the stacks in the open race, if there is one
        self.ending: Ending | None = None
        self.turn = self.races = self.missed = self.upsets = self.discarded = 0

    def tops(self) -> list[Card | None]:
        return [seat.stack[-1] if seat.stack else None for seat in self.seats]

    def delays(self) -> Delays:
        """How long each player takes to call in the open race."""
        return tuple(
            draw_delay(self.settings, seat, self.races) if seat in self.still_in else None
            for seat in range(len(self.seats))
        )

    def deal(self, dealt: Dealt) -> None:
        for seat, hand in zip(self.seats, dealt.hands, strict=True):
            seat.hand.extend(hand)
        self.discarded = len(dealt.discarded)

    def place(self) -> Placed:
        """Move a card from hand to stack. If it matches another stack, a race opens."""
        placer = self.seats[self.still_in[0]]
        card = placer.hand.popleft()
        placer.stack.append(card)
        placer.placed += 1
        self.turn += 1
        self.at_stake = matching_stacks(card, self.tops(), self.settings.match)
        return Placed(self.turn, self.still_in[0], card, self.at_stake)

    def settle(self, winner: int | None, called_ms: float | None, drawn_ms: Delays) -> Race:
        """Close the open race. The winner takes its stacks; with no winner the cards stay."""
        if not self.at_stake:
            raise ValueError("no race is open")
        if winner is not None and winner not in self.still_in:
            raise ValueError(f"seat {winner} is not in the game")

        stacks, self.at_stake = self.at_stake, ()
        tops = tuple(self.seats[seat].stack[-1] for seat in stacks)
        cards = 0 if winner is None else self._take(winner, stacks)
        upset = winner not in perfect_outcomes(drawn_ms, self.settings.window_ms)
        self.races += 1
        self.missed += winner is None
        self.upsets += upset
        return Race(self.turn, stacks, tops, winner, cards, called_ms, drawn_ms, upset)

    def end_turn(self) -> Out | None:
        """Pass the turn on. A placer with no cards left is out, and the game may end."""
        placer = self.still_in.popleft()
        out = None
        if self.seats[placer].hand:
            self.still_in.append(placer)
        else:
            out = Out(self.turn, placer)

        if len(self.still_in) == 1:
            self.ending = "last-player"
        # Turns go round, so nobody still in has placed fewer cards than the next player.
        elif self.seats[self.still_in[0]].placed == self.settings.max_cards:
            self.ending = "card-limit"
        return out

    def result(self) -> Result:
        """How things stand. However the game ended, the largest hands have won."""
        players = tuple(
            Standing(player.name, len(seat.hand), len(seat.stack), seat.placed, seat.snaps)
            for player, seat in zip(self.settings.players, self.seats, strict=True)
        )
        largest = max(player.hand for player in players)
        leaders = tuple(player.name for player in players if player.hand == largest)
        return Result(
            settings=self.settings,
            ending=self.ending or "interrupted",
            winners=leaders if self.ending else (),
            turns=self.turn,
            races=self.races,
            missed=self.missed,
            upsets=self.upsets,
            discarded=self.discarded,
            players=players,
        )

    def _take(self, winner: int, stacks: tuple[int, ...]) -> int:
        cards = []
        for seat in stacks:
            cards += self.seats[seat].stack
            self.seats[seat].stack.clear()
        self.seats[winner].hand.extend(cards)
        self.seats[winner].snaps += 1
        return len(cards)


def perfect_outcomes(drawn_ms: Delays, window_ms: float) -> list[int | None]:
    """The winners that perfect timing allows: the quickest seats, or None for a miss."""
    shortest = min(delay for delay in drawn_ms if delay is not None)
    if shortest > window_ms:
        return [None]
    return [seat for seat, delay in enumerate(drawn_ms) if delay == shortest]
