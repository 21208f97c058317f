"""Warnings about games that will not be what the user hopes for. Each names a flag to try."""

import sys
from collections.abc import Iterable, Iterator

from snap_threads import forecast
from snap_threads.cli.shared import text
from snap_threads.intervals import wilson_interval
from snap_threads.rules.settings import Range, Settings

LONG_GAME_SECONDS = 60
MANY_UPSETS = 0.05  # the automatic pace on an idle machine stays under 0.03
FEWEST_RACES = 50  # to judge that by


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def about_settings(settings: Settings) -> Iterator[str]:
    if forecast.match_rate(settings) == 0:
        yield "one deck has no match on both; try --decks 2 or --match either"
    slow = [p.name for p in settings.players if _never_in_time(p.reaction_ms, settings.window_ms)]
    if slow:
        who = "nobody can" if len(slow) == len(settings.players) else f"{text.names(slow)} cannot"
        yield f"{who} beat the {text.number(settings.window_ms)} ms window; try a longer --window"
    if any(ms.low == ms.high and settings.ranges.count(ms) > 1 for ms in settings.ranges):
        yield "equal fixed delays make ties; try a range, such as --reaction 250-400"


def about_length(seconds: float, flags: str = "--max-cards 100") -> Iterator[str]:
    if seconds > LONG_GAME_SECONDS:
        yield f"such a game takes about {text.duration(seconds)}; try {flags}"


def about_upsets(upsets: int, races: int, flags: str) -> Iterator[str]:
    surely_above, _ = wilson_interval(upsets, races)
    if races >= FEWEST_RACES and surely_above > MANY_UPSETS:
        yield f"{text.percent(upsets / races, 0)} of races were upsets; try {flags}"


def _never_in_time(reaction_ms: Range, window_ms: float) -> bool:
    return reaction_ms.low >= window_ms and reaction_ms.high > window_ms
