"""One game of a batch, from its number to its outcome."""

from typing import NamedTuple

from snap_threads.batch.ideal import play_ideal
from snap_threads.batch.plan import Plan
from snap_threads.rules.events import Ending
from snap_threads.stopping import Stop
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


def play_game(plan: Plan, game: int, stop: Stop) -> Outcome | None:
    """None if a stop cut it short.

    It is always played under perfect timing too, to show what the threads changed.
    """
    settings = plan.settings_of(game)
    ideal = play_ideal(settings, stop)
    result = ideal if plan.ideal else play_threaded(settings, None, stop)
    if "interrupted" in (ideal.ending, result.ending):
        return None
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
