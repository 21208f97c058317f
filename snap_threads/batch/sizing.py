"""How many workers (jobs) a batch uses, and the tables and games that each gets.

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
MOST_THREADS = 6_500  # for all local workers together, or for each one of a cluster

# These were fitted to `make bench`.
MOST_TABLES_AT_MEASURED_SPEED = 40  # enough to keep a core busy
MOST_TABLES_AT_FIXED_SPEED = 200  # with more, the threads crowd each other out
GAMES_PER_TABLE = 8  # in a task, so that tables seldom stand empty as it ends
ONE_TABLE_LATE_MS = 0.08  # how late a thread wakes with a core to itself
LATE_MS_PER_EXTRA_TABLE = 0.02


def local_jobs(plans: Sequence[Plan], chosen: int | None) -> int:
    """As chosen, or else one for each core that fits. Never more than the games."""
    most_games = max(plan.games for plan in plans)
    if chosen:
        return min(chosen, most_games)
    threads_per_job = max(_fewest_threads_per_job(plan) for plan in plans)
    jobs_that_fit = MOST_THREADS // threads_per_job
    jobs = min(_cores(), jobs_that_fit, most_games, int(JOBS_LIMIT.most))
    return max(1, jobs)


def check_threads(plans: Sequence[Plan], jobs: int) -> None:
    for plan in plans:
        threads = jobs * _fewest_threads_per_job(plan)
        if threads > MOST_THREADS:
            reason = f"{threads:,} threads are over the limit of {MOST_THREADS:,}"
            raise SettingError("jobs and tables", (jobs, plan.tables or 1), reason)


def tables_for(plan: Plan, workers: int, are_local: bool) -> int:
    """How many games each worker plays at once."""
    if plan.ideal:  # its games never wait, so more tables would gain nothing
        return 1
    if plan.tables:
        return plan.tables
    threads_per_worker = MOST_THREADS / workers if are_local else MOST_THREADS
    tables_that_fit = threads_per_worker / _threads_per_table(plan.settings)
    if plan.finds_speed:
        most_tables = MOST_TABLES_AT_MEASURED_SPEED
    else:
        most_tables = MOST_TABLES_AT_FIXED_SPEED
    tables = min(most_tables, tables_that_fit, _tables_that_keep_time(plan.settings))
    return max(1, int(tables))


def smallest_task_target(plan: Plan, tables: int, are_local: bool) -> int:
    """The fewest games to aim for in a task, however long they take."""
    if tables == 1:
        return 1
    if are_local:
        return tables * GAMES_PER_TABLE
    # On a cluster a stop loses the whole task, so keep it short. With fewer games
    # at once, threads wake sooner and a measured speed rises. A fixed speed cannot,
    # so there each table gets a game.
    return 1 if plan.finds_speed else tables


def _tables_that_keep_time(settings: Settings) -> float:
    """The most tables before threads wake too late, even on the slowest clock."""
    slowest_speed = settings.speed or REAL_TIME
    real_ms_allowed = lateness_allowed_ms(settings) / slowest_speed
    return 1 + (real_ms_allowed - ONE_TABLE_LATE_MS) / LATE_MS_PER_EXTRA_TABLE


def _fewest_threads_per_job(plan: Plan) -> int:
    """Tables that the user did not choose can be cut down to one."""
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
