"""Warnings about games that will not be what the user hopes for. Each names a flag to try."""

import os
import sys
from collections.abc import Iterable, Iterator

from snap_threads import forecast
from snap_threads.cli.output import text
from snap_threads.rules.settings import Settings

LONG_GAME_SECONDS = 60


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def tip(text: str) -> None:
    if os.isatty(1):
        print(f"Tip: {text}", file=sys.stderr)


def before_game(settings: Settings, speed: float, pauses_seconds: float) -> Iterator[str]:
    """The pauses are those of the live table, at speed 1."""
    yield from about_settings(settings)
    seconds = forecast.seconds(settings, speed) + pauses_seconds / speed
    yield from about_length(seconds, "a higher --speed" if pauses_seconds else "--max-cards 100")


def about_settings(settings: Settings) -> Iterator[str]:
    if forecast.match_rate(settings) == 0:
        yield "no two cards in one deck match on both; try --decks 2 or --match either"
    if forecast.miss_rate(settings) == 1:
        yield (
            f"every range lies beyond the {text.number(settings.window_ms)} ms window, so snaps"
            " will be missed; try a longer --window or a quicker --reaction"
        )
    ranges = [player.reaction_ms for player in settings.players]
    shared = [ms for ms in ranges if ms.low == ms.high and ranges.count(ms) > 1]
    if shared:
        yield (
            f"players share the fixed delay {text.reaction(shared[0])}, so the scheduler alone"
            " decides between them; try a range, such as --reaction 250-400"
        )


def about_length(seconds: float, flags: str = "--max-cards 100") -> Iterator[str]:
    if seconds > LONG_GAME_SECONDS:
        yield f"a game like this is likely to run for {_roughly(seconds)}; try {flags}"


def about_upsets(upsets: int, races: int, flags: str) -> Iterator[str]:
    if races >= 50 and upsets > races / 10:
        yield (
            f"{upsets / races:.0%} of the races were upsets, decided by the threads and not by"
            f" the delays; for fewer, try {flags}"
        )


def _roughly(seconds: float) -> str:
    for unit, length in (("day", 86_400), ("hour", 3_600)):
        if seconds >= length:
            return f"about {text.count(round(seconds / length), unit)}"
    return f"about {text.count(round(seconds / 60), 'minute')}"
