"""One game of a batch, from its number to its outcome."""

import random
from concurrent.futures import CancelledError
from dataclasses import replace
from typing import NamedTuple

from snap_threads.extras.batch.plan import Plan
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Ending, Result, ignore
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop
from snap_threads.threads.clock import REAL_TIME, Clock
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
    batch_number: int = 0  # which value of a sweep, counted from 0


def play_game(plan: Plan, game: int, stop: Stop) -> Outcome:
    """It is played under perfect timing too, to show what the threads changed."""
    seed = plan.seed_of(game)
    settings = replace(plan.settings, seed=seed)
    ideal = play_ideal(settings, stop)
    if plan.ideal:
        result = ideal
    else:
        # Nobody watches a batch, so it skips its waits at any speed.
        clock = Clock(settings.speed or REAL_TIME, skips=True)
        result = play_threaded(settings, ignore, stop, clock)
    if stop.requested:
        # This game may be cut short. The task was dropped, so nobody sees this error.
        raise CancelledError
    return Outcome(
        game=game,
        seed=seed,
        ending=result.ending,
        winners=result.winners,
        ideal_winners=ideal.winners,
        turns=result.turns,
        races=result.races,
        missed=result.missed,
        upsets=result.upsets,
        snaps=tuple(player.snaps for player in result.players),
        batch_number=plan.batch_number,
    )


def play_ideal(settings: Settings, stop: Stop) -> Result:
    """The same rules, deal and delays under perfect timing, with no threads."""
    game = Game(settings)
    game.deal(shuffle_and_deal(settings))
    while not game.ending:
        game.place()
        if game.at_stake:
            if stop.requested:
                break
            _settle_perfectly(game)
    return game.result()


def _settle_perfectly(game: Game) -> None:
    drawn_ms = game.delays()
    winners = game.perfect_winners(drawn_ms)
    winner = winners[0]  # None in a miss
    if len(winners) > 1:
        tie_breaker = random.Random(f"{game.settings.seed} {game.races}")
        winner = tie_breaker.choice(winners)
    at_ms = game.settings.window_in_force_ms if winner is None else drawn_ms[winner]
    game.settle(winner, at_ms, drawn_ms)
