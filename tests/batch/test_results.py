import pytest

from snap_threads import Settings
from snap_threads.batch.plan import Plan
from snap_threads.batch.results import Row, Tally, wilson_interval
from tests.games import equals


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_interval(wins, games, interval):
    assert tuple(round(end, 4) for end in wilson_interval(wins, games)) == interval


def test_an_interval_reaches_0_and_100_percent_exactly():
    assert {wilson_interval(0, games)[0] for games in range(1, 200)} == {0}
    assert {wilson_interval(games, games)[1] for games in range(1, 200)} == {1}


def test_rows_add_up_and_a_draw_is_nobodys_win():
    tally = Tally(Plan(Settings(players=equals(2)), games=3))
    tally.add([Row(0, "last-player", ("P1",), turns=60, races=5, missed=1, upsets=2, snaps=(1, 3))])
    tally.add([Row(2, "card-limit", ("P0", "P1"), 20, 2, 0, 1, snaps=(1, 1))])
    result = tally.result(seconds=1)
    assert (result.games, result.draws, result.interrupted) == (2, 1, True)
    assert (result.turns, result.races, result.missed, result.upsets) == (80, 7, 1, 3)
    assert [(p.wins, p.win_rate, p.snaps) for p in result.players] == [(0, 0, 2), (1, 0.5, 4)]
