import pytest

from snap_threads import Settings
from snap_threads.batch import machine, pace
from snap_threads.batch.machine import MOST_THREADS, Share
from snap_threads.batch.plan import Plan
from tests.games import equals


@pytest.fixture
def container(monkeypatch, tmp_path):
    """Writes the cgroup files of a container on a machine with 64 cores."""
    monkeypatch.setattr(machine, "_allowed_cores", lambda: list(range(64)))
    monkeypatch.setattr(machine, "_CGROUP", tmp_path)
    (tmp_path / "cpu").mkdir()
    return lambda files: [(tmp_path / name).write_text(text) for name, text in files.items()]


@pytest.mark.parametrize(
    ("files", "jobs"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "100000 100000\n"}, 1),
        ({"cpu.max": "50000 100000\n"}, 1),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "200000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 2),
    ],
)
def test_there_is_a_job_for_each_core_that_a_container_allows(container, files, jobs):
    container(files)
    assert pace.choose_jobs(Plan(Settings(), games=1_000_000)) == jobs


def test_the_threads_of_a_machine_are_bounded(container, monkeypatch):
    monkeypatch.setattr(pace, "_time_a_short_game", lambda settings: (0.001, 100))
    monkeypatch.setattr(Share, "_keep_to_own_cores", lambda share: None)
    plan = Plan(Settings(decks=4, players=equals(200)), games=1_000_000)
    jobs = pace.choose_jobs(plan)
    tables, _ = pace.choose_tables(plan, Share(0, jobs))
    assert MOST_THREADS / 2 < jobs * tables * 202 <= MOST_THREADS


def test_more_tables_get_a_slower_clock_unless_the_user_chose_one():
    def speed(tables, chosen=None):
        return pace.choose_speed(Plan(Settings(speed=chosen), tables=tables), [Share(0, 1)])

    assert speed(tables=1) == 100
    assert 1 == speed(tables=1000) < speed(tables=50) < speed(tables=10) < 100
    assert speed(tables=50, chosen=70) == 70


def test_workers_with_a_core_each_get_a_slower_clock_even_for_one_table():
    assert pace.choose_speed(Plan(Settings(), tables=1), [Share(0, 2), Share(1, 2)]) == 50
