"""The clock, on a real time that moves only when the test says."""

import pytest

from snap_threads.threads.clock import Clock


def clock_after(real_ms, speed=1):
    readings = iter([0])
    return Clock(speed, skips=True, real_seconds=lambda: next(readings, real_ms / 1000))


@pytest.mark.parametrize(("speed", "now_ms"), [(0.5, 125), (1, 250), (4, 1000)])
def test_it_runs_at_its_speed(speed, now_ms):
    clock = clock_after(250, speed)
    assert clock.now_ms() == now_ms
    assert clock.seconds_until(3 * now_ms) == 0.5


@pytest.mark.parametrize(
    ("deadlines_ms", "now_ms"),
    [
        ([600, 450, 300], 300),
        ([600, 301, 300], 299),  # short of 301 by the 2 ms they took to fall asleep
        ([600, 300, 300], 298),
        ([600, 3, 3], 2),
        ([600, 450, 0], 2),
    ],
)
def test_it_skips_to_the_first_deadline_or_short_of_two_close_ones_and_never_back(
    deadlines_ms, now_ms
):
    clock = clock_after(2)
    for deadline_ms in deadlines_ms:
        assert not clock.skip_if_all_are_waiting(racers=3)
        clock.add_deadline(deadline_ms)
    assert clock.skip_if_all_are_waiting(racers=3) == (now_ms > 2)
    assert clock.now_ms() == now_ms
