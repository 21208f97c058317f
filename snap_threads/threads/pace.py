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
# `make bench`, where it makes about 2.5% of races upsets with coarse timers.
SHARE_OF_GAP = 0.06
RACES_REMEMBERED = 100  # enough to even out luck, and few enough to follow the machine
GUESS_WEIGHT = 20  # in races, so that a few prompt ones do not rush the clock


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
        self._races = GUESS_WEIGHT

    def speed(self) -> float:
        with self._lock:
            return max(REAL_TIME, int(self._allowed_ms / self._mean_late_ms))

    def learn(self, late_ms: float) -> None:
        # A freeze spoils one race however long it is, so it need not slow all the rest.
        late_ms = min(late_ms, self._spread_ms / self.speed())
        with self._lock:
            self._races = min(self._races + 1, RACES_REMEMBERED)
            self._mean_late_ms += (late_ms - self._mean_late_ms) / self._races


def pace_for(settings: Settings, last_speed: float | None = None) -> Pace:
    """A measured pace starts from the `last_speed` of such games, if there is one."""
    if settings.speed:
        return Pace(settings.speed)
    if last_speed:
        return MeasuredPace(settings, lateness_allowed_ms(settings) / last_speed)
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
    racers = len(settings.players) + 1  # and the referee's timer
    gap_between_calls_ms = _spread_ms(settings) / racers
    return SHARE_OF_GAP * gap_between_calls_ms


def _spread_ms(settings: Settings) -> float:
    """The shortest span of time that holds every call of two racers who may meet.

    It is 400 ms for two players on 300-700 ms, and 40 ms for fixed delays of 300 and
    340 ms.
    """
    timer = Range(settings.window_ms, settings.window_ms)
    # No race outlasts the racer whose longest delay is shortest, so pair each with it.
    quickest, *rivals = sorted([timer, *settings.ranges], key=lambda racer: racer.high)
    spreads = [rival.high - min(rival.low, quickest.low) for rival in rivals]
    # Equal fixed delays have no spread, and no clock could part them.
    spreads = [spread for spread in spreads if spread > 0]
    return min([settings.window_ms, *spreads])
