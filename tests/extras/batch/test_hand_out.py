"""The workers here are stand-ins, which answer when the test says."""

from concurrent.futures import Future
from itertools import chain
from types import SimpleNamespace

import pytest

from snap_threads import Settings
from snap_threads.extras.batch import hand_out as hand_out_module
from snap_threads.extras.batch.hand_out import (
    MOST_UNREAD_PER_WORKER,
    Splitter,
    hand_out,
)
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.task import Answer
from snap_threads.stopping import Stop


class StandIns:
    def __init__(self):
        self.futures = {}  # by the one game of each task

    def count(self):
        return 2

    def play(self, task):
        [game] = task.games
        self.futures[game] = Future()
        return self.futures[game]

    def answer(self, *games):
        """So slowly that tasks never grow."""
        for game in games:
            self.futures[game].set_result(Answer([game], seconds=3600))


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(hand_out_module, "in_thread", lambda play: play())
    return StandIns()


def under_way(workers, stop=None):
    """A batch whose first two tasks have gone out."""
    answers = hand_out(Plan(Settings(), 100, ideal=True), workers, stop or Stop())
    assert next(answers) == []
    assert list(workers.futures) == [0, 1]
    return answers


def test_a_slow_task_is_waited_for_and_the_others_run_only_so_far_ahead(workers):
    answers, most = under_way(workers), 2 * MOST_UNREAD_PER_WORKER
    for game in range(1, most):
        workers.answer(game)
        assert next(answers) == []
    assert len(workers.futures) == most
    workers.answer(0)
    assert [next(answers) for _ in range(most)] == [[game] for game in range(most)]


def test_an_error_is_raised_after_the_answers_before_it(workers):
    answers = under_way(workers)
    workers.futures[1].set_exception(ZeroDivisionError())
    workers.answer(0)
    assert next(answers) == [0]
    with pytest.raises(ZeroDivisionError):
        next(answers)


def test_a_stop_keeps_the_games_up_to_the_first_that_has_not_come_in(workers):
    stop = Stop()
    answers = under_way(workers, stop)
    for game in (1, 2):
        workers.answer(game)
        next(answers)
    workers.answer(0)
    stop.request()
    assert list(answers) == [[0], [1], [2]]
    assert list(workers.futures) == [0, 1, 2, 3]


def test_it_keeps_none_from_beyond_a_gap(workers):
    stop = Stop()
    answers = under_way(workers, stop)
    workers.answer(1)
    stop.request()
    assert list(answers) == []


def split(plan, seconds_per_game):
    """The games of each task, where each is over before the next is made."""
    splitter = Splitter(plan, SimpleNamespace(count=lambda: 3))
    for task in splitter.tasks():
        yield task.games
        splitter.learn(Answer(task.games, seconds_per_game * len(task.games)))


@pytest.mark.parametrize("games", [1, 2, 999, 12_345])
def test_tasks_hold_each_game_once(games):
    tasks = split(Plan(Settings(), games), seconds_per_game=0.0001)
    assert list(chain(*tasks)) == list(range(games))


@pytest.mark.parametrize("seconds_per_game", [0.001, 0.05, 2])
def test_a_task_is_a_fraction_of_a_second_or_one_game(seconds_per_game):
    largest = max(map(len, split(Plan(Settings(), 5000), seconds_per_game)))
    assert 0.1 < largest * seconds_per_game < 0.5 or largest == 1 < seconds_per_game
