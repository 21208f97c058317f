"""The workers here are stand-ins, which answer when the test says."""

from concurrent.futures import Future
from itertools import islice

import pytest

from snap_threads import Settings
from snap_threads.batch.cutter import TASK_SECONDS, Cutter
from snap_threads.batch.hand_out import MOST_UNREAD, hand_out
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Answer


class StandIns:
    def __init__(self):
        self.futures = {}  # by the one game of each task

    def count(self):
        return 2

    def submit(self, play_task, task):
        [game] = task.games
        self.futures[game] = Future()
        return self.futures[game]

    def answer(self, game):
        self.futures[game].set_result(Answer([game], speed=1, seconds=TASK_SECONDS))


def answers_from(workers, games, stopped=lambda: False):
    cutter = Cutter(Plan(Settings(), games), tables=1, workers=2)
    return hand_out(cutter, workers, stopped)


def test_each_worker_has_one_task_at_a_time_and_a_wait_is_told_of():
    workers = StandIns()
    assert list(islice(answers_from(workers, 100), 2)) == [None, None]
    assert list(workers.futures) == [0, 1]


def test_a_slow_task_is_waited_for_and_the_others_run_only_so_far_ahead():
    workers = StandIns()
    answers = answers_from(workers, 100)
    most = 2 * MOST_UNREAD
    for game in range(1, most):
        while game not in workers.futures:
            assert next(answers) is None
        workers.answer(game)
    assert list(islice(answers, 3)) == [None] * 3
    assert len(workers.futures) == most

    workers.answer(0)
    in_order = islice(filter(None, answers), most)
    assert [answer.outcomes[0] for answer in in_order] == list(range(most))


def test_an_error_is_raised_after_the_answers_before_it():
    workers = StandIns()
    answers = answers_from(workers, 2)
    next(answers)
    workers.futures[1].set_exception(ZeroDivisionError())
    assert next(answers) is None
    workers.answer(0)
    assert next(filter(None, answers)).outcomes == [0]
    with pytest.raises(ZeroDivisionError):
        list(answers)


def test_a_stop_ends_the_wait():
    workers = StandIns()
    answers = answers_from(workers, 9, stopped=lambda: bool(workers.futures))
    assert list(answers) == [None]
