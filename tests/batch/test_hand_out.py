"""Workers here are stand-ins that answer when the test says. Games and paces are numbers."""

from concurrent.futures import CancelledError, Future
from itertools import count, islice

import pytest

from snap_threads.batch import workers
from snap_threads.batch.task import Answer, Task
from snap_threads.batch.workers import TASKS_AHEAD, hand_out
from snap_threads.errors import WorkerError


class StandIns:
    """A worker answers at once, a step faster than it began, unless its name is "slow"."""

    def __init__(self, ready):
        self.ready = lambda: ready(self)
        self.given, self.futures = {}, []

    def start(self, name, task):
        self.given.setdefault(name, []).append(task)
        future = Future()
        if name == "slow" and not self.futures:
            self.futures.append(future)
        else:
            future.set_result(Answer(task.games, task.pace + 1))
        return future

    def games_of(self, name):
        return [task.games for task in self.given.get(name, [])]


def play(stand_ins, games, stopped=lambda: False):
    tasks = (Task(None, game, pace=0) for game in games)
    return (answer.outcomes for answer in hand_out(tasks, stand_ins, stopped))


def test_a_slow_task_is_waited_for_and_the_others_run_only_so_far_ahead():
    looks = count()

    def ready(stand_ins):
        if next(looks) == 2 * TASKS_AHEAD + 2:
            assert stand_ins.games_of("quick") == list(range(1, 2 * TASKS_AHEAD))
            stand_ins.futures[0].set_result(Answer(0, 0))
        return ["slow", "quick"]

    assert list(islice(play(StandIns(ready), count()), 20)) == list(range(20))


def test_a_lost_workers_task_goes_to_one_that_joins_and_counts_once_if_both_answer():
    def ready(stand_ins):
        if stand_ins.games_of("late") and not stand_ins.futures[0].done():
            stand_ins.futures[0].set_result(Answer(0, 0))
        return ["late"] if stand_ins.given else ["slow"]

    stand_ins = StandIns(ready)
    assert list(play(stand_ins, range(3))) == [0, 1, 2]
    assert (stand_ins.games_of("slow"), stand_ins.games_of("late")) == ([0], [0, 1, 2])


def test_a_cancelled_task_is_played_again():
    def ready(stand_ins):
        if stand_ins.futures and not stand_ins.futures[0].done():
            stand_ins.futures[0].set_exception(CancelledError())
        return ["slow"]

    assert list(play(StandIns(ready), range(2))) == [0, 1]


def test_each_worker_starts_a_task_at_the_pace_where_its_last_one_ended():
    stand_ins = StandIns(lambda _: ["a", "b"])
    list(play(stand_ins, range(6)))
    assert [[task.pace for task in tasks] for tasks in stand_ins.given.values()] == [
        [0, 1, 2]
    ] * 2


def test_with_no_worker_the_wait_ends_in_an_error_or_at_a_stop(monkeypatch):
    nobody = StandIns(lambda _: [])
    assert list(play(nobody, range(3), stopped=lambda: True)) == []
    monkeypatch.setattr(workers, "PATIENCE_SECONDS", 0.2)
    with pytest.raises(WorkerError, match="no worker"):
        list(play(nobody, range(3)))
