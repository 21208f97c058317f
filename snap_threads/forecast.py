"""What to expect from some settings. For advice and planning: no game consults it."""

import math
from collections.abc import Sequence

from snap_threads.rules.cards import cards_matching
from snap_threads.rules.settings import Range, Settings

# Seconds of computing, timed on one machine. They tell a long game from a short one.
IDEAL_TURN = 5e-6
THREADED_TURN = 17e-6
WAKING_A_THREAD = 120e-6  # in a race

# Fitted to games under perfect timing. tests/test_forecast.py holds it to them.
WALK_FACTOR = 1 / 3
SAMPLES_PER_RANGE = 100  # enough to give a player's share of snaps to a point


def miss_rate(settings: Settings) -> float:
    """The exact share of races missed under perfect timing, while everyone is in."""
    return chance_of_no_call(settings.ranges, settings.window_ms)


def chance_of_no_call(ranges: Sequence[Range], by_ms: float) -> float:
    return math.prod(_chance_of_longer(reaction, by_ms) for reaction in ranges)


def match_rate(settings: Settings) -> float:
    """The exact chance that two cards from the pack match."""
    card, *others = settings.pack
    matching = cards_matching(card, settings.match)
    return sum(other in matching for other in others) / len(others)


def turns(settings: Settings) -> float:
    """Roughly how long a game is."""
    unlimited = min(_turns_by_luck(settings), _turns_by_skill(settings))
    unlimited = max(unlimited, settings.cards)  # games seldom end much sooner
    if settings.max_cards is None:
        return unlimited
    return min(unlimited, settings.max_cards * len(settings.players))


def races_per_turn(settings: Settings) -> float:
    """Roughly. More players show more stacks to match, by a factor that is fitted."""
    more_stacks = math.sqrt(math.log2(len(settings.players)))
    return match_rate(settings) * more_stacks


def threaded_seconds(settings: Settings, speed: float) -> float:
    """Roughly how long a game takes on threads."""
    mean_delays_ms = [(low + high) / 2 for low, high in settings.ranges]
    race_ms = min(settings.window_ms, min(mean_delays_ms))
    threads = len(settings.players) + 1
    race_seconds = race_ms / 1000 / speed + threads * WAKING_A_THREAD
    turn_seconds = THREADED_TURN + races_per_turn(settings) * race_seconds
    return turns(settings) * turn_seconds


def _chance_of_longer(reaction: Range, than_ms: float) -> float:
    if than_ms < reaction.low:
        return 1
    if than_ms >= reaction.high:
        return 0
    return (reaction.high - than_ms) / (reaction.high - reaction.low)


def _turns_by_luck(settings: Settings) -> float:
    """Between equals the hands make a random walk, in steps of one race's winnings."""
    snaps_per_turn = match_rate(settings) * (1 - miss_rate(settings))
    between_two = WALK_FACTOR * settings.cards**2 * snaps_per_turn
    return between_two * math.log2(len(settings.players))


def _turns_by_skill(settings: Settings) -> float:
    """A quicker player gains steadily, by their lead over the next quickest."""
    first, second, *_ = sorted(settings.ranges, key=sum)
    first_share = _share_of_races(first, second, settings.window_ms)
    second_share = _share_of_races(second, first, settings.window_ms)
    if first_share == second_share:
        return math.inf
    lead = abs(first_share - second_share) / (first_share + second_share)
    return settings.cards / lead


def _share_of_races(own: Range, rival: Range, window_ms: float) -> float:
    """The share that a player would win against this one rival."""
    step_ms = (own.high - own.low) / SAMPLES_PER_RANGE
    delays = [own.low + (step + 0.5) * step_ms for step in range(SAMPLES_PER_RANGE)]
    wins = sum(_chance_of_longer(rival, ms) for ms in delays if ms <= window_ms)
    return wins / SAMPLES_PER_RANGE
