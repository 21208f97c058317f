"""Proof that the explorer's checks can fail.

A bug that is listed twice shows that each of its two scenarios can catch it.
"""

import pytest

from tests.interleavings import planted_bugs
from tests.interleavings.explorer import ScheduleError, explore, run_again


def slow(*case):
    return pytest.param(*case, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("table_class", "scenario", "complaint"),
    [
        (planted_bugs.ClaimsInTwoSteps, "two-players", "no race is open"),
        slow(
            planted_bugs.AcceptsStaleCalls, "after-a-miss", "a stale call was accepted"
        ),
        (planted_bugs.AcceptsStaleCalls, "last-cards", "a stale call was accepted"),
        (planted_bugs.ForgetsToNotify, "two-players", "a wake-up was lost"),
        (
            planted_bugs.WatchesWithoutCheckingAgain,
            "two-players",
            "shown the same card twice",
        ),
        (planted_bugs.WaitsWithoutCheckingAgain, "two-players", "a miss came before"),
        (planted_bugs.ClosesAWonRace, "two-players", "no race is open"),
        (planted_bugs.PeeksWithoutTheLock, "two-players", "touched without the lock"),
        (planted_bugs.SleepsThroughAStop, "stop", "deadlock"),
        (planted_bugs.DropsACard, "two-players", "a card was lost or copied"),
        slow(planted_bugs.LetsAnyPressWin, "human", "were to sit out"),
        (planted_bugs.KeepsAHumansWinQuiet, "human", "a wake-up was lost"),
        (planted_bugs.HurriesAHuman, "human", "a card was covered too soon"),
        slow(planted_bugs.ClosesTheNextRace, "last-cards", "a miss came before"),
        (planted_bugs.TimerSleepsThroughTheEnd, "two-players", "deadlock"),
        (planted_bugs.MovesOnInMidRace, "stop", "an event was never told"),
        (planted_bugs.RacesForACardNotYetDrawn, "human", "before its card was drawn"),
        (
            planted_bugs.SkipsWithoutTheLastRacer,
            "close-rivals",
            "before every racer asked",
        ),
        slow(planted_bugs.CountsAStaleWait, "after-a-miss", "before every racer asked"),
        (planted_bugs.SkipsUnasked, "no-skips", "a game that skips nothing"),
        (planted_bugs.SkipsToTheLastDeadline, "skips-at-speed", "was skipped over"),
        (
            planted_bugs.SkipsToTheLastDeadline,
            "close-rivals",
            "a deadline was skipped over",
        ),
        (planted_bugs.SkipsWithoutWaking, "close-rivals", "slept on past a skip"),
        (planted_bugs.TakesASkipForItsTime, "close-rivals", "a miss came before"),
    ],
)
def test_a_planted_bug_is_caught_and_its_schedule_fails_again(
    table_class, scenario, complaint
):
    with pytest.raises(ScheduleError, match=complaint) as caught:
        explore(scenario, table_class, quick=True)

    steps = caught.value.schedule
    assert str(caught.value).endswith(f"explorer {scenario} {' '.join(steps)}")
    # All is well until the last step, which fails just as it did for the explorer.
    run_again(scenario, steps[:-1], table_class)
    with pytest.raises(type(caught.value.__cause__), match=complaint):
        run_again(scenario, steps, table_class)
