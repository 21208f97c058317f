"""Tables that are each wrong in one way."""

from snap_threads.extras.human.table import HumanTable
from snap_threads.threads.table import Table


class ClaimsInTwoSteps(Table):
    def call_snap(self, seat, turn):
        with self._lock:
            is_open = self._is_open(turn)
        if is_open:
            with self._lock:
                self._settle(winner=seat)


class AcceptsStaleCalls(Table):
    def call_snap(self, seat, turn):
        with self._lock:
            if self._is_open(self._game.turn):
                self._settle(winner=seat)


class ForgetsToNotify(Table):
    def call_snap(self, seat, turn):
        with self._lock:
            if self._is_open(turn):
                self._game.settle(seat, self._clock.now_ms())


class WatchesWithoutCheckingAgain(Table):
    def watch(self, seat, seen):
        with self._lock:
            if not self._is_over() and self._game.turn == seen:
                self._changed.wait()
            return None if self._is_over() else self._glance


class WaitsWithoutCheckingAgain(Table):
    def wait(self, turn, until_ms):
        with self._lock:
            if self._is_open(turn) and self._clock.now_ms() < until_ms:
                self._changed.wait(self._clock.seconds_until(until_ms))


class ClosesAWonRace(Table):
    def declare_miss(self, turn):
        with self._lock:
            is_open = self._is_open(turn)
        if is_open:
            with self._lock:
                self._settle(winner=None)


class ClosesTheNextRace(Table):
    def declare_miss(self, turn):
        with self._lock:
            if self._is_open(self._game.turn):
                self._settle(winner=None)


class TimerSleepsThroughTheEnd(Table):
    def wait_for_race(self):
        with self._lock:
            while not self._is_open(self._game.turn):
                self._changed.wait()
            return self._game.turn


class MovesOnInMidRace(Table):
    def wait_for_snap_or_miss(self):
        with self._lock:
            is_open = self._is_open(self._game.turn)
        if not is_open:
            super().wait_for_snap_or_miss()


class SkipsWithoutTheLastRacer(Table):
    def _let_clock_skip(self):
        if self._clock.skip_if_all_are_waiting(len(self._game.still_in)):
            self._changed.notify_all()


class CountsAStaleWait(Table):
    def wait(self, turn, until_ms):
        with self._lock:
            if self._game.at_stake and turn < self._game.turn:
                self._clock.add_deadline(until_ms)
        super().wait(turn, until_ms)


class SkipsUnasked(Table):
    def deal(self, dealt):
        with self._lock:
            self._clock._skips = True
        super().deal(dealt)


class SkipsToTheLastDeadline(Table):
    def _let_clock_skip(self):
        if len(self._clock._deadlines_ms) > len(self._game.still_in):
            self._clock._set_to(max(self._clock._deadlines_ms))
            self._changed.notify_all()


class SkipsWithoutWaking(Table):
    def _let_clock_skip(self):
        self._clock.skip_if_all_are_waiting(len(self._game.still_in) + 1)


class TakesASkipForItsTime(Table):
    def wait(self, turn, until_ms):
        with self._lock:
            if self._is_open(turn):
                self._clock.add_deadline(until_ms)
                self._let_clock_skip()
            while self._is_open(turn) and self._clock.now_ms() < until_ms:
                if len(self._clock._deadlines_ms) > len(self._game.still_in):
                    return
                self._changed.wait(self._clock.seconds_until(until_ms))


class PeeksWithoutTheLock(Table):
    def call_snap(self, seat, turn):
        if self._is_open(turn):
            super().call_snap(seat, turn)


class SleepsThroughAStop(Table):
    def watch(self, seat, seen):
        with self._lock:
            while not self._game.ending and self._game.turn == seen:
                self._changed.wait()
            return None if self._is_over() else self._glance


class DropsACard(Table):
    def _settle(self, winner):
        super()._settle(winner)
        self._game.seats[0].hand.pop()


class LetsAnyPressWin(HumanTable):
    def press_key(self):
        with self._lock:
            self._wait_for_screen()
            if self._is_open(self._game.turn):
                self._settle(winner=0)
                return
        super().press_key()


class KeepsAHumansWinQuiet(HumanTable):
    def press_key(self):
        with self._lock:
            self._wait_for_screen()
            self._game.call(self._clock.now_ms())


class HurriesAHuman(HumanTable):
    def wait_for_events(self):
        with self._lock:
            while self._game.at_stake and not self._events:
                self._changed.wait()
        return self.take_events()


class RacesForACardNotYetDrawn(HumanTable):
    def _wait_for_screen(self):
        pass
