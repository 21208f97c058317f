"""All that the seed decides: the deal and the delays."""

import random
from hashlib import blake2b

from snap_threads.rules.events import Dealt
from snap_threads.rules.settings import Settings


def shuffle_and_deal(settings: Settings) -> Dealt:
    cards = list(settings.pack)
    random.Random(settings.seed).shuffle(cards)
    seats = len(settings.players)
    dealt = len(cards) - len(cards) % seats
    hands = tuple(tuple(cards[seat:dealt:seats]) for seat in range(seats))
    return Dealt(settings, hands, discarded=tuple(cards[dealt:]))


def draw_delay(settings: Settings, seat: int, race: int) -> float:
    """A player's delay. It is a hash, so it cannot matter which thread asks first."""
    digest = blake2b(f"{settings.seed} {seat} {race}".encode(), digest_size=6).digest()
    fraction = int.from_bytes(digest) / 2**48
    low, high = settings.players[seat].reaction_ms
    return low + (high - low) * fraction
