"""The game's clock, which can skip the time in which nothing can happen."""

import time
from collections.abc import Callable

REAL_TIME = 1  # as a speed


class Clock:
    """Reads the ms since the last card landed. Its table's lock guards it.

    It runs `speed` times faster than real time. If it `skips`, it also jumps ahead once
    every racer is waiting. The racers are the players and the referee's timer.
    """

    def __init__(
        self,
        speed: float,
        skips: bool,
        real_seconds: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._skips = skips
        self._ms_per_real_second = 1000 * speed
        self._real_seconds = real_seconds
        self.restart()

    def restart(self) -> None:
        """A new card has landed, and nobody is waiting on it yet."""
        self._deadlines_ms: list[float] = []
        self._set_to(0)

    def now_ms(self) -> float:
        seconds_since_set = self._real_seconds() - self._set_at_seconds
        return self._set_to_ms + seconds_since_set * self._ms_per_real_second

    def seconds_until(self, ms: float) -> float:
        """The real time that the clock will take to get there."""
        return (ms - self.now_ms()) / self._ms_per_real_second

    def add_deadline(self, ms: float) -> None:
        """Each racer adds one as it begins to wait. The clock is not told whose."""
        self._deadlines_ms.append(ms)

    def skip_if_all_are_waiting(self, racers: int) -> bool:
        """True if it skipped, and so the racers must be woken."""
        if not self._skips or len(self._deadlines_ms) < racers:
            return False
        target_ms = self._where_to_skip_to()
        if target_ms <= self.now_ms():
            return False
        self._set_to(target_ms)
        return True

    def _where_to_skip_to(self) -> float:
        """The first deadline, or short of it if the second is close.

        A skip wakes every racer, and the order of that waking must not decide a race.
        So it leaves them time to fall asleep again before the second is due. If two are
        due at 400 and 401 ms, and all were asleep by 3 ms, it skips to 398. The
        system's own timers then wake both, as they would in real time.
        """
        first_ms, second_ms, *_ = sorted(self._deadlines_ms)
        # The card woke them all at 0 ms, and it has taken until now for the last to
        # fall asleep again. Allow as long after the skip.
        time_to_fall_asleep_ms = self.now_ms()
        latest_safe_ms = second_ms - time_to_fall_asleep_ms
        return min(first_ms, latest_safe_ms)

    def _set_to(self, ms: float) -> None:
        self._set_to_ms = ms
        self._set_at_seconds = self._real_seconds()


def usual_clock(chosen_speed: float | None) -> Clock:
    """A game skips its waits, unless someone chose a speed at which to follow it."""
    if chosen_speed is None:
        return Clock(REAL_TIME, skips=True)
    return Clock(chosen_speed, skips=False)
