"""The game's clock, which can skip the time in which nothing can happen."""

import time
from collections.abc import Callable, Sequence

REAL_TIME = 1  # as a speed


class Clock:
    """Reads the ms since the last card landed. Its table's lock guards it.

    It runs `speed` times faster than real time. If it `skips`, the table also moves
    it ahead whenever every racer is waiting.
    """

    def __init__(
        self,
        speed: float,
        skips: bool,
        real_seconds: Callable[[], float] = time.perf_counter,
    ) -> None:
        self.skips = skips
        self._ms_per_real_second = 1000 * speed
        self._real_seconds = real_seconds
        self.set_to(0)

    def set_to(self, ms: float) -> None:
        self._set_to_ms = ms
        self._set_at_seconds = self._real_seconds()

    def now_ms(self) -> float:
        seconds_since_set = self._real_seconds() - self._set_at_seconds
        return self._set_to_ms + seconds_since_set * self._ms_per_real_second

    def seconds_until(self, ms: float) -> float:
        """The real time that the clock will take to get there."""
        return (ms - self.now_ms()) / self._ms_per_real_second

    def skip_towards(self, deadlines_ms: Sequence[float]) -> None:
        """Jump to the first deadline, or stop short of it if the second is close.

        A jump wakes every racer, and the order of that waking must not decide a race.
        So it leaves them time to fall asleep again before the second is due. If two are
        due at 400 and 401 ms, and all were asleep by 3 ms, it jumps to 398. The
        system's own timers then wake both, as they would in real time.
        """
        first_ms, second_ms, *_ = sorted(deadlines_ms)
        # The card woke the racers at 0 ms, and the last is only now falling asleep.
        time_to_fall_asleep_ms = self.now_ms()
        target_ms = min(first_ms, second_ms - time_to_fall_asleep_ms)
        if target_ms > self.now_ms():
            self.set_to(target_ms)


def usual_clock(chosen_speed: float | None) -> Clock:
    """A game skips its waits, unless someone chose a speed at which to follow it."""
    if chosen_speed is None:
        return Clock(REAL_TIME, skips=True)
    return Clock(chosen_speed, skips=False)
