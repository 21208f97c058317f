"""The bug that the lock prevents, told from a schedule that the explorer finds."""

from contextlib import closing
from itertools import count

from greenlet import getcurrent

from snap_threads.rules.game import IllegalMoveError
from snap_threads.threads.table import Table
from tests.interleavings.explorer import shortest_failure
from tests.interleavings.planted_bugs import ClaimsInTwoSteps
from tests.interleavings.run import Run
from tests.interleavings.scenarios import SCENARIOS

SCENARIO = SCENARIOS["two-players"]


def tell_story():
    schedule = shortest_failure(SCENARIO, ClaimsInTwoSteps, may_take=is_ordinary_step)
    cards = " and ".join(hand[0] for hand in SCENARIO.dealt.hands)
    print(f"{cards} are showing, and two players call Snap! at about the same time.")
    print("\nAt a table that checks and claims in two steps:")
    tell_race(ClaimsInTwoSteps, schedule)
    print("\nAt the real table, with the threads run in the same order:")
    tell_race(Table, schedule)


def is_ordinary_step(step):
    """Nobody wakes for no reason, and the referee's window does not run out."""
    return not step.startswith("stir:") and step != "expire:referee"


def tell_race(table_class, schedule):
    """A line for each time that a caller holds the lock, and then how it all ended."""
    deeds = []
    numbers = count(1)
    with closing(Run(SCENARIO, noting_deeds(table_class, deeds))) as run:
        for step in steps_to_the_end(run, schedule):
            _, name = step.split(":")
            try:
                run.take(step)
            except IllegalMoveError as error:
                print(f"  {next(numbers)}. {name} takes the lock and claims the cards.")
                print(f"  But they are gone, and the rules refuse: {error}.")
                print(
                    f"  {name}'s check went stale while {name} did not hold the lock."
                )
                return
            if deeds:
                done = ", ".join(deeds)
                print(f"  {next(numbers)}. {name} takes the lock, {done}, and lets go.")
                deeds.clear()
        [winner] = run.outcome()
        print(f"  P{winner} alone wins the race, and the game runs to its end.")


def steps_to_the_end(run, schedule):
    yield from schedule
    while run.scheduler.alive():
        yield next(filter(is_ordinary_step, run.scheduler.steps()))


def noting_deeds(table_class, deeds):
    """That table, which also adds each check and claim in a call to `deeds`."""
    callers = set()

    class Noting(table_class):
        def call(self, seat, turn):
            callers.add(getcurrent())
            super().call(seat, turn)
            callers.remove(getcurrent())

        def _is_open(self, turn):
            is_open = super()._is_open(turn)
            if getcurrent() in callers:
                deeds.append(f"finds the race {'open' if is_open else 'over'}")
            return is_open

        def _settle(self, winner, called_ms):
            super()._settle(winner, called_ms)
            deeds.append("claims the cards")

    return Noting


if __name__ == "__main__":
    tell_story()
