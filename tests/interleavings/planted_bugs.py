"""Tables that are each wrong in one way."""

from snap_threads.threads.table import Table


class ClaimsInTwoSteps(Table):
    def call(self, seat, turn):
        with self._changed:
            is_open = self._is_open(turn)
        if is_open:
            with self._changed:
                self._settle(seat)


class AcceptsStaleCalls(Table):
    def call(self, seat, turn):
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(seat)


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
            ms_left = until_ms - self._elapsed_ms()
            if self._is_open(turn) and ms_left > 0:
                self._changed.wait(ms_left / self._speed / 1000)


class ClosesAWonRace(Table):
    def call_time(self, turn):
        with self._changed:
            is_open = self._is_open(turn)
        if is_open:
            with self._changed:
                self._settle(None)


class ClosesTheNextRace(Table):
    def call_time(self, turn):
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(None)


class TimerSleepsThroughTheEnd(Table):
    def wait_for_race(self):
        with self._changed:
            while not self._is_open(self._game.turn):
                self._changed.wait()
            return self._game.turn


class MovesOnInMidRace(Table):
    def finish_turn(self):
        with self._changed:
            is_open = self._is_open(self._game.turn)
        return () if is_open else super().finish_turn()


class ChangesSpeedInMidRace(Table):
    def _elapsed_ms(self):
        return (self._clock() - self._landed) * 1000 * self._pace.speed()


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
    def _settle(self, winner):
        super()._settle(winner)
        self._game.seats[0].hand.pop()


class LetsAnyPressWin(Table):
    def make_move(self, move):
        with self._changed:
            if self._is_open(self._game.turn):
                self._settle(0)
            else:
                move(self._elapsed_ms())


class KeepsAHumansWinQuiet(Table):
    def make_move(self, move):
        with self._changed:
            move(self._elapsed_ms())


class HurriesAHuman(Table):
    def finish_turn(self):
        with self._changed:
            while self._is_open(self._game.turn):
                self._changed.wait()
            return ()
