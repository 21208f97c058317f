import random

import pytest

from snap_threads import FailedCall
from snap_threads.extras.human.own_range import Calls


def range_of(times_ms):
    calls = Calls()
    for ms in times_ms:
        calls(FailedCall(1, 0, ms, "late", old_pair=True))
    return calls.own_range()


@pytest.mark.parametrize(
    ("times_ms", "own_range"),
    [
        ([400, 500, 600, 700, 800], (400, 800)),
        ([400, 500, 600, 700, 9000], (400, 800)),
        ([150, 160, 600, 2000, 2100], (0, 2920)),
        ([90_000] * 5, (60_000, 60_000)),
    ],
)
def test_the_range_comes_from_the_quartiles_and_keeps_within_limits(
    times_ms, own_range
):
    assert range_of(times_ms) == own_range


def test_someone_with_skewed_times_wins_half_of_the_races_against_their_range():
    chance = random.Random(1)
    times_ms = [300 + chance.lognormvariate(5.5, 0.6) for _ in range(5000)]
    low, high = range_of(times_ms)
    wins = sum(ms < chance.uniform(low, high) for ms in times_ms)
    assert wins / len(times_ms) == pytest.approx(0.5, abs=0.04)
