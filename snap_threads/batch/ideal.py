"""A game under perfect timing: the same rules, deal and delays, with no threads."""

import random

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Result
from snap_threads.rules.game import Game
from snap_threads.rules.settings import Settings
from snap_threads.stopping import Stop


def play_ideal(settings: Settings, stop: Stop) -> Result:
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
    called_ms = None if winner is None else drawn_ms[winner]
    game.settle(winner, called_ms, drawn_ms)
