"""The state of one game and the moves that change it."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from snap_threads.rules.cards import Card, matching_stacks
from snap_threads.rules.chance import draw_delay
from snap_threads.rules.events import (
    Dealt,
    Delays,
    Ending,
    Listener,
    Out,
    Placed,
    Race,
    Result,
    Standing,
)
from snap_threads.rules.settings import Settings


class IllegalMoveError(ValueError):
    """The rules do not allow that move now. The game is left as it was."""


@dataclass
class Seat:
    """One player's cards and counts."""

    hand: deque[Card] = field(default_factory=deque)  # face down, top card first
    stack: list[Card] = field(default_factory=list)  # face up, oldest card first
    placed: int = 0
    snaps: int = 0

    def standing(self, name: str) -> Standing:
        return Standing(name, len(self.hand), len(self.stack), self.placed, self.snaps)


class Game:
    """The one copy of the rules, for threaded games, perfectly timed ones and replays.

    After `deal`, each turn is a `place`, and then a `settle` if the card opened a race.
    The turn passes on by itself. Who wins a race is all that a game has to be told.
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.listener: Listener | None = None  # is told each Placed, Race and Out
        self.dealt: Dealt | None = None
        self.seats = [Seat() for _ in settings.players]
        self.tops: list[Card | None] = [None] * len(self.seats)  # of each stack
        self.still_in = deque(settings.turn_order)  # the next to play is first
        self.at_stake: tuple[int, ...] = ()  # the stacks in the open race, if any
        self.ending: Ending | None = None
        self.turn = self.races = self.missed = self.upsets = 0

    def deal(self, dealt: Dealt) -> None:
        if self.dealt:
            raise IllegalMoveError("the cards are already dealt")
        self.dealt = dealt
        for seat, hand in zip(self.seats, dealt.hands, strict=True):
            seat.hand.extend(hand)

    def place(self) -> Card:
        """Move a card from hand to stack. If it matches another stack, a race opens."""
        if not self.dealt:
            raise IllegalMoveError("the cards are not dealt yet")
        if self.at_stake:
            raise IllegalMoveError("a race is open")
        if self.ending:
            raise IllegalMoveError("the game is over")

        seat = self.still_in[0]
        placer = self.seats[seat]
        card = placer.hand.popleft()
        self.tops[seat] = card
        placer.stack.append(card)
        placer.placed += 1
        self.turn += 1
        self.at_stake = matching_stacks(card, self.tops, self.settings.match)
        if self.listener:
            self.listener(Placed(self.turn, seat, card, self.at_stake))
        if not self.at_stake:
            self._end_turn()
        return card

    def settle(
        self, winner: int | None, at_ms: float | None, drawn_ms: Delays | None = None
    ) -> None:
        """Close the open race. The winner takes its stacks. In a miss they stay.

        `at_ms` is when it ended, and `drawn_ms` holds the players' delays. Both are
        only reported. Delays that are not given are worked out from the seed.
        """
        if not self.at_stake:
            raise IllegalMoveError("no race is open")
        if winner is not None and winner not in self.still_in:
            raise IllegalMoveError(f"seat {winner} is not in the game")

        self._count_and_report(winner, at_ms, drawn_ms)  # before the cards move
        if winner is not None:
            self._give_stacks_to(winner)
        self.at_stake = ()
        self._end_turn()

    def result(self) -> Result:
        """How things stand. If the game is over, the largest hands have won."""
        players = tuple(
            seat.standing(player.name)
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
            discarded=len(self.dealt.discarded) if self.dealt else 0,
            players=players,
        )

    def _give_stacks_to(self, winner: int) -> None:
        for seat in self.at_stake:
            self.seats[winner].hand.extend(self.seats[seat].stack)
            self.seats[seat].stack.clear()
            self.tops[seat] = None
        self.seats[winner].snaps += 1

    def _end_turn(self) -> None:
        """Pass the turn on. A placer with no cards is out, and the game may end."""
        seat = self.still_in.popleft()
        if self.seats[seat].hand:
            self.still_in.append(seat)
        elif self.listener:
            self.listener(Out(self.turn, seat))

        if len(self.still_in) == 1:
            self.ending = "last-player"
        # The next player has placed the fewest. If they are at the limit, everyone is.
        elif self.seats[self.still_in[0]].placed == self.settings.max_cards:
            self.ending = "card-limit"

    # Counting and reporting races. Nothing below here moves a card.

    def _count_and_report(
        self, winner: int | None, at_ms: float | None, drawn_ms: Delays | None
    ) -> None:
        """Count the open race, see if it was an upset, and tell the listener.

        `at_ms` is None only for a miss in an older recording.
        """
        drawn_ms = drawn_ms or self.delays()
        missed = winner is None
        upset = winner not in self.perfect_winners(drawn_ms)
        self.races += 1
        self.missed += missed
        self.upsets += upset
        if self.listener:
            stacks = [self.seats[seat].stack for seat in self.at_stake]
            race = Race(
                turn=self.turn,
                stacks=self.at_stake,
                tops=tuple(stack[-1] for stack in stacks),
                winner=winner,
                cards=0 if missed else sum(len(stack) for stack in stacks),
                called_ms=None if missed else at_ms,
                drawn_ms=drawn_ms,
                upset=upset,
                missed_ms=at_ms if missed else None,
            )
            self.listener(race)

    def delays(self) -> Delays:
        """How long each player takes to call in the open race."""
        delays: list[float | None] = [None] * len(self.seats)
        for seat in self.still_in:
            delays[seat] = draw_delay(self.settings, seat, self.races)
        return tuple(delays)

    def perfect_winners(self, drawn_ms: Delays) -> Sequence[int | None]:
        """Each `winner` that perfect timing allows: the quickest, or None if missed."""
        delays = [delay for delay in drawn_ms if delay is not None]
        due_ms = min(self.settings.window_in_force_ms, *delays)
        quickest = [seat for seat, delay in enumerate(drawn_ms) if delay == due_ms]
        return quickest or [None]
