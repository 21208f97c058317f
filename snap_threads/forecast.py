"""What to expect from some settings. For advice and planning only: no game consults it."""

import math
from collections.abc import Sequence
from itertools import permutations

from snap_threads.rules.cards import DECK, cards_matching
from snap_threads.rules.settings import Range, Settings

# Roughly, in seconds of computing. They only size tasks, and tell a long game from a short one.
IDEAL_TURN = 5e-6
THREADED_TURN = 17e-6
WAKING_A_THREAD = 120e-6  # in a race


def miss_rate(settings: Settings) -> float:
    """The exact share of races missed under perfect timing, while every player is in."""
    return silence(settings.ranges, settings.window_ms)


def silence(ranges: Sequence[Range], ms: float) -> float:
    """The chance that a delay from each of these ranges is longer than this."""
    return math.prod(
        1 if ms < low else 0 if ms >= high else (high - ms) / (high - low)
        for low, high in ranges
    )


def match_rate(settings: Settings) -> float:
    """The exact chance that two cards from these decks match."""
    matching = len(cards_matching(DECK[0], settings.match)) * settings.decks
    return (matching - 1) / (settings.cards - 1)


def turns(settings: Settings) -> float:
    """Roughly how long a game is. The constants are fitted to perfect-timing games."""
    # Between equals the hands make a random walk, in steps of one race's winnings.
    snaps_per_turn = match_rate(settings) * (1 - miss_rate(settings))
    walk = settings.cards**2 * snaps_per_turn / 3 * math.log2(len(settings.players))
    # A quicker player gains steadily instead.
    lead = _lead(settings)
    drift = settings.cards / lead if lead else math.inf
    length = max(settings.cards, min(walk, drift))
    return min(length, (settings.max_cards or math.inf) * len(settings.players))


def races_per_turn(settings: Settings) -> float:
    """Roughly. More players show more stacks to match."""
    return match_rate(settings) * math.sqrt(math.log2(len(settings.players)))


def threaded_seconds(settings: Settings, speed: float) -> float:
    race_ms = min(
        settings.window_ms, *(sum(each) / 2 for each in settings.ranges)
    )  # or less
    race = race_ms / 1000 / speed + (len(settings.players) + 1) * WAKING_A_THREAD
    return turns(settings) * (THREADED_TURN + races_per_turn(settings) * race)


def _lead(settings: Settings) -> float:
    """From 0, if the two quickest players snap equally often, to 1, if one takes every snap."""
    first, second = (
        sum(silence([rival], ms) for ms in _across(own) if ms <= settings.window_ms)
        for own, rival in permutations(sorted(settings.ranges, key=sum)[:2])
    )
    return abs(first - second) / (first + second or 1)


def _across(span: Range) -> list[float]:
    return [
        span.low + (span.high - span.low) * (step + 0.5) / 100 for step in range(100)
    ]
