"""How many jobs a batch uses, and how many tables in each.

A game mostly waits, so a worker gains by playing many at once, each at its own table.
"""

import os
from collections.abc import Sequence

from snap_threads import forecast
from snap_threads.batch.plan import Plan
from snap_threads.errors import SettingError
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import REAL_TIME, automatic_speed

JOBS_LIMIT = Limit("jobs", 1, 256)
MOST_THREADS = 5_000  # that a user may ask of one machine

# These were fitted to `make bench`.
TURNS_PER_JOB = 10_000  # any fewer are played sooner than a process can start
USUAL_TABLES = 32  # enough to keep a core busy at a speed that the worker finds
MOST_TABLES = 200  # at a slow --speed; with more, the threads crowd each other out
TABLES_PER_SLOWING = 4  # a clock at half speed leaves time for 4 more, at a third 8
GAMES_PER_TABLE = 8  # with fewer, most tables stand empty while the longest games end

# A shuffle holds up every other table in its process. See `_is_mostly_shuffling`.
LARGE_PACK = 5_000  # cards, which take about 2 ms
MOST_CARDS_PER_TURN = 10


def local_jobs(plans: Sequence[Plan], chosen: int | None) -> int:
    """As chosen, or else one for each core, if there is enough to play."""
    most_games = max(plan.games for plan in plans)
    if chosen:
        return min(chosen, most_games)
    turns = sum(plan.games * forecast.turns(plan.settings) for plan in plans)
    worth_starting = int(turns / TURNS_PER_JOB)
    room = MOST_THREADS // max(_fewest_threads_per_job(plan) for plan in plans)
    jobs = min(_cores(), worth_starting, room, most_games, int(JOBS_LIMIT.most))
    return max(1, jobs)


def check_threads(plans: Sequence[Plan], jobs: int) -> None:
    for plan in plans:
        threads = jobs * _fewest_threads_per_job(plan)
        if threads > MOST_THREADS:
            reason = f"{threads:,} threads are over the limit of {MOST_THREADS:,}"
            raise SettingError("jobs and tables", (jobs, plan.tables or 1), reason)


def tables_for(plan: Plan, workers: int, jobs_per_machine: int) -> int:
    """For each worker."""
    if plan.ideal:  # it never waits
        return 1
    if plan.tables:
        return plan.tables
    if plan.finds_speed and _is_mostly_shuffling(plan.settings):
        return 1
    room = MOST_THREADS / jobs_per_machine / _threads_per_table(plan.settings)
    bounds = [room, MOST_TABLES, _tables_that_keep_time(plan.settings)]
    if plan.finds_speed:
        bounds.append(USUAL_TABLES)
        bounds.append(plan.games / workers / GAMES_PER_TABLE)
    return max(1, int(min(bounds)))


def _tables_that_keep_time(settings: Settings) -> float:
    """One table at the automatic speed, and more the slower that the clock may run."""
    slowest = settings.speed or REAL_TIME
    times_slower = automatic_speed(settings) / slowest
    return 1 + TABLES_PER_SLOWING * (times_slower - 1)


def _is_mostly_shuffling(settings: Settings) -> bool:
    """Short games with a large pack: a clock slow enough to share them is no gain."""
    cards_per_turn = settings.cards / forecast.turns(settings)
    return settings.cards > LARGE_PACK and cards_per_turn > MOST_CARDS_PER_TURN


def _fewest_threads_per_job(plan: Plan) -> int:
    if plan.ideal:
        return 1
    return (plan.tables or 1) * _threads_per_table(plan.settings)


def _threads_per_table(settings: Settings) -> int:
    """Its players, its referee and the thread that starts them."""
    return len(settings.players) + 2


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
