"""How many jobs and tables, how fast a clock and how large a task. Tuned with `make bench`.

A game mostly waits, so a worker gains by playing many at once. But a busy core wakes threads
late. So if the other tables would take three cores at the automatic speed, the clock runs 1 + 3
times slower, which holds upsets under 3%.
"""

import math
import os
from collections.abc import Iterator
from dataclasses import replace

from snap_threads import forecast
from snap_threads.batch.plan import JOBS, MOST_THREADS, TABLES, Plan
from snap_threads.batch.task import Task
from snap_threads.threads.speed import automatic_speed

TURNS_PER_JOB = 10_000  # any fewer are played sooner than a process can start
USUAL_TABLES = 32  # more would leave a slower core no time to wake threads promptly
HARMLESS_LOAD = 0.1  # the part of a core that extra tables may take without a slower clock
GAMES_PER_TABLE = 4  # with fewer, most tables stand empty while the longest games finish
TASK_SECONDS = 2  # so that progress shows, and a stop or a lost worker costs little
MOST_GAMES_PER_TASK = 1_000  # whose outcomes are all held until the last is over


def jobs_for(plans: list[Plan]) -> int:
    """One for each core, if the batches are large enough to gain by them."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    turns = sum(plan.games * forecast.turns(plan.settings) for plan in plans)
    room = MOST_THREADS // max(plan.threads_per_job for plan in plans)
    return max(1, int(min(cores or 1, turns / TURNS_PER_JOB, room, JOBS.most)))


def paced(plan: Plan, workers: int) -> Plan:
    """The plan with its tables and its speed both chosen, each to suit the other."""
    if plan.ideal:
        return replace(plan, tables=1, settings=replace(plan.settings, speed=None))
    fastest = automatic_speed(plan.settings)
    load = forecast.computing_seconds(plan.settings) / forecast.seconds(plan.settings, fastest)
    slowest = plan.settings.speed or 1
    in_good_time = 1 + max(fastest / slowest - 1, HARMLESS_LOAD) / load
    tables = plan.tables or max(1, int(min(in_good_time, _most_tables(plan, workers))))
    speed = plan.settings.speed or max(1, int(fastest / (1 + (tables - 1) * load)))
    return replace(plan, tables=tables, settings=replace(plan.settings, speed=speed))


def _most_tables(plan: Plan, workers: int) -> float:
    jobs_here = 1 if plan.scheduler else workers
    room = min(TABLES.most, MOST_THREADS / jobs_here / plan.threads_per_job)
    if plan.settings.speed:  # then more tables do not slow the clock
        return room
    return min(room, USUAL_TABLES, plan.games / workers / GAMES_PER_TABLE)


def tasks(plan: Plan, workers: int) -> Iterator[Task]:
    """The games of a paced plan, cut so that every worker gets the same number of tasks."""
    tables = plan.tables or 1
    seconds = forecast.seconds(plan.settings, plan.settings.speed)
    games_per_table = max(TASK_SECONDS / seconds, GAMES_PER_TABLE if tables > 1 else 1)
    largest = min(tables * games_per_table, MOST_GAMES_PER_TASK)
    count = workers * math.ceil(plan.games / largest / workers)
    size = math.ceil(plan.games / count)
    games = range(plan.games)
    return (Task(plan, games[first : first + size]) for first in games[::size])
