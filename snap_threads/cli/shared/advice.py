"""Checks for games that will not be what the user hopes for."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from snap_threads import forecast
from snap_threads.cli.shared import text
from snap_threads.cli.shared.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    REACTION,
    SPEED,
    WINDOW,
)
from snap_threads.cli.shared.warning import Advice, Remedy, warn
from snap_threads.intervals import wilson_interval
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Player, Range, Settings
from snap_threads.threads.speed import REAL_TIME

# As shares of races
USUAL_MISSES = 0.063  # just over the default game's 6.25%
MANY_MISSES = 0.25  # four times that
MANY_UPSETS = 0.05  # about twice what an automatic speed leaves

FEWEST_UPSETS = 5  # any fewer are better told by their count than as a share
FEWEST_RACES = 50  # in fewer, one stall of the machine could make many upsets
LONG_GAME_MINUTES = 2
SHORT_GAME_CARDS = 100
WINDOW_STEP_MS = 10  # so that an advised window is a round number
DEAD_HEAT_MS = 0.01  # a delay must beat an advised window by this, and not tie with it


def warn_about_settings(settings: Settings, window_chosen: bool) -> None:
    warn(about_matches(settings))
    warn(about_ties(settings))
    warn(about_window(settings, window_chosen))


def about_matches(settings: Settings) -> Advice | None:
    if forecast.match_rate(settings) > 0:
        return None
    remedies = [Remedy(DECKS, "--decks 2"), Remedy(MATCH, "--match either")]
    return Advice("one deck has no match on both", remedies)


def about_ties(settings: Settings) -> Advice | None:
    fixed_delays = Counter(low for low, high in settings.ranges if low == high)
    if all(players == 1 for players in fixed_delays.values()):
        return None
    remedy = Remedy(REACTION, "a range, such as --reaction 250-400")
    return Advice("equal fixed delays make ties", [remedy])


def about_window(settings: Settings, chosen: bool) -> Advice | None:
    """That it is too short. Whoever has `chosen` it may well want the misses."""
    problems = []
    if _too_slow(settings):
        problems.append(_who_cannot_beat_window(settings))
    if not chosen and forecast.miss_rate(settings) > MANY_MISSES:
        problems.append(_how_many_missed(settings))
    if not problems:
        return None
    remedy = Remedy(WINDOW, f"--window {fair_window(settings)}")
    return Advice(", and ".join(problems), [remedy])


def about_length(settings: Settings, seconds: float) -> Advice | None:
    minutes = round(seconds / 60)
    if minutes < LONG_GAME_MINUTES:
        return None
    if settings.max_cards and settings.max_cards <= SHORT_GAME_CARDS:
        remedy = Remedy(SPEED, "a higher --speed")
    else:
        remedy = Remedy(MAX_CARDS, f"--max-cards {SHORT_GAME_CARDS}")
    return Advice(f"such a game takes about {minutes:,} minutes", [remedy])


def about_speed(upsets: int, races: int, speed: float) -> Advice | None:
    """In real time, many upsets are no fault: they are what close ranges make."""
    if speed <= REAL_TIME or not _surely_many(upsets, races) or races < FEWEST_RACES:
        return None
    share = text.percent(upsets / races, decimals=0)
    remedy = Remedy(SPEED, f"a --speed below {text.label(speed)}")
    return Advice(f"{share} of races were upsets", [remedy])


def contention(upsets: int, races: int) -> str | None:
    """A sentence for the report, if the threads had much say."""
    if not _surely_many(upsets, races):
        return None
    share = text.percent(upsets / races, decimals=0)
    return f"The threads, and not the delays, decided {share} of races."


def fair_window(settings: Settings) -> int:
    """One that leaves the usual share of misses, and that every player can beat."""
    windows = [_window_for(settings.ranges)]
    for player in _too_slow(settings):
        against_an_equal = [player.reaction_ms, player.reaction_ms]
        windows.append(_window_for(against_an_equal))
    return max(windows)


def _surely_many(upsets: int, races: int) -> bool:
    at_least, _ = wilson_interval(upsets, races)
    return upsets >= FEWEST_UPSETS and at_least > MANY_UPSETS


def _too_slow(settings: Settings) -> list[Player]:
    """The players who could never call within the window."""
    return [
        player
        for player in settings.players
        if forecast.chance_of_no_call([player.reaction_ms], settings.window_ms) == 1
    ]


def _who_cannot_beat_window(settings: Settings) -> str:
    names = [player.name for player in _too_slow(settings)]
    window = f"the {text.label(settings.window_ms)} ms window"
    if len(names) == len(settings.players):
        return f"nobody can beat {window}"
    return f"{text.names(names)} cannot beat {window}"


def _how_many_missed(settings: Settings) -> str:
    miss_rate = forecast.miss_rate(settings)
    share = text.percent(miss_rate, decimals=0)
    if len(settings.players) > 2 and miss_rate < 1:  # it rises as players go out
        share += " or more"
    return f"{share} of races would be missed"


def _window_for(ranges: Sequence[Range]) -> int:
    """The shortest that leaves these players the usual misses, or else the longest."""

    def is_enough(window_ms: int) -> bool:
        miss_rate = forecast.chance_of_no_call(ranges, window_ms - DEAD_HEAT_MS)
        return miss_rate <= USUAL_MISSES

    windows = range(0, LONGEST_WAIT_MS, WINDOW_STEP_MS)
    steps_to_first_enough = bisect_left(windows, True, key=is_enough)
    return steps_to_first_enough * WINDOW_STEP_MS
