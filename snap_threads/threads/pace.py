"""The speed of the game's clock.

A thread always wakes a little late, and a faster clock makes more of that delay. So the
clock runs as fast as it can while lateness stays small beside the gaps between calls.
The pace only sets the clock. The lock still decides each race.
"""

import time
from threading import Event, Lock

from snap_threads.rules.settings import Range, Settings

REAL_TIME = 1  # as a speed

# The share of the gap between two calls by which a thread may be late. It was fitted to
# `make bench`, where it makes about 2.5% of races upsets.
SHARE_OF_GAP = 0.045
RACES_REMEMBERED = 100  # enough to even out luck, and few enough to follow the machine


class Pace:
    """A fixed speed: how many times faster than real time the clock runs."""

    def __init__(self, speed: float) -> None:
        self._speed = speed

    def speed(self) -> float:
        return self._speed

    def learn(self, late_ms: float) -> None:
        """Hear how many real milliseconds late a race was settled."""


class MeasuredPace(Pace):
    """A speed that follows how late races are settled. Many tables may share one."""

    def __init__(self, settings: Settings, first_guess_ms: float) -> None:
        self._allowed_ms = lateness_allowed_ms(settings)
        self._spread_ms = _spread_ms(settings)
        self._lock = Lock()  # guards the next two
        self._mean_late_ms = first_guess_ms
        self._races = 1  # the guess counts as one

    def speed(self) -> float:
        with self._lock:
            return max(REAL_TIME, int(self._allowed_ms / self._mean_late_ms))

    def learn(self, late_ms: float) -> None:
        # A freeze spoils one race however long it is, so it need not slow all the rest.
        late_ms = min(late_ms, self._spread_ms / self.speed())
        with self._lock:
            self._races = min(self._races + 1, RACES_REMEMBERED)
            self._mean_late_ms += (late_ms - self._mean_late_ms) / self._races


def pace_for(settings: Settings) -> Pace:
    if settings.speed:
        return Pace(settings.speed)
    return MeasuredPace(settings, guess_lateness_ms())


def guess_lateness_ms() -> float:
    """A cautious guess, for the first race: the whole length of two short waits.

    That is about 2 ms with good timers, and at least one whole tick with coarse ones.
    """
    started = time.perf_counter()
    for _ in range(2):
        Event().wait(0.001)
    return (time.perf_counter() - started) * 1000


def lateness_allowed_ms(settings: Settings) -> float:
    """How late a thread may be, on the game's clock, while upsets stay rare."""
    gap_between_calls_ms = _spread_ms(settings) / len(settings.players)
    return SHARE_OF_GAP * gap_between_calls_ms


def _spread_ms(settings: Settings) -> float:
    """The time over which the closest contest is spread, on the game's clock."""
    # The referee's timer races too, with the window as a fixed delay.
    racers = [Range(settings.window_ms, settings.window_ms), *settings.ranges]
    # No race outlasts whoever is surely done first, so only their contests count.
    first_done, *rivals = sorted(racers, key=lambda racer: racer.high)
    # Each runs from the earlier of their shortest delays to the rival's longest.
    spreads = [rival.high - min(rival.low, first_done.low) for rival in rivals]
    # Equal fixed delays have no spread, and no clock could part them.
    spreads = [spread for spread in spreads if spread > 0]
    return min([settings.window_ms, *spreads])
