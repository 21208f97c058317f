import pytest

from snap_threads import Settings
from snap_threads.batch.plan import Plan
from snap_threads.batch.sizing import MOST_THREADS, local_jobs, tables_for
from tests.games import equals


def tables(**settings):
    return tables_for(Plan(Settings(**settings)), workers=1, jobs_per_machine=1)


@pytest.mark.parametrize(("games", "jobs"), [(10, 1), (1_000_000, 64)])
def test_there_is_a_job_for_each_core_if_the_batch_is_worth_it(
    monkeypatch, games, jobs
):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: set(range(64)), raising=False)
    assert local_jobs([Plan(Settings(), games)], chosen=None) == jobs


def test_there_are_only_as_many_tables_as_a_slow_clock_leaves_room_for():
    assert [tables(speed=speed) for speed in (1, 50, 100, 900)] == [200, 5, 1, 1]
    assert tables(players=equals(2, (1, 1.02))) == 1


def test_chosen_tables_are_kept():
    assert tables_for(Plan(Settings(), tables=50), workers=1, jobs_per_machine=1) == 50


def test_short_games_with_a_large_pack_are_played_one_at_a_time():
    assert tables(decks=1000, max_cards=50) == 1
    assert tables(decks=1000) == 32
    assert tables(decks=1, max_cards=1) == 32


def test_the_threads_of_a_machine_are_bounded():
    plan = Plan(Settings(decks=4, players=equals(200), speed=0.01))
    threads = 4 * 202 * tables_for(plan, workers=4, jobs_per_machine=4)
    assert MOST_THREADS / 2 < threads <= MOST_THREADS
