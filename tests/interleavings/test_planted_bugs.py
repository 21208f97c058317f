"""Proof that the explorer's checks can fail: each table here is wrong in one way."""

import pytest

from snap_threads.human.table import HumanTable
from snap_threads.threads.table import Table
from tests.interleavings.explorer import ScheduleError, explore, run_again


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


@pytest.mark.parametrize(
    ("table_class", "scenario", "complaint"),
    [
        (ClaimsInTwoSteps, "two-players", "no race is open"),
        (AcceptsStaleCalls, "after-a-miss", "a stale call was accepted"),
        (AcceptsStaleCalls, "last-cards", "a stale call was accepted"),
        (ForgetsToNotify, "two-players", "a wake-up was lost"),
        (WatchesWithoutCheckingAgain, "two-players", "shown the same card twice"),
        (WaitsWithoutCheckingAgain, "two-players", "came before"),
        (ClosesAWonRace, "two-players", "no race is open"),
        (PeeksWithoutTheLock, "two-players", "touched without the lock"),
        (SleepsThroughAStop, "stop", "deadlock"),
        (DropsACard, "two-players", "a card was lost or copied"),
        (LetsAnyPressWin, "human", "were to sit out"),
        (KeepsAWrongCallQuiet, "human", "a wake-up was lost"),
    ],
)
def test_a_planted_bug_is_caught_and_its_schedule_fails_again(
    table_class, scenario, complaint
):
    with pytest.raises(ScheduleError, match=complaint) as caught:
        explore(scenario, table_class, quick=True)

    steps = (
        str(caught.value).split(f"tests.interleavings.explorer {scenario} ")[1].split()
    )
    run_again(scenario, steps[:-1], table_class)
    with pytest.raises((AssertionError, ValueError), match=complaint):
        run_again(scenario, steps, table_class)
