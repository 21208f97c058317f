"""How much of its machine a worker may use."""

import os
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MOST_THREADS = 5_000  # on one machine

# Where cgroups v2 and v1 keep a container's CPU quota and period, which Python does not count.
_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])
_CGROUP = Path("/sys/fs/cgroup")


@dataclass(frozen=True)
class Share:
    """The part of a machine that falls to one of the workers on it."""

    place: int  # counted from 0
    workers: int

    @property
    def threads(self) -> int:
        return MOST_THREADS // self.workers

    def cores(self) -> float:
        """At most one, since a process runs one thread at a time."""
        return min(1, usable_cores() / self.workers)

    def pool(self, threads: int) -> Executor:
        """Threads that keep to this share's cores, as do any that they start."""
        return ThreadPoolExecutor(threads, "table", self._keep_to_own_cores)

    def _keep_to_own_cores(self) -> None:
        """Waking a thread on another core costs far more than on this one."""
        if hasattr(os, "sched_setaffinity"):
            cores = _allowed_cores()
            os.sched_setaffinity(0, cores[self.place % len(cores) :: self.workers])


def usable_cores() -> float:
    cores: float = len(_allowed_cores())
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):  # no such file, or a quota of "max"
            quota, period = map(int, " ".join((_CGROUP / n).read_text() for n in names).split())
            if quota > 0:
                cores = min(cores, quota / period)
    return cores


def _allowed_cores() -> list[int]:
    if hasattr(os, "sched_getaffinity"):
        return sorted(os.sched_getaffinity(0))
    return list(range(os.cpu_count() or 1))
