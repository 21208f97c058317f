"""The measured pace, told of stand-in lateness so that no timing is involved."""

import threading

import pytest

from snap_threads import Settings, play
from snap_threads.threads.pace import MeasuredPace, pace_for
from tests import timers
from tests.games import equals, players


def pace_after(late_ms, races=1000, **settings):
    pace = MeasuredPace(Settings(**settings), first_guess_ms=2)
    for _ in range(races):
        pace.learn(late_ms)
    return pace


def test_it_starts_slow_and_quickens_while_threads_are_prompt():
    speeds = [pace_after(0.1, races).speed() for races in (0, 20, 100, 1000)]
    assert speeds == sorted(set(speeds))
    assert 10 * speeds[0] < speeds[-1]


def test_it_slows_again_when_the_machine_gets_busy():
    pace = pace_after(0.1)
    idle_speed = pace.speed()
    for _ in range(300):
        pace.learn(1)
    assert pace.speed() < idle_speed / 5


def test_one_freeze_does_not_stall_the_rest():
    pace = pace_after(0.1)
    before = pace.speed()
    pace.learn(3_600_000)
    assert before / 2 < pace.speed() < before


@pytest.mark.parametrize(
    "seats",
    [
        equals(10),
        equals(2, (300, 340)),
        players((300, 300), (340, 340)),
        players((590, 590), (700, 700)),  # a photo finish with the referee
    ],
)
def test_closer_rivals_and_more_players_get_a_slower_clock(seats):
    usual_speed = pace_after(0.1).speed()
    assert pace_after(0.1, players=seats, window_ms=600).speed() < usual_speed / 3


@pytest.mark.parametrize(("late_ms", "reaction_ms"), [(0.1, (1, 1.02)), (99, (0, 400))])
def test_it_is_never_slower_than_real_time(late_ms, reaction_ms):
    assert pace_after(late_ms, players=equals(2, reaction_ms)).speed() == 1


@pytest.mark.parametrize("speed", [0.5, 70])
def test_a_chosen_speed_stays(speed):
    pace = pace_for(Settings(speed=speed))
    pace.learn(50)
    assert pace.speed() == speed


def test_with_coarse_timers_even_the_first_race_is_in_real_time(monkeypatch):
    monkeypatch.setattr(threading.Condition, "wait", timers.wait_with(timers.ticking))
    assert play(Settings(max_cards=1)).settings.speed == 1
