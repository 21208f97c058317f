import pytest

from snap_threads import Settings
from snap_threads.batch.cutter import MOST_GAMES_PER_TASK, TASK_SECONDS, Cutter
from snap_threads.batch.plan import Plan
from snap_threads.batch.task import Answer


def cut(games, seconds_per_game, tables=1):
    """The games of each task, where each is over before the next is cut."""
    cutter = Cutter(Plan(Settings(), games), tables, workers=3)
    for task in cutter.tasks():
        yield task.games
        cutter.learn(Answer(task.games, 1, seconds_per_game * len(task.games)))


@pytest.mark.parametrize("tables", [1, 32])
@pytest.mark.parametrize("games", [1, 2, 999, 12_345])
def test_tasks_hold_each_game_once_and_none_is_large(games, tables):
    tasks = list(cut(games, seconds_per_game=0.0001, tables=tables))
    assert [game for task in tasks for game in task] == list(range(games))
    assert max(map(len, tasks)) <= MOST_GAMES_PER_TASK


@pytest.mark.parametrize("seconds_per_game", [0.01, 0.125, 2])
def test_tasks_grow_to_a_few_seconds_however_long_a_game_takes(seconds_per_game):
    longest = max(map(len, cut(5000, seconds_per_game))) * seconds_per_game
    assert TASK_SECONDS / 2 < longest <= TASK_SECONDS + seconds_per_game
