import pytest

from snap_threads.batch.progress import Stopwatch
from snap_threads.batch.task import Answer
from tests.batch.helpers import WON


@pytest.mark.parametrize("workers", [1, 2, 16])
def test_any_time_left_is_within_a_factor_of_two(workers):
    """Each round of tasks takes 3 s, and the estimate stands until the next ends."""
    rounds = 10
    stopwatch = Stopwatch(0, games=rounds * workers * 50)
    assert stopwatch.progress_after(None, workers).seconds_left is None
    told = 0
    for rounds_left in reversed(range(rounds)):
        for _ in range(workers):
            stopwatch.progress_after(Answer([WON] * 50, speed=1, seconds=3), workers)
        estimate = stopwatch.progress_after(None, workers).seconds_left
        if estimate is not None:
            told += 1
            most, least = 3 * rounds_left, 3 * (rounds_left - 1)
            assert most / 2 <= estimate <= least * 2
    assert told >= 7


def test_a_few_games_tell_nothing():
    stopwatch = Stopwatch(0, games=1000)
    assert (
        stopwatch.progress_after(Answer([WON] * 4, 1, 1), workers=1).seconds_left
        is None
    )


def test_nothing_is_told_when_the_next_and_longer_task_may_be_the_last():
    stopwatch = Stopwatch(0, games=250)
    assert (
        stopwatch.progress_after(Answer([WON] * 50, 1, 0.7), workers=1).seconds_left
        is None
    )
