"""How fast the game's clock can run before late threads decide the races.

A thread wakes a fraction of a real millisecond late, and later still if many wake
together. That only matters when two calls are due about as close as that. So the clock
runs as fast as it can while the calls in a race are still spread over far more real
time than a thread is late by.
"""

from snap_threads.rules.settings import Range, Settings

REAL_TIME = 1  # as a speed
REAL_SPREAD_MS_PER_PLAYER = 2  # `make bench` finds under 3% upsets with this much


def speed_of(settings: Settings) -> float:
    """The speed that was chosen, or else the automatic one."""
    return settings.speed or automatic_speed(settings)


def automatic_speed(settings: Settings) -> int:
    """Two players on 300-700 ms get 100, at which their 400 ms last 4 real ms."""
    real_spread_ms = REAL_SPREAD_MS_PER_PLAYER * len(settings.players)
    return max(REAL_TIME, int(_spread_ms(settings) / real_spread_ms))


def _spread_ms(settings: Settings) -> float:
    """The time over which the closest contest is spread, on the game's clock."""
    # The referee races too, with the window as a fixed delay.
    racers = [Range(settings.window_ms, settings.window_ms), *settings.ranges]
    # No race outlasts whoever is surely done first, so only their contests count.
    first_done, *rivals = sorted(racers, key=lambda racer: racer.high)
    # Each runs from the earlier of their shortest delays to the rival's longest.
    spreads = [rival.high - min(rival.low, first_done.low) for rival in rivals]
    # Equal fixed delays have no spread, and no clock could part them.
    spreads = [spread for spread in spreads if spread > 0]
    return min([settings.window_ms, *spreads])
