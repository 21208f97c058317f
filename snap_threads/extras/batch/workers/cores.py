"""How a batch uses this machine's cores: how many workers, and where a task runs."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from snap_threads.errors import SettingError
from snap_threads.extras.batch.plan import Plan
from snap_threads.rules.limits import Limit
from snap_threads.threads.clock import REAL_TIME

JOBS_LIMIT = Limit("jobs", 1, 256)
MOST_THREADS = 6_500  # in all workers together, so as not to exhaust the system
NARROWEST_PINNED_RANGE_MS = 1  # in real time
THIS_THREAD = 0  # to the system, this id means the caller


class Share(NamedTuple):
    """One worker's part of the cores, which are dealt round the workers like cards.

    So on four cores, one of two workers has 0 and 2, and the other has 1 and 3.
    """

    place: int  # of this worker, counted from 0
    workers: int

    def of(self, cores: list[int]) -> list[int]:
        first = self.place % len(cores)  # with too few cores, workers must double up
        return cores[first :: self.workers]


ANY_CORE = Share(place=0, workers=1)


def count_workers(plans: Sequence[Plan], jobs: int | None) -> int:
    """As many as `jobs`, or else one for each core. Never more than the games."""
    games = max(plan.games for plan in plans)
    most_that_fit = MOST_THREADS // max(map(_threads_per_game, plans))
    if jobs is None:
        jobs = min(count_cores(), most_that_fit, int(JOBS_LIMIT.most))
    workers = min(jobs, games)
    if workers > most_that_fit:
        reason = f"only {most_that_fit} fit within {MOST_THREADS:,} threads"
        raise SettingError("jobs", jobs, reason)
    return workers


def count_cores() -> int:
    """How many cores this thread may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(THIS_THREAD))
    return os.cpu_count() or 1


def pin_if_it_helps(plan: Plan, share: Share) -> None:
    """Keep this thread, and any that it starts, on one core of that share.

    A game's threads wake each other sooner on one core. But with narrow reaction
    ranges, one core can favour the slower player.
    Nothing undoes this, so call it only on a thread that ends with its task.
    """
    if sys.platform == "linux" and not plan.ideal and _has_wide_ranges(plan):
        with suppress(OSError, KeyError):  # a sandbox may hide the core, or refuse
            allowed = sorted(os.sched_getaffinity(THIS_THREAD))
            os.sched_setaffinity(THIS_THREAD, share.of(allowed))
            # The system has now put us on one of those, and there we stay.
            os.sched_setaffinity(THIS_THREAD, [_current_core()])


def _threads_per_game(plan: Plan) -> int:
    """Its players, its referee, its timer and the thread that starts them."""
    return 1 if plan.ideal else len(plan.settings.players) + 3


def _has_wide_ranges(plan: Plan) -> bool:
    narrowest_ms = min(reaction.width for reaction in plan.settings.ranges)
    speed = plan.settings.speed or REAL_TIME
    return narrowest_ms / speed >= NARROWEST_PINNED_RANGE_MS


def _current_core() -> int:
    """Field 39 of this thread's `stat` file.

    Count on from the bracket that ends field 2, as that is a name and may hold spaces.
    """
    stat = Path("/proc/thread-self/stat").read_bytes()
    _, _, after_name = stat.rpartition(b")")
    fields = dict(enumerate(after_name.split(), start=3))
    return int(fields[39])
