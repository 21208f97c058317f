"""When the frames of the live table are drawn, and how long each stays."""

import time
from collections.abc import Iterator

from snap_threads.stopping import Stop

FRAME_SECONDS = 1 / 30  # in real time, at any speed


class FrameTimer:
    """The seconds that it is given are on the game's clock."""

    def __init__(self, speed: float, stop: Stop) -> None:
        self._speed = speed
        self._stop = stop
        self._drawn_at = 0.0
        self._held_until = 0.0

    def book(self, seconds: float) -> bool:
        """Hold the next frame that long. False if that is too brief to draw it."""
        now = time.monotonic()
        self._held_until = now + seconds / self._speed
        too_brief = self._held_until < self._drawn_at + FRAME_SECONDS
        if too_brief:
            return False
        self._drawn_at = now
        return True

    def moments(self, seconds: float) -> Iterator[float]:
        """For an animation that long, the game's time at the end of each frame."""
        self.wait()
        started = time.monotonic()
        while not self._stop.requested:
            frame_ends = time.monotonic() + FRAME_SECONDS
            moment = (frame_ends - started) * self._speed
            if moment >= seconds:
                return
            yield moment
            self._stop.sleep(FRAME_SECONDS)

    def wait(self) -> None:
        """Until the last frame has had its time."""
        self._stop.sleep(self._held_until - time.monotonic())

    def pause(self, seconds: float) -> None:
        self._stop.sleep(seconds / self._speed)
