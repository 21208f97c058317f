import statistics

import pytest

from snap_threads.extras.batch.outcome import Outcome
from snap_threads.intervals import wilson_interval
from tests.extras.batch.helpers import WON, tally


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (0, 10, (0, 0.2775)),
        (10, 10, (0.7225, 1)),
        (0, 0, (0, 1)),
    ],
)
def test_wilson_interval(wins, games, interval):
    assert tuple(round(end, 4) for end in wilson_interval(wins, games)) == interval


def test_an_interval_reaches_0_and_100_percent_exactly():
    assert {wilson_interval(0, games)[0] for games in range(1, 200)} == {0}
    assert {wilson_interval(games, games)[1] for games in range(1, 200)} == {1}


def test_outcomes_add_up_and_a_draw_is_nobodys_win():
    drawn = Outcome(
        1, 1, "card-limit", ("P0", "P1"), ("P0",), 20, 2, 0, 1, snaps=(1, 1)
    )
    result = tally([WON, drawn], games=3)
    assert result.games == 2
    assert result.draws == 1
    assert result.interrupted is True
    assert (result.turns, result.races, result.missed, result.upsets) == (80, 7, 1, 3)
    assert [(p.wins, p.win_rate, p.snaps) for p in result.players] == [
        (0, 0, 2),
        (1, 0.5, 4),
    ]
    assert [p.ideal_wins for p in result.players] == [1, 1]
    assert result.changed_winners == 1


@pytest.mark.parametrize(
    ("lengths", "p95"),
    [([7], 7), ([9, 2], 9), ([5, 5, 80], 80), (range(100, 0, -1), 95)],
)
def test_the_lengths_of_games_are_exact(lengths, p95):
    result = tally([WON._replace(turns=turns) for turns in lengths], len(lengths))
    expected = (statistics.median(lengths), p95, max(lengths))
    assert (result.median_turns, result.p95_turns, result.max_turns) == expected
