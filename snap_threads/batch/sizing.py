"""How many workers (jobs) a batch uses, and how many tables each has.

At a chosen speed a game mostly waits, so a worker gains by playing many at once, each
at its own table. Any other game keeps a core busy by itself.
"""

import os
from collections.abc import Sequence

from snap_threads.batch.plan import Plan
from snap_threads.errors import SettingError
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Range, Settings
from snap_threads.threads.clock import REAL_TIME

JOBS_LIMIT = Limit("jobs", 1, 256)
MOST_THREADS = 6_500  # for all local workers together, or for each one of a cluster

# These were fitted to `make bench`.
MOST_TABLES = 200  # with more, the threads crowd each other out
ONE_TABLE_LATE_MS = 0.08  # how late a thread wakes with a core to itself
LATE_MS_PER_EXTRA_TABLE = 0.02
HARMLESS_LATENESS = 0.06  # as a share of the gap between two calls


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
            reason = f"they allow {threads:,} threads; the limit is {MOST_THREADS:,}"
            raise SettingError("jobs and tables", (jobs, plan.tables or 1), reason)


def tables_for(plan: Plan, workers: int, are_local: bool) -> int:
    """How many games each worker plays at once."""
    if plan.ideal:  # its games never wait, so more tables would gain nothing
        return 1
    if plan.tables:
        return plan.tables
    if plan.settings.speed is None:  # its games skip their waits
        return 1
    threads_per_worker = MOST_THREADS / workers if are_local else MOST_THREADS
    tables_that_fit = threads_per_worker / _threads_per_table(plan.settings)
    tables = min(MOST_TABLES, tables_that_fit, _tables_that_keep_time(plan.settings))
    return max(1, int(tables))


def may_pin(plan: Plan) -> bool:
    """Whether a worker may keep to one core, where its threads wake each other sooner.

    Not if the calls are so close that the core has no time to spare. Threads that are
    due together then run in the system's order, which can favour the slower player.
    """
    has_time_to_spare = _tables_that_keep_time(plan.settings) >= 2
    return has_time_to_spare and not plan.ideal


def _tables_that_keep_time(settings: Settings) -> float:
    """The most tables on one core, as each makes its threads wake a little later.

    Upsets stay rare while that lateness is small beside the gap between two calls.
    """
    racers = len(settings.players) + 1  # and the referee's timer
    gap_between_calls_ms = _spread_ms(settings) / racers
    real_gap_ms = gap_between_calls_ms / (settings.speed or REAL_TIME)
    spare_ms = HARMLESS_LATENESS * real_gap_ms - ONE_TABLE_LATE_MS
    return 1 + spare_ms / LATE_MS_PER_EXTRA_TABLE


def _spread_ms(settings: Settings) -> float:
    """The span of time over which the closest two racers' calls may fall.

    It is 400 ms for two players on 300-700 ms, and 40 ms for fixed delays of 300 and
    340 ms. The timer counts as a racer whose fixed delay is the window.
    """
    timer = Range(settings.window_in_force_ms, settings.window_in_force_ms)
    # No race outlasts the racer whose range ends first, so pair each with that one.
    first, *rivals = sorted([timer, *settings.ranges], key=lambda racer: racer.high)
    spreads = [rival.high - min(rival.low, first.low) for rival in rivals]
    # Equal fixed delays have no spread, and no clock could part them.
    spreads = [spread for spread in spreads if spread > 0]
    return min([settings.window_in_force_ms, *spreads])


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
