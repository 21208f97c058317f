"""How many games a worker plays at once, and how it finds the speed for them.

A game mostly waits, so a worker gains by playing many, each at a table of its own. But a busy core
wakes threads late, which makes upsets. How late depends on the machine, so upsets set the speed.
"""

import math
from typing import NamedTuple

from snap_threads.batch.plan import MOST_THREADS, Plan
from snap_threads.threads.speed import automatic_speed

UPSETS_AIMED_AT = 0.022  # of races
USUAL_TABLES = 32
MOST_TABLES = 200  # for a slow --speed; with more, the threads crowd each other out
TABLES_PER_SLOWING = (
    4  # four more tables if the clock may run at half speed, eight at a third
)
GAMES_PER_TABLE = (
    8  # with fewer, most tables stand empty while the longest games finish
)


class Pace(NamedTuple):
    tables: int
    speed: float
    slowest: float
    fastest: float

    def after(self, races: int, upsets: int) -> "Pace":
        """Faster after a game with fewer upsets than we aim at, and slower after one with more."""
        to_spare = UPSETS_AIMED_AT * races - upsets
        # An upset costs about 6%, and less if many races are under way that will tell the same.
        speed = self.speed * math.exp(to_spare / max(15, races * self.tables / 10))
        return self._replace(speed=min(max(speed, self.slowest), self.fastest))


def first_pace(plan: Plan, workers: int) -> Pace:
    if plan.ideal:  # it has no clock, and never waits
        return Pace(tables=1, speed=1, slowest=1, fastest=1)
    alone = automatic_speed(plan.settings)  # what suits a single table
    chosen = plan.settings.speed
    room = MOST_THREADS / (1 if plan.scheduler else workers) / plan.threads_per_job
    most = min(room, MOST_TABLES, 1 + TABLES_PER_SLOWING * (alone / (chosen or 1) - 1))
    if chosen:
        return Pace(
            plan.tables or max(1, int(most)), chosen, slowest=chosen, fastest=chosen
        )
    usual = min(most, USUAL_TABLES, plan.games / workers / GAMES_PER_TABLE)
    tables = plan.tables or max(1, int(usual))
    first_guess = max(1, alone / tables**0.4)  # a quarter, for 32 tables
    return Pace(tables, first_guess, slowest=1, fastest=alone)


def seconds_per_game(plan: Plan) -> float:
    return plan.seconds_per_game(first_pace(plan, workers=1).speed)
