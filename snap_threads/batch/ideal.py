"""A game under perfect timing: the same rules, deal and delays, with no threads."""

import random

from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import Result
from snap_threads.rules.game import Game, perfect_outcomes
from snap_threads.rules.settings import Settings


class IdealGame:
    """Played and stopped just as a ThreadedGame is."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._stopped = False

    def play(self) -> Result:
        game = Game(self._settings)
        game.deal(shuffle_and_deal(self._settings))
        while not (game.ending or self._stopped):
            if game.place().stacks:
                self._race(game)
            game.end_turn()
        return game.result()

    def stop(self) -> None:
        self._stopped = True

    def _race(self, game: Game) -> None:
        drawn_ms = game.delays()
        winner, *tied = perfect_outcomes(drawn_ms, self._settings.window_ms)
        if tied:
            winner = random.Random(f"{self._settings.seed} {game.races}").choice([winner, *tied])
        game.settle(winner, None if winner is None else drawn_ms[winner], drawn_ms)
