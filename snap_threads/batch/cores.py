"""How a batch uses this machine's cores: how many workers, and whether to pin them."""

import os
from collections.abc import Sequence
from contextlib import suppress

from snap_threads.batch.plan import Plan
from snap_threads.errors import SettingError
from snap_threads.rules.limits import Limit
from snap_threads.threads.clock import REAL_TIME

JOBS_LIMIT = Limit("jobs", 1, 256)
MOST_THREADS = 6_500  # in all workers together, so as not to exhaust the system
NARROWEST_PINNED_RANGE_MS = 1  # in real time
OWN_PID = 0  # to the system, this id means the caller


def count_workers(plans: Sequence[Plan], jobs: int | None) -> int:
    """As many as `jobs`, or else one for each core. Never more than the games."""
    games = max(plan.games for plan in plans)
    most_that_fit = MOST_THREADS // max(map(_threads_per_game, plans))
    if jobs is None:
        jobs = min(len(_cores()), most_that_fit, int(JOBS_LIMIT.most))
    workers = min(jobs, games)
    if workers > most_that_fit:
        reason = f"only {most_that_fit} fit within {MOST_THREADS:,} threads"
        raise SettingError("jobs", jobs, reason)
    return workers


def should_pin(plans: Sequence[Plan], workers: int) -> bool:
    """Whether each worker keeps to one core, where its threads wake each other sooner.

    Not with fewer workers than cores, as batches run side by side would all be pinned
    to the first few.
    Nor with narrow reaction ranges, as one core can then favour the slower player.
    """
    has_one_per_core = workers == len(_cores())
    is_threaded = not any(plan.ideal for plan in plans)
    return has_one_per_core and is_threaded and all(map(_has_wide_ranges, plans))


def pin(pid: int, worker_number: int) -> None:
    """Keep a process to a core of its own, on a system that can."""
    if hasattr(os, "sched_setaffinity"):
        with suppress(OSError):  # a sandbox may refuse
            os.sched_setaffinity(pid, [_cores()[worker_number]])


def _threads_per_game(plan: Plan) -> int:
    """Its players, its referee, its timer and the thread that starts them."""
    return 1 if plan.ideal else len(plan.settings.players) + 3


def _has_wide_ranges(plan: Plan) -> bool:
    narrowest_ms = min(high - low for low, high in plan.settings.ranges)
    speed = plan.settings.speed or REAL_TIME
    return narrowest_ms / speed >= NARROWEST_PINNED_RANGE_MS


def _cores() -> list[int]:
    """The numbers of those that we may run on."""
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(OWN_PID))
    return list(range(os.cpu_count() or 1))
