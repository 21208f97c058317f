"""Warnings about games that will not be what the user hopes for. Each names a flag to try."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

from snap_threads import forecast
from snap_threads.cli.shared import text
from snap_threads.intervals import wilson_interval
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Player, Range, Settings

USUAL_MISSES, MANY_MISSES = 0.063, 0.25  # the first is the default game's share
MANY_UPSETS = 0.05
FEWEST_RACES = 50  # to blame the speed by


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def about_settings(settings: Settings) -> Iterator[str]:
    if forecast.match_rate(settings) == 0:
        yield "one deck has no match on both; try --decks 2 or --match either"
    if any(
        ms.low == ms.high and settings.ranges.count(ms) > 1 for ms in settings.ranges
    ):
        yield "equal fixed delays make ties; try a range, such as --reaction 250-400"


def about_window(settings: Settings, chosen: bool) -> Iterator[str]:
    """Whoever chose the window may well want the misses."""
    faults = []
    if slow := [player.name for player in _too_slow(settings)]:
        who = (
            "nobody can"
            if len(slow) == len(settings.players)
            else f"{text.names(slow)} cannot"
        )
        faults.append(f"{who} beat the {text.label(settings.window_ms)} ms window")
    if not chosen and (missed := forecast.miss_rate(settings)) > MANY_MISSES:
        more = (
            " or more" if len(settings.players) > 2 and missed < 1 else ""
        )  # as players go out
        faults.append(f"{text.percent(missed, 0)}{more} of races would be missed")
    if faults:
        yield f"{', and '.join(faults)}; try --window {fair_window(settings)}"


def fair_window(settings: Settings) -> int:
    """One that leaves the usual share of misses, and that every player can beat."""
    slow = ([player.reaction_ms] * 2 for player in _too_slow(settings))
    return max(map(_window_for, [settings.ranges, *slow]))


def about_length(seconds: float) -> Iterator[str]:
    if (minutes := round(seconds / 60)) > 1:
        yield f"such a game takes about {minutes:,} minutes; try --max-cards 100"


def about_speed(upsets: int, races: int, speed: float) -> Iterator[str]:
    """In real time, many upsets are no fault: they are what close ranges make."""
    if speed > 1 and races >= FEWEST_RACES and contention(upsets, races):
        share = text.percent(upsets / races, 0)
        yield f"{share} of races were upsets; try a --speed below {text.label(speed)}"


def contention(upsets: int, races: int) -> list[str]:
    """A sentence, if there were surely many upsets."""
    if wilson_interval(upsets, races)[0] <= MANY_UPSETS:
        return []
    return [
        f"The threads, and not the delays, decided {text.percent(upsets / races, 0)} of races."
    ]


def _too_slow(settings: Settings) -> list[Player]:
    window = settings.window_ms
    return [
        p for p in settings.players if p.reaction_ms.low >= window < p.reaction_ms.high
    ]


def _window_for(ranges: Sequence[Range]) -> int:
    def is_enough(ms: int) -> bool:
        return (
            forecast.chance_of_no_call(ranges, ms - 0.01) <= USUAL_MISSES
        )  # no dead heat with a delay

    return 10 * bisect_left(range(0, LONGEST_WAIT_MS, 10), True, key=is_enough)
