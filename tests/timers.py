"""Stand-ins for other systems' timers. Each takes a timeout, and makes it longer."""

import random
import threading
import time

TICK_SECONDS = 0.0156


def late(seconds):
    """Up to 1 ms late, as macOS is said to be."""
    return seconds + random.uniform(0, 0.001)


def ticking(seconds):
    """Until the next tick, as on Windows."""
    return seconds + -(time.perf_counter() + seconds) % TICK_SECONDS


def wait_with(timer):
    """A `Condition.wait` whose timeouts go through that timer."""
    usual_wait = threading.Condition.wait

    def wait(condition, timeout=None):
        return usual_wait(condition, timeout and timer(timeout))

    return wait
