"""How a worker finds the speed for its games.

A busy core wakes threads late, which makes upsets. How late depends on the machine, so
each worker lets its own upsets set its speed.
"""

import math
from threading import Lock

from snap_threads.batch.plan import Plan
from snap_threads.threads.speed import REAL_TIME, automatic_speed, speed_of

# Of races. A batch should have at most 3%, and this leaves room for chance.
UPSETS_AIMED_AT = 0.022

# These three were fitted to `make bench`. tests/batch/test_pace.py checks that with
# them, the speed settles on machines both far slower and far faster.
#
# The first guess is one table's speed over `tables ** CROWDING`: a quarter, for 32.
CROWDING = 0.4
# How much one upset slows the clock. More would overshoot, and less is slow to learn.
LARGEST_STEP = 1 / 15
# Games under way began at the old speed, and will each tell of the same lateness. So
# that they do not overshoot together, `step_per_upset * races_under_way` is held to:
SHARED_STEP = 10


class Pace:
    """The speed of one worker's tables, in one batch. Any of them may use it."""

    def __init__(self, plan: Plan, tables: int) -> None:
        self._finds_speed = plan.finds_speed
        self._tables = tables
        self._fastest = automatic_speed(plan.settings)  # what suits a single table
        self._lock = Lock()  # guards the speed
        self._speed = first_speed(plan, tables)

    @property
    def speed(self) -> float:
        with self._lock:
            return self._speed

    def learn(self, races: int, upsets: int) -> None:
        """Quicken after a game with fewer upsets than we aim at, or else slow down."""
        if not self._finds_speed or races == 0:
            return
        upsets_to_spare = UPSETS_AIMED_AT * races - upsets
        races_under_way = races * self._tables
        step_per_upset = min(LARGEST_STEP, SHARED_STEP / races_under_way)
        with self._lock:
            speed = self._speed * math.exp(step_per_upset * upsets_to_spare)
            self._speed = min(max(speed, REAL_TIME), self._fastest)


def first_speed(plan: Plan, tables: int) -> float:
    if not plan.finds_speed:
        return speed_of(plan.settings)
    guess: float = automatic_speed(plan.settings) / tables**CROWDING
    return max(REAL_TIME, guess)
