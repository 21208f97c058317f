from types import SimpleNamespace

import pytest

from snap_threads import Settings
from snap_threads.batch.plan import Plan
from snap_threads.batch.split import Splitter
from snap_threads.batch.task import Answer


def split(plan, seconds_per_game, are_local=True):
    """The games of each task, where each is over before the next is made."""
    splitter = Splitter(plan, SimpleNamespace(count=lambda: 3, are_local=are_local))
    for task in splitter.tasks():
        yield task.games
        splitter.learn(Answer(task.games, seconds_per_game * len(task.games)))


@pytest.mark.parametrize("ideal", [True, False])
@pytest.mark.parametrize("games", [1, 2, 999, 12_345])
def test_tasks_hold_each_game_once(games, ideal):
    tasks = split(Plan(Settings(), games, ideal), seconds_per_game=0.0001)
    assert [game for task in tasks for game in task] == list(range(games))


@pytest.mark.parametrize("seconds_per_game", [0.01, 0.125, 2])
def test_on_a_cluster_tasks_take_a_few_seconds_however_long_a_game_takes(
    seconds_per_game,
):
    tasks = split(Plan(Settings(), 5000), seconds_per_game, are_local=False)
    assert 1 < max(map(len, tasks)) * seconds_per_game <= 6
