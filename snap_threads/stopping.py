"""Stopping early: lengthy work is given a function to ask, and asks it often."""

from collections.abc import Callable

Stopped = Callable[[], bool]  # says whether the caller wants to stop

# Python handles a signal only once the main thread's wait ends, so that thread waits in steps.
STEP_SECONDS = 0.1
