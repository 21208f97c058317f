"""How many jobs a batch uses, and how many tables in each.

A game mostly waits, so a worker gains by playing many at once, each at its own table.
"""

import os
from collections.abc import Sequence

from snap_threads.batch.plan import Plan
from snap_threads.errors import SettingError
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings
from snap_threads.threads.pace import REAL_TIME, lateness_allowed_ms

JOBS_LIMIT = Limit("jobs", 1, 256)
MOST_THREADS = 6_500  # that a user may ask of one machine

# These were fitted to `make bench`.
USUAL_TABLES = 40  # enough to keep a core busy at a measured pace
MOST_TABLES = 200  # at a slow, fixed speed; with more, the threads crowd each other out
GAMES_PER_TABLE = 8  # with fewer, most tables stand empty while the longest games end
ONE_TABLE_LATE_MS = 0.08  # how late a thread wakes with a core to itself
EACH_TABLE_ADDS_MS = 0.02


def local_jobs(plans: Sequence[Plan], chosen: int | None) -> int:
    """As chosen, or else one for each core. Never more than there are games."""
    most_games = max(plan.games for plan in plans)
    if chosen:
        return min(chosen, most_games)
    room = MOST_THREADS // max(_fewest_threads_per_job(plan) for plan in plans)
    jobs = min(_cores(), room, most_games, int(JOBS_LIMIT.most))
    return max(1, jobs)


def check_threads(plans: Sequence[Plan], jobs: int) -> None:
    for plan in plans:
        threads = jobs * _fewest_threads_per_job(plan)
        if threads > MOST_THREADS:
            reason = f"{threads:,} threads are over the limit of {MOST_THREADS:,}"
            raise SettingError("jobs and tables", (jobs, plan.tables or 1), reason)


def tables_for(plan: Plan, workers: int, are_local: bool) -> int:
    """For each worker."""
    if plan.ideal:  # it never waits
        return 1
    if plan.tables:
        return plan.tables
    threads_per_worker = MOST_THREADS / workers if are_local else MOST_THREADS
    room = threads_per_worker / _threads_per_table(plan.settings)
    wanted = USUAL_TABLES if plan.finds_speed else MOST_TABLES
    tables = min(wanted, room, _tables_that_keep_time(plan.settings))
    return max(1, int(tables))


def fewest_games_per_task(plan: Plan, tables: int, are_local: bool) -> int:
    """Enough to keep its tables busy, however long that takes."""
    if tables == 1:
        return 1
    if are_local:
        return tables * GAMES_PER_TABLE
    # On a cluster a stop loses the whole task, so keep it short. A measured pace
    # quickens to make up for the empty tables, but a fixed speed cannot.
    return 1 if plan.finds_speed else tables


def _tables_that_keep_time(settings: Settings) -> float:
    """With the clock as slow as it may run."""
    slowest_speed = settings.speed or REAL_TIME
    real_ms_allowed = lateness_allowed_ms(settings) / slowest_speed
    return 1 + (real_ms_allowed - ONE_TABLE_LATE_MS) / EACH_TABLE_ADDS_MS


def _fewest_threads_per_job(plan: Plan) -> int:
    if plan.ideal:
        return 1
    return (plan.tables or 1) * _threads_per_table(plan.settings)


def _threads_per_table(settings: Settings) -> int:
    """Its players, its referee, its timer and the thread that starts them."""
    return len(settings.players) + 3


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
