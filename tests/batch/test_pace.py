import random
from collections import deque

import pytest

from snap_threads import Settings
from snap_threads.batch.pace import UPSETS_AIMED_AT, first_pace
from snap_threads.batch.plan import MOST_THREADS, Plan
from snap_threads.batch.task import MOST_GAMES_PER_TASK, tasks_of
from tests.games import equals


def pace_of(settings=None, **choices):
    return first_pace(Plan(settings or Settings(), **choices), workers=1)


@pytest.mark.parametrize("races", [4, 50, 1000])
@pytest.mark.parametrize("right_speed", [2, 20, 80])
def test_the_speed_settles_where_upsets_are_rare_on_any_machine(races, right_speed):
    """A stand-in machine, whose upsets grow with the speed at which each game began."""
    chance, pace = random.Random(1), pace_of()
    under_way, upsets = deque([pace.speed] * pace.tables), []
    for _ in range(2000):
        rate = UPSETS_AIMED_AT * under_way.popleft() / right_speed
        upsets.append(sum(chance.random() < rate for _ in range(races)))
        pace = pace.after(races, upsets[-1])
        under_way.append(pace.speed)
    assert sum(upsets) / (2000 * races) < 0.03
    assert right_speed / 1.6 < pace.speed < right_speed * 1.6


@pytest.mark.parametrize(
    ("speed", "upsets", "end"),
    [(None, 0, 100), (None, 9, 1), (70, 0, 70), (0.5, 9, 0.5)],
)
def test_a_chosen_speed_stays_and_any_other_keeps_within_bounds(speed, upsets, end):
    pace = pace_of(Settings(speed=speed), tables=50)
    for _ in range(1000):
        pace = pace.after(9, upsets)
    assert (pace.speed, pace.tables) == (end, 50)


def test_there_are_only_as_many_tables_as_a_slow_clock_leaves_room_for():
    assert [pace_of(Settings(speed=speed)).tables for speed in (1, 50, 100, 900)] == [
        200,
        5,
        1,
        1,
    ]
    assert pace_of(Settings(players=equals(2, (1, 1.02)))) == (1, 1, 1, 1)


def test_the_threads_of_a_machine_are_bounded():
    plan = Plan(Settings(decks=4, players=equals(200), speed=0.01))
    assert (
        MOST_THREADS / 2 < 4 * first_pace(plan, workers=4).tables * 202 <= MOST_THREADS
    )


@pytest.mark.parametrize("ideal", [False, True])
@pytest.mark.parametrize("games", [1, 2, 999, 12_345])
def test_tasks_hold_each_game_once_and_none_is_large(games, ideal):
    plan = Plan(Settings(), games, ideal)
    tasks = [
        task.games for task in tasks_of(plan, first_pace(plan, workers=3), workers=3)
    ]
    assert [game for task in tasks for game in task] == list(range(games))
    assert max(map(len, tasks)) <= MOST_GAMES_PER_TASK
