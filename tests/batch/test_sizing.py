import os

import pytest

from snap_threads import Settings, sweep
from snap_threads.batch import sizing
from snap_threads.batch.plan import Plan
from tests.games import equals, players

USUAL, CLOSE = equals(2), players((1, 1.02), (1.01, 1.03))


def test_a_worker_has_one_table_unless_a_speed_or_tables_are_chosen():
    def tables(plan):
        return sizing.tables_for(plan, workers=2, are_local=True)

    assert tables(Plan(Settings())) == 1
    assert tables(Plan(Settings(), tables=7)) == 7
    assert tables(Plan(Settings(speed=1))) > tables(Plan(Settings(speed=20))) > 1


@pytest.mark.parametrize(
    ("seats", "is_pinned"), [([USUAL], True), ([CLOSE], False), ([USUAL, CLOSE], False)]
)
def test_ranges_that_are_too_close_are_never_kept_to_one_core(
    monkeypatch, seats, is_pinned
):
    pins = []
    monkeypatch.setattr(os, "sched_setaffinity", lambda *pin: pins.append(pin))
    sweep(Settings(seed=1), "players", seats, games=1)
    assert bool(pins) == is_pinned
