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
        self.futures[game].set_result(Answer([game], seconds=3600))


def do_nothing():
    pass


def answers_from(workers, games, *steps, stop=None):
    """The games of the answers. One of the steps is taken at each wait."""
    steps = list(steps)
    plan = Plan(Settings(), games, ideal=True)
    for answer in hand_out(plan, workers, stop or Stop(), lambda: steps.pop(0)()):
        yield from answer.outcomes


def test_a_slow_task_is_waited_for_and_the_others_run_only_so_far_ahead():
    workers, most = StandIns(), 2 * MOST_UNREAD
    handed_out = []

    def answer_all_but_the_first():
        handed_out.append(len(workers.futures))
        for game, future in workers.futures.items():
            if game and not future.done():
                workers.answer(game)

    steps = [answer_all_but_the_first] * 2 * most
    answers = answers_from(workers, 100, *steps, lambda: workers.answer(0), do_nothing)
    assert list(islice(answers, most)) == list(range(most))
    assert (handed_out[0], handed_out[-1]) == (2, most)


def test_an_error_is_raised_after_the_answers_before_it():
    workers = StandIns()
    answers = answers_from(
        workers,
        2,
        lambda: workers.futures[1].set_exception(ZeroDivisionError()),
        lambda: workers.answer(0),
        do_nothing,
    )
    assert next(answers) == 0
    with pytest.raises(ZeroDivisionError):
        next(answers)


def test_after_a_stop_no_task_goes_out_and_any_that_answer_are_read():
    workers, stop = StandIns(), Stop()

    def stop_and_answer():
        stop.request()
        workers.futures[0].set_exception(CancelledError())
        workers.answer(1)

    answers = answers_from(workers, 10, stop_and_answer, do_nothing, stop=stop)
    assert list(answers) == [1]
    assert list(workers.futures) == [0, 1]
