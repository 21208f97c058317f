"""Checks for sweeps that will not be what the user hopes for."""

import shlex
from typing import Any

from snap_threads.cli.many_games.batch_advice import about_longest_game
from snap_threads.cli.many_games.sweep import SUBJECTS, Sweep
from snap_threads.cli.many_games.sweep_flags import VARY
from snap_threads.cli.shared import advice, text
from snap_threads.cli.shared.flags import Flag, Given
from snap_threads.cli.shared.game_flags import SPEED, WINDOW
from snap_threads.cli.shared.warning import Advice, Remedy, warn
from snap_threads.errors import UsageError


def warn_of_missing_vary(given: Given) -> None:
    """In `sweep --window 400 500 600`, only the first number goes to the window."""
    for flag in SUBJECTS:
        words = given.words_after(flag)
        is_repeated = len(given.all(flag)) > 1
        if len(words) > 1 and not is_repeated and _could_all_be_values(flag, words):
            problem = f"{flag.name} takes one value, so the rest are taken as ranges"
            option = flag.name.removeprefix("--")
            remedy = Remedy(VARY, shlex.join(["--vary", option, *words]))
            warn(Advice(problem, [remedy]))


def warn_about(sweep: Sweep) -> None:
    warn(_about_own_range(sweep))
    warn(_about_no_change(sweep))
    warn(*(_without_varied_flag(sweep, found) for found in _about_games(sweep)))


def _could_all_be_values(flag: Flag[Any], words: list[str]) -> bool:
    try:
        for word in words:
            flag.read(word)
    except UsageError:
        return False
    return True


def _about_own_range(sweep: Sweep) -> Advice | None:
    if not sweep.replaces_own_range():
        return None
    name, own_range = sweep.first_seat
    own = f"{text.whose(text.printable(name))} own range of {text.label(own_range)}"
    problem = f"the sweep replaces {own}; name first the player to vary"
    return Advice(problem, remedies=[])


def _about_no_change(sweep: Sweep) -> Advice | None:
    if not sweep.changes_nothing():
        return None
    if sweep.flag is SPEED:
        reason = "--ideal has no clock"
    else:
        reason = "every player has their own range"
    return Advice(f"{sweep.flag.name} changes nothing here, as {reason}", remedies=[])


def _about_games(sweep: Sweep) -> list[Advice]:
    checks = []
    for plan in sweep.plans:
        checks.append(advice.about_matches(plan.settings))
        checks.append(advice.about_ties(plan.settings))
    checks.append(_about_window(sweep))
    checks.append(about_longest_game(sweep.plans))
    return [found for found in checks if found]


def _about_window(sweep: Sweep) -> Advice | None:
    """Of the batches that get a warning, the one that needs the longest window."""
    by_need = sorted(
        sweep.plans, key=lambda plan: advice.fair_window(plan.settings), reverse=True
    )
    for plan in by_need:
        if found := advice.about_window(plan.settings, chosen=WINDOW in sweep.given):
            label = sweep.labels[sweep.plans.index(plan)]
            return Advice(f"at {label}, {found.problem}", found.remedies)
    return None


def _without_varied_flag(sweep: Sweep, found: Advice) -> Advice | None:
    """Drop remedies that use the varied flag. If none is left, drop the warning."""
    remedies = [remedy for remedy in found.remedies if remedy.flag is not sweep.flag]
    return Advice(found.problem, remedies) if remedies else None
