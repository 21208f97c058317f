"""Tables that are each wrong in one way."""

from snap_threads.human.table import HumanTable
from snap_threads.threads.table import Table


class ClaimsInTwoSteps(Table):
    def call(self, seat, turn):
        with self._changed:
            is_open = self._is_open(turn)
        if is_open:
            with self._changed:
                self._settle(seat, self._elapsed_ms())


class AcceptsStaleCalls(Table):
    def call(self, seat, turn):
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(seat, self._elapsed_ms())


class ForgetsToNotify(Table):
    def call(self, seat, turn):
        with self._changed:
            if self._is_open(turn):
                self._game.settle(seat, self._elapsed_ms(), self._game.delays())


class WatchesWithoutCheckingAgain(Table):
    def watch(self, seat, seen):
        with self._changed:
            if not self._is_over() and self._game.turn == seen:
                self._changed.wait()
            return None if self._is_over() else self._glance


class WaitsWithoutCheckingAgain(Table):
    def wait(self, turn, until_ms):
        with self._changed:
            if self._is_open(turn) and self._seconds_until(until_ms) > 0:
                self._changed.wait(self._seconds_until(until_ms))


class ClosesAWonRace(Table):
    def move_on(self):
        with self._changed:
            is_open = self._is_open(self._game.turn)
        if is_open:
            with self._changed:
                self._settle(None, None)
        return super().move_on()


class PeeksWithoutTheLock(Table):
    def call(self, seat, turn):
        if self._is_open(turn):
            super().call(seat, turn)


class SleepsThroughAStop(Table):
    def watch(self, seat, seen):
        with self._changed:
            while not self._game.ending and self._game.turn == seen:
                self._changed.wait()
            return None if self._is_over() else self._glance


class DropsACard(Table):
    def _settle(self, winner, called_ms):
        super()._settle(winner, called_ms)
        self._game.seats[0].hand.pop()


class LetsAnyPressWin(HumanTable):
    def hear_human(self):
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(0, self._elapsed_ms())
            else:
                self._game.call(self._elapsed_ms(), self._game.delays())
                self._changed.notify_all()


class KeepsAWrongCallQuiet(HumanTable):
    def hear_human(self):
        with self._changed:
            won = self._game.judge(self._elapsed_ms()) == "won"
            self._game.call(self._elapsed_ms(), self._game.delays())
            if won:
                self._changed.notify_all()
