"""How many decimals it takes to show the times of a race truly."""

import math
from collections.abc import Collection

FEWEST = 1
MOST = 6  # of a millisecond: no clock is finer than a nanosecond


def decimals_for(delays_ms: Collection[float], window_ms: float, lock_ms: float) -> int:
    """Enough to tell the quickest apart, and to keep each time in its true order."""
    for_the_players = _to_tell_apart({*delays_ms})
    for_the_referee = _to_tell_apart({*delays_ms, window_ms})
    decimals = max(for_the_players, for_the_referee)
    while decimals < MOST and _would_mislead(decimals, delays_ms, window_ms, lock_ms):
        decimals += 1
    return decimals


def _to_tell_apart(times_ms: set[float]) -> int:
    """Enough to show two digits of the gap between the two shortest."""
    if len(times_ms) == 1:
        return FEWEST
    first, second, *_ = sorted(times_ms)
    to_first_digit = -math.floor(math.log10(second - first))
    return min(max(to_first_digit + 1, FEWEST), MOST)


def _would_mislead(
    decimals: int, delays_ms: Collection[float], window_ms: float, lock_ms: float
) -> bool:
    """Whether rounding would change any comparison. The window is never rounded."""
    shown_delays_ms = [round(ms, decimals) for ms in delays_ms]
    shown_lock_ms = round(lock_ms, decimals)
    as_shown = _comparisons(shown_delays_ms, window_ms, shown_lock_ms)
    return as_shown != _comparisons(delays_ms, window_ms, lock_ms)


def _comparisons(
    delays_ms: Collection[float], window_ms: float, lock_ms: float
) -> dict[str, list[bool]]:
    """Those that a reader may make. The keys are only labels."""
    return {
        "over before the lock was won": [
            ms <= lock_ms for ms in [window_ms, *delays_ms]
        ],
        "shorter than the window": [ms < window_ms for ms in delays_ms],
        "longer than the window": [ms > window_ms for ms in delays_ms],
    }
