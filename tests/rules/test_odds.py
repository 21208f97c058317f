import pytest

from snap_threads import Settings
from snap_threads.rules import odds
from tests.games import equals, players


@pytest.mark.parametrize(
    ("seats", "rate"),
    [
        (equals(2), 0.0625),
        (equals(3), 0.015625),
        (players((250, 400), (300, 700)), 0),
        (equals(2, (600, 600)), 0),
        (equals(2, (601, 601)), 1),
    ],
)
def test_miss_rate(seats, rate):
    assert odds.miss_rate(Settings(players=seats, window_ms=600)) == rate
