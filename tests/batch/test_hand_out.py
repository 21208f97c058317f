"""Workers here are stand-ins that answer when the test says. A task is a number."""

from concurrent.futures import Future
from itertools import count, islice

from snap_threads.batch.hand_out import TASKS_AHEAD, hand_out


class Worker:
    def __init__(self, answers=True):
        self.answers, self.given = answers, {}

    def __call__(self, task):
        self.given[task] = Future()
        if self.answers:
            self.given[task].set_result([task])
        return self.given[task]


def test_a_slow_task_is_waited_for_and_the_others_run_only_so_far_ahead():
    slow, quick, looks = Worker(answers=False), Worker(), count()

    def find_workers():
        if next(looks) == 2 * TASKS_AHEAD + 2:
            assert list(quick.given) == list(range(1, 2 * TASKS_AHEAD))
            slow.answers = True
            slow.given[0].set_result([0])
        return {"slow": slow, "quick": quick}

    outcomes = hand_out(count(), find_workers, stopped=lambda: False)
    assert list(islice(outcomes, 20)) == [[task] for task in range(20)]


def test_a_lost_workers_task_goes_to_one_that_joins_and_counts_once_if_both_answer():
    lost, late = Worker(answers=False), Worker()

    def find_workers():
        if not lost.given:
            return {"lost": lost}
        if late.given and not lost.given[0].done():
            lost.given[0].set_result([0])
        return {"late": late}

    assert list(hand_out(iter(range(3)), find_workers, lambda: False)) == [[0], [1], [2]]
    assert (list(lost.given), list(late.given)) == ([0], [0, 1, 2])
