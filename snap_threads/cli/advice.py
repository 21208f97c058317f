"""Warnings about games that will be played, but may not be what the user hopes for."""

import sys
from collections import Counter
from typing import NamedTuple

from snap_threads.intervals import wilson_interval
from snap_threads.rules import odds
from snap_threads.rules.settings import Settings, default_window_ms
from snap_threads.threads.clock import REAL_TIME
from snap_threads.views import text

MANY_UPSETS = 0.05  # as a share of races
FEWEST_RACES = 50  # in fewer, one stall of the machine could make many upsets


class Problem(NamedTuple):
    what: str
    remedy: str | None = None


def warn(warning: str) -> None:
    print(f"warning: {warning}", file=sys.stderr)


def warn_about_settings(settings: Settings, ideal: bool = False) -> None:
    for what, remedy in problems_with(settings, ideal):
        warn(f"{what}; try {remedy}" if remedy else what)


def warn_about_speed(chosen_speed: float | None, upsets: int, races: int) -> None:
    """In real time, many upsets are no fault: they are what narrow ranges make."""
    if chosen_speed is None or chosen_speed <= REAL_TIME:
        return
    least_share, _ = wilson_interval(upsets, races)
    if races >= FEWEST_RACES and least_share > MANY_UPSETS:
        share = text.percent(upsets / races, decimals=0)
        speed = text.label(chosen_speed)
        warn(f"{share} of races were upsets, at --speed {speed}")


def problems_with(settings: Settings, ideal: bool) -> list[Problem]:
    found = [no_matches(settings), _ties(settings, ideal), _short_window(settings)]
    return [problem for problem in found if problem]


def no_matches(settings: Settings) -> Problem | None:
    if odds.match_rate(settings) > 0:
        return None
    what = "no two cards in one deck have the same suit and rank, so none can match"
    return Problem(what, "--decks 2 or --match either")


def _ties(settings: Settings, ideal: bool) -> Problem | None:
    fixed_delays = Counter(low for low, high in settings.ranges if low == high)
    if all(count == 1 for count in fixed_delays.values()):
        return None
    if ideal:
        settled = "the seed settles any tie"
    else:
        settled = (
            "the threads settle any tie, and a tie between players is not an upset"
        )
    return Problem(f"some players share a fixed delay, so {settled}")


def _short_window(settings: Settings) -> Problem | None:
    too_slow = [
        player.name
        for player in settings.players
        if odds.chance_too_slow(player.reaction_ms, settings.window_in_force_ms) == 1
    ]
    if not too_slow:
        return None
    who = "everyone" if len(too_slow) == len(settings.players) else text.names(too_slow)
    window = text.label(settings.window_in_force_ms)
    what = f"the {window} ms window is too short for {who}"
    return Problem(what, f"--window {default_window_ms(settings.ranges)}")
