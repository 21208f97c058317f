from dataclasses import replace

import pytest

from snap_threads.threads.table import Table
from tests.threads.stress import hurried_settings, play_and_check, pressure, stress


def test_hurried_games_on_busy_cores_follow_the_model():
    totals = stress(races=1000)
    assert 0 < totals["missed"] < totals["races"]


def test_a_full_table_under_pressure_follows_the_model():
    with pressure():
        settings = replace(hurried_settings(seed=1, seats=200), max_cards=1)
        assert play_and_check(settings, guarded=False).races


def test_the_guard_catches_a_real_thread_without_the_lock(monkeypatch):
    monkeypatch.setattr(Table, "result", lambda table: table._game.result())
    with pytest.raises(AssertionError, match="_game was touched without the lock"):
        play_and_check(hurried_settings(seed=1, seats=2), guarded=True)
