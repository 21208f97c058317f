"""The bug that the lock prevents, on two real threads. It needs nothing installed."""

import inspect
from threading import Condition, Thread, current_thread

from snap_threads.rules.game import Game, IllegalMoveError
from snap_threads.threads.clock import Clock
from snap_threads.threads.table import Table
from tests.games import deal_by_hand
from tests.interleavings.planted_bugs import ClaimsInTwoSteps

DEALT = deal_by_hand("QH 2C", "QS 3C")
TURN = 2  # on which the queens match

TRY_IT = """
This story forced the threads into that order. In a real game the bug hides
under the GIL, the lock that lets only one of Python's threads run at a time:
Python hardly ever switches threads between the check and the claim.

1. Paste the two-step `call_snap` over the one in snap_threads/threads/table.py.
2. Run this game. Despite the bug, it will almost always finish.

    python -m snap_threads --decks 4 --match suit --reaction 1-1.02 -q

3. Add `import time` to that file's imports, and this line above `if is_open:`.
   It lets another thread run just there, and so brings the bug out.

        time.sleep(0)

4. Run the game again, and see it crash.
5. Put the real table back, with `git restore snap_threads/threads/table.py`."""


def tell_story():
    print("QH and QS are showing, and players P0 and P1 call Snap! almost together.")
    print("\nAt a table that checks and claims in two steps:\n")
    print(inspect.getsource(ClaimsInTwoSteps.call_snap))
    tell_race(ClaimsInTwoSteps)
    print("\nAt the real table, where P1 also takes the lock as soon as P0 lets go:\n")
    print(inspect.getsource(Table.call_snap))
    tell_race(Table)
    print(TRY_IT)


def tell_race(table_class):
    """The table is given a lock that narrates, and that forces the order."""
    lock = Narrator()
    noting_class = noting_deeds(table_class, lock.deeds)
    table = noting_class(Game(DEALT.settings), Clock(speed=1, skips=False))
    table._lock = table._changed = lock  # a Condition can serve as both
    table.deal(DEALT)
    table.place_card()
    table.place_card()

    refusals = []
    first, second = [
        Thread(target=call, args=(table, seat, refusals), name=f"P{seat}")
        for seat in (0, 1)
    ]
    lock.cuts_in = second  # which the lock starts, as soon as the first lets go
    first.start()
    first.join()
    for name, error in refusals:
        tell_damage(name, error)
    if not refusals:
        [winner] = [player.name for player in table.result().players if player.snaps]
        print(f"  {winner} has the cards, and play goes on.")


def call(table, seat, refusals):
    try:
        table.call_snap(seat, TURN)
    except IllegalMoveError as error:
        refusals.append((current_thread().name, error))


def tell_damage(name, error):
    print(f"  But the cards were taken between {name}'s check and {name}'s claim.")
    print(f"  The rules refuse the claim with {error!r}.")
    print(f"  In a real game that error ends {name}'s thread, which stops the others.")
    print("  The game crashes with a traceback, and has no winner.")


class Narrator(Condition):
    """A lock that tells what was done under it, and lets a waiting thread cut in."""

    def __init__(self):
        super().__init__()
        self.deeds = []
        self.cuts_in = None  # runs from start to end when the lock is next let go
        self._lines = 0

    def __exit__(self, *error):
        super().__exit__(*error)
        if self.deeds:
            self._lines += 1
            name, deeds = current_thread().name, ", ".join(self.deeds)
            print(f"  {self._lines}. {name} takes the lock, {deeds}, and lets go.")
            self.deeds.clear()
        if thread := self.cuts_in:
            self.cuts_in = None
            thread.start()
            thread.join()


def noting_deeds(table_class, deeds):
    """That table, which also adds each check and claim to `deeds`."""

    class Noting(table_class):
        def _is_open(self, turn):
            is_open = super()._is_open(turn)
            deeds.append(f"finds the race {'open' if is_open else 'over'}")
            return is_open

        def _settle(self, winner):
            deeds.append("claims the cards")
            super()._settle(winner)

    return Noting


if __name__ == "__main__":
    tell_story()
