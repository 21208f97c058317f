"""Batches and sweeps, as the library offers them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields, replace
from typing import Any

from snap_threads.errors import SettingError
from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan, plans_for
from snap_threads.extras.batch.results import BatchResult
from snap_threads.extras.batch.runner import Progress, play_batches, start_workers
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop

GameListener = Callable[[Outcome], object]

SETTING_NAMES = [field.name for field in fields(Settings)]


def simulate(
    settings: Settings,
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    on_game: GameListener | None = None,
) -> BatchResult:
    """Play many games, on real threads unless `ideal`, and add up their results.

    They are played in this process, unless `jobs` or `scheduler` asks for others.
    `on_game` is given the outcome of each game, in order, on the caller's thread.
    """
    plans = plans_for([settings], games, ideal)
    [result] = _play(plans, jobs, scheduler, on_game)
    return result


def sweep(
    settings: Settings,
    setting: str,
    values: Iterable[Any],
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    on_game: GameListener | None = None,
) -> list[BatchResult]:
    """As `simulate`, once for each value of the setting with that name."""
    if setting not in SETTING_NAMES:
        reason = f"must be one of {', '.join(SETTING_NAMES)}"
        raise SettingError("setting", setting, reason)
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise SettingError("values", values, "must be a list of values")
    variants = [replace(settings, **{setting: value}) for value in values]
    if not variants:
        raise SettingError("values", variants, "there must be at least one")
    plans = plans_for(variants, games, ideal)
    return _play(plans, jobs, scheduler, on_game)


def _play(
    plans: Sequence[Plan],
    jobs: int | None,
    scheduler: str | None,
    on_game: GameListener | None,
) -> list[BatchResult]:
    def tell_each_game(progress: Progress) -> None:
        if on_game is not None:
            for outcome in progress.outcomes:
                on_game(outcome)

    if jobs is None and scheduler is None:
        jobs = 1  # unlike the command, it starts no process unless asked
    stop = Stop()
    with start_workers(plans, jobs, scheduler) as workers:
        results = play_batches(plans, workers, tell_each_game, stop)
    # We avoid `stop.raising_first_error` here. As a @contextmanager, it would assign to
    # an error from `on_game`, and that fails if the error is a frozen dataclass.
    if stop.error is not None:
        raise stop.error
    return results
