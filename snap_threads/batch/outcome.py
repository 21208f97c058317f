"""One game of a batch, from its number to its outcome."""

from concurrent.futures import CancelledError
from dataclasses import replace
from typing import NamedTuple

from snap_threads.batch.ideal import play_ideal
from snap_threads.batch.plan import Plan
from snap_threads.rules.events import Ending
from snap_threads.stopping import Stopped
from snap_threads.threads.threaded_game import play_threaded


class Outcome(NamedTuple):
    """What a batch keeps of one game."""

    game: int  # counted from 0
    seed: int
    ending: Ending
    winners: tuple[str, ...]
    ideal_winners: tuple[str, ...]  # of the same deal and delays under perfect timing
    turns: int
    races: int
    missed: int
    upsets: int
    snaps: tuple[int, ...]  # by seat


def play_game(plan: Plan, game: int, speed: float, stopped: Stopped) -> Outcome:
    """It is also played under perfect timing, to show what the threads changed."""
    settings = plan.settings_of(game)
    ideal = play_ideal(settings, stopped)
    if plan.ideal:
        result = ideal
    else:
        result = play_threaded(replace(settings, speed=speed), None, stopped)
    if stopped():
        # This ends the table. Nobody reads it, as the task has failed or been dropped.
        raise CancelledError
    return Outcome(
        game=game,
        seed=settings.seed,
        ending=result.ending,
        winners=result.winners,
        ideal_winners=ideal.winners,
        turns=result.turns,
        races=result.races,
        missed=result.missed,
        upsets=result.upsets,
        snaps=tuple(player.snaps for player in result.players),
    )
