"""Settings and totals to test batches with."""

from snap_threads import Settings
from snap_threads.extras.batch.outcome import Outcome
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.results import Tally
from tests.games import players

MINUTE = 60_000
ENDLESS = Settings(decks=1000, seed=1)  # a game takes many millions of turns
FOREGONE = Settings(players=players((0, 0), (MINUTE, MINUTE)), window_ms=MINUTE, seed=1)


def tally(outcomes, games):
    totals = Tally(Plan(Settings(players=players((300, 700), (301, 700))), games))
    for outcome in outcomes:
        totals.add(outcome)
    return totals.result(seconds=1)


WON = Outcome(0, 0, "last-player", ("P1",), ("P1",), 60, 5, 1, 2, snaps=(1, 3))


def totals(result):
    return result.games, result.turns, result.races, result.missed, result.players
