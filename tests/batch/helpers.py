"""Settings and totals to test batches with."""

from snap_threads import Settings
from snap_threads.batch.outcome import Outcome
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Tally
from tests.games import equals, players

MINUTE = 60_000
ENDLESS = Settings(
    players=equals(2, (MINUTE, MINUTE)), window_ms=MINUTE, speed=0.01, seed=1
)
FOREGONE = Settings(
    players=players((0, 0), (MINUTE, MINUTE)), window_ms=MINUTE, speed=1, seed=1
)


def tally(outcomes, games):
    totals = Tally(Plan(Settings(players=players((300, 700), (301, 700))), games))
    for outcome in outcomes:
        totals.add(outcome)
    return totals.result(seconds=1)


WON = Outcome(0, 0, "last-player", ("P1",), ("P1",), 60, 5, 1, 2, snaps=(1, 3))


def totals(result):
    return result.games, result.turns, result.races, result.missed, result.players
