"""Checks that only a batch needs."""

from snap_threads import forecast
from snap_threads.batch.pace import first_speed
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import BatchResult
from snap_threads.batch.sizing import tables_for
from snap_threads.cli.many_games.batch_flags import TABLES
from snap_threads.cli.shared import advice
from snap_threads.cli.shared.warning import Advice, Remedy
from snap_threads.threads.speed import speed_of


def about_longest_game(plans: list[Plan]) -> Advice | None:
    longest = max(plans, key=_seconds_per_game)
    return advice.about_length(longest.settings, _seconds_per_game(longest))


def about_upsets(plan: Plan, result: BatchResult) -> Advice | None:
    found = advice.about_speed(result.upsets, result.races, speed_of(result.settings))
    chose_to_crowd = plan.tables is not None and plan.tables > 1
    if found and result.speed_found and chose_to_crowd:
        # The batch has already slowed down for its upsets, and that was not enough.
        return Advice(found.problem, [Remedy(TABLES, "--tables 1")])
    return found


def _seconds_per_game(plan: Plan) -> float:
    """A threaded game is played under perfect timing too."""
    seconds = forecast.turns(plan.settings) * forecast.IDEAL_TURN
    if not plan.ideal:
        tables = tables_for(plan, workers=1, jobs_per_machine=1)
        seconds += forecast.threaded_seconds(plan.settings, first_speed(plan, tables))
    return seconds
