"""What a game tells: Dealt, then each turn's Placed, Race and Out, and last the Result.

A human can add a FailedCall. Seats count from 0, turns from 1, and times are on the
game's clock.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from snap_threads.rules.cards import Card
from snap_threads.rules.settings import Settings

# By seat. None for a player who is out, or is a human.
Delays = tuple[float | None, ...]
Ending = Literal["last-player", "card-limit", "interrupted"]
Ruling = Literal["late", "wrong", "sitting-out"]


@dataclass(frozen=True)
class Dealt:
    """The cards are shared out."""

    settings: Settings
    hands: tuple[tuple[Card, ...], ...]  # by seat, top card first
    discarded: tuple[Card, ...]
    human: bool = False  # a human has the first seat


@dataclass(frozen=True)
class Placed:
    """A card is turned onto its player's stack."""

    turn: int
    seat: int
    card: Card
    stacks: tuple[int, ...]  # the seats whose stacks now match; empty if no race opened


@dataclass(frozen=True)
class Race:
    """A match is snapped, or missed."""

    turn: int
    stacks: tuple[int, ...]
    tops: tuple[Card, ...]  # the cards that matched, one for each of `stacks`
    winner: int | None  # None in a miss
    cards: int  # how many were won
    called_ms: float | None  # when the winning call reached the table
    drawn_ms: Delays
    upset: bool  # perfect timing would have ended it differently
    missed_ms: float | None = None  # when the referee got the lock, in a miss

    @property
    def lock_won_ms(self) -> float | None:
        """None only for a miss in an older recording."""
        return self.missed_ms if self.winner is None else self.called_ms


@dataclass(frozen=True)
class FailedCall:
    """A human calls, and wins nothing."""

    turn: int
    seat: int
    called_ms: float
    ruling: Ruling
    old_pair: bool  # a match was showing, but its race was over


@dataclass(frozen=True)
class Out:
    """A player has no cards left."""

    turn: int
    seat: int


@dataclass(frozen=True)
class Standing:
    """One player's counts at the end."""

    name: str
    hand: int
    stack: int
    placed: int
    snaps: int


@dataclass(frozen=True)
class Result:
    """How a game ended, or where it stood when it was stopped."""

    settings: Settings
    ending: Ending
    winners: tuple[str, ...]  # several in a draw, none if interrupted
    turns: int
    races: int
    missed: int
    upsets: int
    discarded: int
    players: tuple[Standing, ...]


Event = Dealt | Placed | Race | FailedCall | Out | Result
Listener = Callable[[Event], object]


def ignore(event: Event) -> None:
    """The listener for a game that nobody follows."""


def together(*listeners: Listener) -> Listener:
    """One listener that tells each of these in turn."""

    def tell_each(event: Event) -> None:
        for listener in listeners:
            listener(event)

    return tell_each
