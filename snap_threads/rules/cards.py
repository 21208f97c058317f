"""Cards, and what it means for two of them to match."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

Card = str  # a rank and then a suit: "QH", "10S"
Match = Literal["suit", "value", "both", "either"]

MEANINGS: dict[Match, str] = {
    "suit": "same suit",
    "value": "same rank",
    "both": "same suit and same rank",
    "either": "same suit or same rank",
}
MATCHES = tuple(MEANINGS)
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)


@cache
def cards_matching(card: Card, match: Match) -> frozenset[Card]:
    """Every card that matches this one, itself included."""
    same_rank = frozenset(card[:-1] + suit for suit in SUITS)
    same_suit = frozenset(rank + card[-1] for rank in RANKS)
    return {
        "suit": same_suit,
        "value": same_rank,
        "both": same_suit & same_rank,
        "either": same_suit | same_rank,
    }[match]


def matching_stacks(
    card: Card, tops: Sequence[Card | None], match: Match
) -> tuple[int, ...]:
    """The seats whose stacks the card just placed puts up for a race, its own included."""
    matching = cards_matching(card, match)
    seats = [seat for seat, top in enumerate(tops) if top in matching]
    return tuple(seats) if len(seats) > 1 else ()
