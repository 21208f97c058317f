import random
from collections import deque
from uuid import uuid4

import pytest

from snap_threads import Settings
from snap_threads.batch import task
from snap_threads.batch.pace import UPSETS_AIMED_AT, Pace
from snap_threads.batch.plan import Plan
from snap_threads.batch.sizing import USUAL_TABLES
from tests.batch.helpers import WON


@pytest.mark.parametrize("races", [4, 50, 1000])
@pytest.mark.parametrize("right_speed", [2, 20, 80])
def test_the_speed_settles_where_upsets_are_rare_on_any_machine(races, right_speed):
    """A stand-in machine, whose upsets grow with the speed at which each game began."""
    chance = random.Random(1)
    pace = Pace(Plan(Settings()), USUAL_TABLES)
    under_way = deque([pace.speed] * USUAL_TABLES)
    upsets = []
    for _ in range(2000):
        rate = UPSETS_AIMED_AT * under_way.popleft() / right_speed
        upsets.append(sum(chance.random() < rate for _ in range(races)))
        pace.learn(races, upsets[-1])
        under_way.append(pace.speed)
    assert sum(upsets) / (2000 * races) < 0.03
    assert right_speed / 1.6 < pace.speed < right_speed * 1.6


@pytest.mark.parametrize(
    ("speed", "upsets", "end"),
    [(None, 0, 100), (None, 9, 1), (70, 0, 70), (0.5, 9, 0.5)],
)
def test_a_chosen_speed_stays_and_any_other_keeps_within_bounds(speed, upsets, end):
    pace = Pace(Plan(Settings(speed=speed)), tables=50)
    for _ in range(1000):
        pace.learn(9, upsets)
    assert pace.speed == end


def test_a_worker_carries_its_pace_through_a_batch_and_no_further(monkeypatch):
    speeds = []

    def play_with_upsets(plan, game, speed, stopped):
        speeds.append(speed)
        return WON

    monkeypatch.setattr(task, "play_game", play_with_upsets)
    one_game = task.Task(uuid4(), Plan(Settings()), tables=1, games=range(1))
    first = task.play_task(one_game, core=0)
    task.play_task(one_game._replace(batch_id=uuid4()), core=0)
    task.play_task(one_game, core=0)
    assert speeds == [100, 100, first.speed]
    assert first.speed < 100
