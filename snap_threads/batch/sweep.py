"""A sweep: one batch for each value of a setting.

`sweep` is the library's way in. The command shares `with_one_window` alone.
"""

from collections.abc import Iterable
from dataclasses import fields, replace
from typing import Any

from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.simulate import GameListener, simulate_each
from snap_threads.errors import SettingError
from snap_threads.rules.settings import Settings

SETTING_NAMES = [field.name for field in fields(Settings)]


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
    if setting not in SETTING_NAMES:
        reason = f"must be one of {', '.join(SETTING_NAMES)}"
        raise SettingError("setting", setting, reason)
    variants = [replace(settings, **{setting: value}) for value in values]
    if not variants:
        raise SettingError("values", variants, "there must be at least one")
    plans = [Plan(each, games, ideal, tables) for each in with_one_window(variants)]
    return simulate_each(plans, jobs, scheduler, on_game)


def with_one_window(variants: list[Settings]) -> list[Settings]:
    """Give them all the widest of their default windows, so that they compare."""
    if any(settings.window_was_chosen for settings in variants):
        return variants
    widest_ms = max(settings.window_ms for settings in variants)
    chosen_ms = int(widest_ms)  # a default would be fitted to each one's players again
    return [replace(settings, window_ms=chosen_ms) for settings in variants]
