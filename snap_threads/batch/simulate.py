"""A batch, as the library offers it."""

from collections.abc import Callable
from contextlib import closing

from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.progress import Progress
from snap_threads.batch.results import BatchResult
from snap_threads.batch.runner import Runner
from snap_threads.rules.settings import Settings


def simulate(
    settings: Settings,
    games: int = Plan.games,
    *,
    ideal: bool = False,
    jobs: int | None = None,
    tables: int | None = None,
    scheduler: str | None = None,
    on_game: Callable[[Outcome], object] | None = None,
) -> BatchResult:
    """Play many games, on real threads unless `ideal`, and add up their results.

    They are played in this process, unless `jobs` or `scheduler` asks for others.
    `on_game` is given the outcome of each game, in order, on the caller's thread.
    """

    def tell_each_game(progress: Progress) -> None:
        if on_game is not None:
            for outcome in progress.outcomes:
                on_game(outcome)

    if jobs is None and scheduler is None:
        jobs = 1
    plan = Plan(settings, games, ideal, tables)
    with closing(Runner([plan], jobs, scheduler)) as runner:
        runner.play([tell_each_game], stopped=lambda: False)
    return runner.results[0]
