"""How many processes, how many tables and how fast a clock. Tuned with `make bench`.

A game mostly waits, so a worker gains by playing many at once. But a busy core wakes threads
late, and a slower clock makes up for that.
"""

import math
import time
from dataclasses import replace
from statistics import median_low

from snap_threads import forecast
from snap_threads.batch.machine import MOST_THREADS, Share, usable_cores
from snap_threads.batch.plan import Plan
from snap_threads.errors import SettingError
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import automatic_speed
from snap_threads.threads.threaded_game import play

TURNS_PER_JOB = 10_000  # any fewer are played sooner than a process can start
GAMES_PER_TABLE = 8  # with fewer, most tables stand empty while the longest games finish
USUAL_TABLES = 36
TABLE_LOAD = 0.1  # the part of a core that one table takes at the automatic speed
SAFE_SHARE = 0.85  # of the load that the clock allows; all of it makes over 3% upsets
LEAST_SLOWDOWN = 2  # threads kept to one core overtake each other more often
TRIALS = 5  # the middle one counts, as the first runs cold and any may be disturbed
TRIAL_SECONDS = 0.003  # of computing


def choose_jobs(plan: Plan) -> int:
    worth_starting = plan.games * forecast.turns(plan.settings) / TURNS_PER_JOB
    fit = MOST_THREADS // _threads_per_table(plan)
    jobs = plan.jobs or max(1, int(min(usable_cores(), worth_starting, fit)))
    return min(jobs, plan.games)


def check_threads(plan: Plan, workers: int) -> None:
    """Refuse a choice that would swamp a machine with this many workers on it."""
    tables = plan.tables or 1
    threads = workers * tables * _threads_per_table(plan)
    if threads > MOST_THREADS:
        reason = f"that takes {threads:,} threads, and one machine may run {MOST_THREADS:,}"
        raise SettingError("jobs and tables", (workers, tables), reason)


def choose_speed(plan: Plan, shares: list[Share]) -> float | None:
    """One clock for the whole batch, slowed for the tables that it is likely to fill."""
    if plan.ideal:
        return None
    fit = min(share.threads for share in shares) // _threads_per_table(plan)
    worth_filling = plan.games / len(shares) / GAMES_PER_TABLE
    tables = plan.tables or max(1, min(USUAL_TABLES, worth_filling, fit))
    alone = tables * len(shares) == 1
    slowdown = 1 if alone else max(LEAST_SLOWDOWN, 1 + (tables - 1) * TABLE_LOAD)
    return plan.settings.speed or max(1, int(automatic_speed(plan.settings) / slowdown))


def choose_tables(plan: Plan, share: Share) -> tuple[int, float]:
    """How many tables suit this machine, and the seconds to leave between opening them."""
    if plan.ideal:
        return 1, 0
    fastest = automatic_speed(plan.settings)
    speed = plan.settings.speed or fastest
    with share.pool(1) as pool:
        computing, waiting = median_low(pool.map(_time_a_short_game, [plan.settings] * TRIALS))
    # Threads wake 1 / (1 - load) times later than on an idle core, as in any queue.
    allowed_load = max(TABLE_LOAD, 1 - speed / fastest)
    load = SAFE_SHARE * allowed_load * share.cores()
    tables = int(load * (computing + waiting / speed) / computing)
    fit = share.threads // _threads_per_table(plan)
    return plan.tables or max(1, min(tables, fit)), computing / load


def _time_a_short_game(settings: Settings) -> tuple[float, float]:
    """The seconds that it computes for here, and that it would wait for at speed 1."""
    race_ms = forecast.race_ms(settings)
    cards = math.ceil(50 / len(settings.players))
    short = replace(settings, max_cards=cards, speed=max(1, race_ms))
    started, games = time.process_time(), 0
    while (computing := time.process_time() - started) < TRIAL_SECONDS or not games:
        play(replace(short, seed=games))
        games += 1
    return computing / games, forecast.races(short) * race_ms / 1000


def _threads_per_table(plan: Plan) -> int:
    """The players, the referee and the thread that starts them."""
    return 1 if plan.ideal else len(plan.settings.players) + 2
