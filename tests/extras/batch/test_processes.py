"""Worker processes. Each is struck before its first task, so no timing is involved."""

import signal
import subprocess
import sys
import threading
from enum import StrEnum

import psutil
import pytest

from snap_threads import Player, Settings, WorkerError, simulate
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.runner import play_batches, start_workers
from snap_threads.stopping import Stop
from tests.commands.batches import batch_under_way, has_ended, in_each_game, wait_until
from tests.commands.process import ROOT, finish, snap, snap_json
from tests.extras.batch.helpers import totals

PLAN = Plan(Settings(seed=1), games=20, ideal=True)


def play_after(*blows, stop=None):
    stop = stop or Stop()
    others = set(psutil.Process().children())
    outcomes = []
    with start_workers([PLAN], jobs=2, scheduler=None) as workers:
        children = set(psutil.Process().children()) - others
        for child, blow in zip(children, blows, strict=False):
            child.send_signal(blow)
        [result] = play_batches(
            [PLAN], workers, lambda told: outcomes.extend(told.outcomes), stop
        )
    assert set(psutil.Process().children()) == others
    if stop.error:
        raise stop.error
    assert [outcome.game for outcome in outcomes] == list(range(result.games))
    return result


def test_the_games_of_a_killed_worker_are_played_by_the_other():
    alone = simulate(PLAN.settings, PLAN.games, ideal=True)
    assert totals(play_after(signal.SIGKILL)) == totals(alone)


def test_frozen_workers_cannot_hold_up_a_stop():
    stop = Stop()
    threading.Timer(1, stop.request).start()
    assert play_after(signal.SIGSTOP, signal.SIGSTOP, stop=stop).interrupted


def test_with_no_worker_left_there_is_an_error():
    with pytest.raises(WorkerError, match="killed or crashed"):
        play_after(signal.SIGKILL, signal.SIGKILL)


@pytest.mark.parametrize(
    "noise", ["'hello'", "'cos', end='', flush=True", "'x' * 100_000"]
)
def test_a_worker_may_print_as_it_starts(tmp_path, monkeypatch, noise):
    (tmp_path / "sitecustomize.py").write_text(f"print({noise})")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert play_after().games == PLAN.games


def test_a_name_of_the_callers_own_type_reaches_a_worker():
    names = StrEnum("Names", "ADA BOB")
    settings = Settings(players=[Player(name) for name in names])
    assert simulate(settings, 2, ideal=True, jobs=2).players[0].name == "ada"


def test_ctrl_c_while_workers_start_leaves_none_behind(monkeypatch):
    started, popen = [], subprocess.Popen

    def start_two(*arguments, **options):
        if len(started) == 2:
            raise KeyboardInterrupt
        started.append(popen(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(subprocess, "Popen", start_two)
    with pytest.raises(KeyboardInterrupt):
        simulate(Settings(), ideal=True, jobs=3)
    assert [child.returncode for child in started] == [-signal.SIGKILL] * 2


def test_workers_get_the_interpreters_options(tmp_path):
    line = "os.write(2, b'%r\\n' % [sys.flags.optimize, sys._xoptions['mine']])"
    done = snap(
        "simulate --ideal --games 2 --jobs 2",
        python="-B -O -X mine=5 -m snap_threads",
        env=in_each_game(line, tmp_path),
    )
    assert done.stderr.splitlines() == ["[1, '5']"] * 2


def test_an_error_that_cannot_be_pickled_still_gets_a_reply(tmp_path):
    env = in_each_game("raise ValueError(threading.Lock())", tmp_path)
    done = snap("simulate --jobs 2", env=env)
    assert done.returncode == 1
    assert "ValueError: <unlocked" in done.stderr


@pytest.mark.parametrize(
    "move", ["os.chdir({folder!r})", "os.chdir({empty!r}); os.rmdir({empty!r})"]
)
def test_workers_find_an_uninstalled_package_whatever_the_current_folder(
    tmp_path, move
):
    (tmp_path / "empty").mkdir()
    for decoy in ("snap_threads.py", "random.py"):
        (tmp_path / decoy).write_text("raise SystemExit('a decoy was imported')")
    script = f"""if True:
        import os
        from snap_threads import Settings, simulate
        {move.format(folder=str(tmp_path), empty=str(tmp_path / "empty"))}
        print(simulate(Settings(), 200, jobs=2).games)"""
    done = snap(python="-S -", answers=script, cwd=ROOT, env={"PYTHONPATH": ""})
    assert (done.stdout, done.stderr) == ("200\n", "")


def test_sigint_ends_one_worker_with_no_traceback(tmp_path):
    with batch_under_way("simulate --jobs 2", tmp_path) as (process, workers):
        # The first two games went one to each worker, so both are past starting up.
        workers[0].send_signal(signal.SIGINT)
        wait_until(lambda: has_ended(workers[0]))
        process.terminate()
        done = finish(process)
    assert (done.returncode, done.stderr) == (143, "")


def test_workers_that_cannot_reply_say_why_and_are_not_waited_for(tmp_path):
    no_memory = "import pickle; pickle.dumps = lambda _: bytes(2**62)"
    done = snap("simulate --jobs 2", env=in_each_game(no_memory, tmp_path))
    assert done.returncode == 1
    assert "MemoryError" in done.stderr
    assert done.stderr.endswith("error: every worker process was killed or crashed\n")


BOT = "from snap_threads import Player\nclass Bot(Player): pass\n"
PLAY_BOTS = """
from snap_threads import Settings, WorkerError, simulate
try:
    print(simulate(Settings(players=[Bot("A"), Bot("B")]), 4, jobs=2).games)
except WorkerError as error:
    print(error)
"""


@pytest.mark.parametrize(
    "on_import",
    [
        "",
        "import signal; signal.signal(signal.SIGTERM, signal.SIG_DFL)",
        "import sys; sys.stdout = sys.stderr",
        "import sys; sys.stdin = sys.stdout = None",
    ],
)
def test_workers_import_the_callers_module_from_the_current_folder(tmp_path, on_import):
    (tmp_path / "mybots.py").write_text(BOT + on_import)
    restore_output = "import sys; sys.stdout = sys.__stdout__"
    script = f"from mybots import Bot; {restore_output}{PLAY_BOTS}"
    done = snap(python="-", answers=script, cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("4\n", "")


def test_a_class_that_workers_cannot_import_is_named():
    done = snap(python="-", answers=BOT + PLAY_BOTS)
    assert done.stderr == ""
    assert "cannot read its task" in done.stdout
    assert "'Bot'" in done.stdout


def test_so_is_one_that_is_defined_inside_a_function():
    class Bot(Player):
        pass

    with pytest.raises(WorkerError, match=r"Bot.*at the top level"):
        simulate(Settings(players=[Bot("A"), Bot("B")]), jobs=2)


def test_workers_skip_entries_of_the_path_that_are_not_strings(tmp_path, monkeypatch):
    (tmp_path / "snap_threads.py").write_text("raise SystemExit('a decoy')")
    monkeypatch.setattr(sys, "path", [tmp_path, None, *sys.path])
    assert play_after().games == PLAN.games


def test_a_reply_is_sent_whole_where_unbuffered_output_writes_only_a_part(tmp_path):
    short_writes = "sys.stdout.buffer.write = lambda data: os.write(1, data[:50])"
    env = in_each_game(short_writes, tmp_path) | {"PYTHONUNBUFFERED": "1"}
    assert snap_json("simulate --games 4 --jobs 2", env=env)["games"] == 4
