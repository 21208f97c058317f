"""How long each frame of the live table stays, in seconds at speed 1."""

import time
from collections.abc import Iterator

from snap_threads.stopping import Stopped

AFTER_CARD = 0.6
AFTER_RACE = 2.5
FRAME = 1 / 30  # in real seconds, at any speed


class FrameTimer:
    def __init__(self, speed: float, stopped: Stopped) -> None:
        self._speed = speed
        self._stopped = stopped
        self._held_until = self._drawn_at = 0.0

    def take_frame(self, seconds: float) -> bool:
        """Give a frame the screen for that long. False if it would pass too fast to be seen."""
        self.wait()
        now = time.monotonic()
        self._held_until = now + seconds / self._speed
        if self._held_until < self._drawn_at + FRAME:
            return False
        self._drawn_at = now
        return True

    def moments(self, seconds: float) -> Iterator[float]:
        """The time of each frame of an animation that long."""
        self.wait()
        started = time.monotonic()
        while (elapsed := (time.monotonic() - started + FRAME) * self._speed) < seconds:
            if self._stopped():
                return
            yield elapsed
            time.sleep(FRAME)

    def wait(self) -> None:
        """Until the last frame has had its time. Sleeps in slices, to notice Ctrl-C."""
        while not self._stopped() and (left := self._held_until - time.monotonic()) > 0:
            time.sleep(min(left, FRAME))
