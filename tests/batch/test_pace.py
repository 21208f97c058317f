from dataclasses import replace

import pytest

from snap_threads import Settings
from snap_threads.batch import pace
from snap_threads.batch.plan import MOST_THREADS, Plan
from tests.games import equals


@pytest.fixture(autouse=True)
def sixty_four_cores(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(64)), raising=False)


@pytest.mark.parametrize(("games", "jobs"), [(10, 1), (1_000_000, 64)])
def test_there_is_a_job_for_each_core_if_the_batch_is_worth_it(games, jobs):
    assert pace.jobs_for([Plan(Settings(), games)]) == jobs


@pytest.mark.parametrize("seats", [2, 200])
def test_the_threads_of_a_machine_are_bounded(seats):
    plan = Plan(Settings(decks=4, players=equals(seats), speed=0.01), games=1_000_000)
    jobs = pace.jobs_for([plan])
    assert MOST_THREADS / 2 < jobs * pace.paced(plan, jobs).threads_per_job <= MOST_THREADS


def test_more_tables_get_a_slower_clock_and_a_faster_clock_gets_fewer_tables():
    def paced(tables=None, speed=None):
        return pace.paced(Plan(Settings(speed=speed), tables=tables), workers=1)

    one, ten, thousand = (paced(tables=tables).settings.speed for tables in (1, 10, 1000))
    assert 100 == one > ten > thousand == 1
    assert paced(speed=10).tables > paced(speed=50).tables > paced(speed=1000).tables
    assert paced(tables=50, speed=70).settings.speed == 70


@pytest.mark.parametrize("ideal", [False, True])
@pytest.mark.parametrize("games", [1, 2, 999, 12_345])
def test_tasks_hold_each_game_once_and_none_is_large(games, ideal):
    plan = pace.paced(replace(Plan(Settings(), games), ideal=ideal), workers=3)
    tasks = [task.games for task in pace.tasks(plan, workers=3)]
    assert [game for task in tasks for game in task] == list(range(games))
    assert max(map(len, tasks)) <= pace.MOST_GAMES_PER_TASK
