"""A sweep: one batch for each value of a setting."""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import GameListener, simulate_each
from snap_threads.errors import SettingError
from snap_threads.rules.settings import Settings, default_window_ms

SETTING_NAMES = [field.name for field in fields(Settings) if field.init]


def sweep(
    settings: Settings,
    setting: str,
    values: Iterable[Any],
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    tables: int | None = None,
    scheduler: str | None = None,
    on_game: GameListener | None = None,
) -> list[BatchResult]:
    """As `simulate`, once for each value of the setting with that name."""
    variants = vary(settings, setting, values)
    plans = [Plan(variant, games, ideal, tables) for variant in variants]
    return simulate_each(plans, jobs, scheduler, on_game)


def vary(settings: Settings, setting: str, values: Iterable[Any]) -> list[Settings]:
    """The settings of each batch. They differ in nothing else, so that they compare."""
    if setting not in SETTING_NAMES:
        reason = f"must be one of {', '.join(SETTING_NAMES)}"
        raise SettingError("setting", setting, reason)
    variants = [replace(settings, **{setting: value}) for value in values]
    if not variants:
        raise SettingError("values", variants, "there must be at least one")

    if settings.window_was_chosen or setting == "window_ms":
        return variants
    widest_ms = max(default_window_ms(variant.ranges) for variant in variants)
    return [replace(variant, window_ms=widest_ms) for variant in variants]
