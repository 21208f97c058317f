"""Exact chances that follow from some settings. No game consults them."""

import math

from snap_threads.rules.cards import cards_matching
from snap_threads.rules.settings import Range, Settings


def match_rate(settings: Settings) -> float:
    """The chance that two cards from the pack match."""
    card, *others = settings.pack
    matching = cards_matching(card, settings.match)
    return sum(other in matching for other in others) / len(others)


def miss_rate(settings: Settings) -> float:
    """The share of races missed under perfect timing, until a player is out."""
    window_ms = settings.window_in_force_ms
    return math.prod(chance_too_slow(each, window_ms) for each in settings.ranges)


def chance_too_slow(reaction: Range, window_ms: float) -> float:
    if window_ms < reaction.low:
        return 1
    if window_ms >= reaction.high:
        return 0
    return (reaction.high - window_ms) / reaction.width
