"""What to expect from some settings. For advice and planning only: no game consults it."""

import math

from snap_threads.rules.cards import DECK, cards_matching
from snap_threads.rules.settings import Settings

# Seconds of computing, measured on the machine of docs/testing.md.
IDEAL_TURN = 5e-6
THREADED_TURN = 22e-6  # with the same turn under perfect timing, as a batch plays both
WAKING_A_THREAD = 120e-6  # in a race


def miss_rate(settings: Settings) -> float:
    """The exact share of races missed under perfect timing, while every player is in."""
    return _chance_of_silence(settings, settings.window_ms)


def match_rate(settings: Settings) -> float:
    """The exact chance that two cards from these decks match."""
    matching = len(cards_matching(DECK[0], settings.match)) * settings.decks
    return (matching - 1) / (settings.cards - 1)


def race_ms(settings: Settings) -> float:
    """How long a race lasts on average."""
    longest = min(settings.window_ms, *(player.reaction_ms[1] for player in settings.players))
    steps = 20
    moments = (longest * (step + 0.5) / steps for step in range(steps))
    return sum(_chance_of_silence(settings, ms) for ms in moments) * longest / steps


def turns(settings: Settings) -> float:
    """Roughly how long a game is. The constants are fitted to perfect-timing games."""
    # Between equals the hands make a random walk, in steps of one race's winnings.
    snaps_per_turn = match_rate(settings) * (1 - miss_rate(settings))
    walk = settings.cards**2 * snaps_per_turn / 3 * math.log2(len(settings.players))
    # A quicker player gains steadily instead.
    lead = _lead(settings)
    drift = settings.cards / lead if lead else math.inf
    length = max(settings.cards, min(walk, drift))
    if settings.max_cards is None:
        return length
    return min(length, settings.max_cards * len(settings.players))


def races(settings: Settings) -> float:
    """Roughly how many races a game has. More players show more stacks to match."""
    return turns(settings) * match_rate(settings) * math.sqrt(math.log2(len(settings.players)))


def seconds(settings: Settings, speed: float | None) -> float:
    """Roughly how much real time a game takes. With no speed, that is under perfect timing."""
    if speed is None:
        return turns(settings) * IDEAL_TURN
    return computing_seconds(settings) + races(settings) * race_ms(settings) / 1000 / speed


def computing_seconds(settings: Settings) -> float:
    """Roughly how long a threaded game keeps a core busy."""
    threads = len(settings.players) + 1
    return turns(settings) * THREADED_TURN + races(settings) * threads * WAKING_A_THREAD


def _chance_of_silence(settings: Settings, ms: float) -> float:
    """The chance that every delay in a race is longer than this."""
    ranges = (player.reaction_ms for player in settings.players)
    return math.prod(
        1 if ms < low else 0 if ms >= high else (high - ms) / (high - low) for low, high in ranges
    )


def _lead(settings: Settings) -> float:
    """From 0, if the two quickest players are level, to 1, if one wins every race."""
    first, second, *_ = sorted((player.reaction_ms for player in settings.players), key=sum)
    gap = sum(second) - sum(first)
    return gap and gap / max(gap, first[1] - first[0], second[1] - second[0])
