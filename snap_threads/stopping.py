"""Stopping early: lengthy work is given a function to ask, and asks it often."""

from collections.abc import Callable

Stopped = Callable[[], bool]  # says whether the caller wants to stop

# The main thread waits in steps, as Python handles a signal only once a wait ends.
STEP_SECONDS = 0.1
