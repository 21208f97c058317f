"""The workers here are stand-ins, which answer when the test says."""

from concurrent.futures import CancelledError, Future
from itertools import islice

import pytest

from snap_threads import Settings
from snap_threads.batch.hand_out import MOST_UNREAD, hand_out
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Answer
from snap_threads.stopping import Stop


class StandIns:
    are_local = True

    def __init__(self):
        self.futures = {}  # by the one game of each task

    def count(self):
        return 2

    def submit(self, play_task, task, stop):
        [game] = task.games
        self.futures[game] = Future()
        return self.futures[game]

    def answer(self, game):
        """So slowly that tasks never grow."""
        self.futures[game].set_result(Answer([game], speed=1, seconds=3600))


def answers_from(workers, games, stop=None):
    return hand_out(Plan(Settings(), games, ideal=True), workers, stop or Stop())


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


def test_after_a_stop_no_task_goes_out_and_any_that_answer_are_read():
    workers, stop = StandIns(), Stop()
    answers = answers_from(workers, 9, stop)
    next(answers)
    stop.request()
    workers.futures[0].set_exception(CancelledError())
    workers.answer(1)
    assert [answer.outcomes for answer in answers if answer] == [[1]]
    assert list(workers.futures) == [0, 1]
