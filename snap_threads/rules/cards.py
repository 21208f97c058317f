"""Cards, and what it means for two of them to match."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal, NamedTuple

Card = str  # a rank and then a suit: "QH", "10S"

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


def same_suit(one: Card, other: Card) -> bool:
    return one[-1] == other[-1]


def same_rank(one: Card, other: Card) -> bool:
    return one[:-1] == other[:-1]


def same_suit_and_rank(one: Card, other: Card) -> bool:
    return same_suit(one, other) and same_rank(one, other)


def same_suit_or_rank(one: Card, other: Card) -> bool:
    return same_suit(one, other) or same_rank(one, other)


class Mode(NamedTuple):
    """One way for two cards to match."""

    meaning: str
    matches: Callable[[Card, Card], bool]


Match = Literal["suit", "value", "both", "either"]
MODES: dict[Match, Mode] = {
    "suit": Mode("same suit", same_suit),
    "value": Mode("same rank", same_rank),
    "both": Mode("same suit and same rank", same_suit_and_rank),
    "either": Mode("same suit or same rank", same_suit_or_rank),
}


@cache
def cards_matching(card: Card, match: Match) -> frozenset[Card]:
    """Every card that matches this one, itself included."""
    return frozenset(other for other in DECK if MODES[match].matches(card, other))


def matching_stacks(
    card: Card, tops: Sequence[Card | None], match: Match
) -> tuple[int, ...]:
    """The seats whose stacks a new card puts up for a race, its own included."""
    matching = cards_matching(card, match)
    seats = [seat for seat, top in enumerate(tops) if top in matching]
    return tuple(seats) if len(seats) > 1 else ()
