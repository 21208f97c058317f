"""Batches on Dask. Each test has a cluster of its own."""

import json
import pickle
import signal
import time
from contextlib import closing

import pytest
from distributed import Client, Event

from snap_threads import Player, Settings, __version__, simulate
from snap_threads.errors import WorkerError
from snap_threads.extras.batch.workers import cluster
from tests.commands.batches import ENDLESS, batch_under_way, rows_of, wait_until
from tests.commands.process import after, assert_one_error, finish, snap, start
from tests.extras.batch.dask_cluster import dask_cluster
from tests.extras.batch.helpers import FOREGONE, totals

pytestmark = pytest.mark.timeout(120)

SHORT = Settings(max_cards=5, seed=1)


def at_game_100(line):
    """Code after which a worker runs this line as it begins that game."""
    return f"""
import os, pathlib, threading
from snap_threads.extras.batch import outcome, task
def play_game(plan, game, *rest):
    if game == 100:
        {line}
    return outcome.play_game(plan, game, *rest)
task.play_game = play_game
"""


def assert_games_so_far(done, folder):
    games = [int(row["game"]) for row in rows_of(folder / "games.csv")]
    assert games == list(range(json.loads(done.stdout)["games"]))
    assert games


def test_a_cluster_plays_the_same_games(tmp_path):
    with dask_cluster(tmp_path, workers=2) as dask:
        ideal = simulate(FOREGONE, 40, ideal=True, scheduler=dask.address)
        threaded = simulate(FOREGONE, 40, scheduler=dask.address)
    assert totals(ideal) == totals(simulate(FOREGONE, 40, ideal=True))
    assert totals(threaded) == totals(ideal)


@pytest.mark.slow
def test_jobs_limits_how_much_of_a_cluster_is_used(tmp_path):
    with dask_cluster(tmp_path, workers=2) as dask:
        for jobs, used in [(None, 2), (1, 1), (9, 2)]:
            with closing(cluster.Cluster(dask.address, jobs)) as workers:
                assert workers.count() == used


@pytest.mark.slow
def test_a_worker_busy_with_another_clients_task_holds_nothing_up(tmp_path):
    def occupy():
        Event("begun").set()
        Event("never").wait()

    with dask_cluster(tmp_path, workers=2) as dask, Client(dask.address) as other:
        endless = other.submit(occupy)
        Event("begun").wait()
        assert simulate(SHORT, 3000, ideal=True, scheduler=dask.address).games == 3000
        assert not endless.done()


def misfit(package):
    """Code after which a worker has another package under our name, or none."""
    return f"import sys, types; sys.modules['snap_threads'] = {package}"


@pytest.mark.parametrize(
    ("package", "has"),
    [("None", "none"), ("types.SimpleNamespace(__version__='0.9')", "0.9")],
)
def test_a_worker_without_our_version_is_refused_by_name(tmp_path, package, has):
    outcomes = []
    with dask_cluster(tmp_path, workers=0) as dask:
        dask.add_worker(preload=misfit(package))
        with Client(dask.address) as client:
            [address] = client.nthreads()
        with pytest.raises(WorkerError) as refusal:
            simulate(SHORT, scheduler=dask.address, on_game=outcomes.append)
    need = f"needs snap_threads {__version__}, and has {has}"
    assert str(refusal.value) == f"the Dask worker at {address} {need}"
    assert outcomes == []


@pytest.mark.slow
def test_such_a_worker_that_joins_later_ends_the_batch(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.add_worker(preload=misfit("None"))
            done = finish(process)
    assert_one_error(done, 1, __version__, "has none")
    assert_games_so_far(done, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("blow", [signal.SIGSTOP, signal.SIGKILL])
def test_the_games_of_a_frozen_or_killed_worker_are_played_by_others(tmp_path, blow):
    games = []

    def on_game(outcome):
        games.append(outcome.game)
        if outcome.game == 100:
            dask.workers[0].send_signal(blow)

    with dask_cluster(
        tmp_path, workers=2, SCHEDULER__WORKER_TTL="8s", COMM__TIMEOUTS__CONNECT="5s"
    ) as dask:
        address = dask.address
        result = simulate(SHORT, 9000, ideal=True, scheduler=address, on_game=on_game)
    assert games == list(range(9000))
    assert totals(result) == totals(simulate(SHORT, 9000, ideal=True))


@pytest.mark.slow
def test_a_task_that_kills_its_workers_ends_the_batch_with_its_report(tmp_path):
    with dask_cluster(tmp_path, workers=0, SCHEDULER__ALLOWED_FAILURES="0") as dask:
        dask.add_worker(preload=at_game_100("os._exit(1)"))
        flags = f"--ideal {ENDLESS} --csv games.csv --scheduler {dask.address}"
        done = snap(f"simulate {flags}", cwd=tmp_path)
    assert_one_error(done, 1, "Dask gave up on a task")
    assert_games_so_far(done, tmp_path)


@pytest.mark.slow
def test_a_restart_during_a_task_ends_the_batch_with_its_report(tmp_path):
    """The task hangs, as a restart that fell between two tasks would cancel nothing."""
    hang = "pathlib.Path('hanging').touch(); threading.Event().wait()"
    with dask_cluster(tmp_path, workers=0) as dask:
        dask.add_worker(preload=at_game_100(hang))
        flags = f"--ideal {ENDLESS} --csv games.csv --scheduler {dask.address}"
        with start(f"simulate {flags}", cwd=tmp_path) as process:
            wait_until((tmp_path / "hanging").exists)
            with Client(dask.address) as other:
                other.restart(wait_for_workers=False)
            done = finish(process)
    assert_one_error(done, 1, "Dask cancelled a task")
    assert_games_so_far(done, tmp_path)


@pytest.mark.slow
def test_with_no_workers_it_says_so_once_and_waits_for_one(tmp_path):
    with dask_cluster(tmp_path, workers=0) as dask:
        flags = f"--ideal --games 50 --json --scheduler {dask.address}"
        with start(f"simulate {flags}") as process:
            assert "has no workers" in process.stderr.readline()
            dask.add_worker()
            done = finish(process)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["games"] == 50


@pytest.mark.slow
@pytest.mark.parametrize("frozen", ["nothing", "worker", "scheduler"])
def test_ctrl_c_reports_the_games_so_far_whatever_is_frozen(tmp_path, frozen):
    with dask_cluster(tmp_path, workers=1) as dask:
        processes = {"worker": dask.workers[0], "scheduler": dask.scheduler}
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            if frozen in processes:
                processes[frozen].send_signal(signal.SIGSTOP)
                time.sleep(2)
            process.send_signal(signal.SIGINT)
            done = finish(process)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, "")
    assert_games_so_far(done, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("blow", [signal.SIGKILL, signal.SIGTERM])
def test_a_lost_scheduler_is_one_error_and_leaves_a_whole_csv_file(tmp_path, blow):
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.scheduler.send_signal(blow)
            done = finish(process)
    assert_one_error(done, 1, "scheduler was lost")
    assert_games_so_far(done, tmp_path)
    assert rows_of(tmp_path / "games.csv")[-1]["ideal_draw"] is not None


@pytest.mark.slow
def test_that_does_not_depend_on_dask_ending_the_wait_for_a_task(tmp_path):
    never = """if True:
        import logging, threading
        logging.disable()  # as the command would, had it been the one to import Dask
        import distributed
        def wait_for_ever(future):
            print("waiting", flush=True)
            threading.Event().wait()
        distributed.Future.result = wait_for_ever"""
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --scheduler {dask.address}"
        with start(command, python=after(never)) as process:
            assert process.stdout.readline() == "waiting\n"
            dask.scheduler.kill()
            assert_one_error(finish(process), 1, "scheduler was lost")


@pytest.mark.slow
def test_any_other_failure_of_dasks_is_one_line_after_the_games_so_far(tmp_path):
    with dask_cluster(tmp_path, workers=1, SCHEDULER__NO_WORKERS_TIMEOUT="1s") as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.workers[0].kill()
            done = finish(process)
    assert_one_error(done, 1, "Dask failed with NoWorkerError")
    assert_games_so_far(done, tmp_path)


def test_an_error_in_a_game_is_not_put_down_to_dask(tmp_path):
    fault = "from snap_threads.rules.game import Game; Game.place = lambda game: 1 / 0"
    with dask_cluster(tmp_path, workers=0) as dask:
        dask.add_worker(preload=fault)
        with pytest.raises(ZeroDivisionError):
            simulate(SHORT, scheduler=dask.address)


def test_a_class_that_cannot_reach_a_worker_is_named(tmp_path):
    class Bot(Player):
        pass

    script = """if True:
        from snap_threads import Player, Settings, simulate
        class Droid(Player): pass
        simulate(Settings(players=[Droid("A"), Droid("B")]), scheduler={!r})"""
    with dask_cluster(tmp_path, workers=1) as dask:
        with pytest.raises(WorkerError, match=r"Bot.*at the top level"):
            simulate(Settings(players=[Bot("A"), Bot("B")]), scheduler=dask.address)
        done = snap(python="-", answers=script.format(dask.address))
    last_line = done.stderr.splitlines()[-1]
    assert "WorkerError: a worker process cannot read its task" in last_line
    assert "'Droid'" in last_line


def test_no_bytecode_is_sent_which_another_python_could_not_run(tmp_path, monkeypatch):
    sent, submit = [], Client.submit

    def submit_if_plain(client, call, **options):
        sent.append(pickle.dumps(call))  # which refuses what would need bytecode
        return submit(client, call, **options)

    monkeypatch.setattr(Client, "submit", submit_if_plain)
    with dask_cluster(tmp_path, workers=1) as dask:
        assert simulate(SHORT, 1, scheduler=dask.address).games == len(sent) == 1


@pytest.mark.slow
def test_a_difference_in_a_package_that_no_game_uses_gets_no_warning(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        other_numpy = after("import numpy; numpy.__version__ += '.1'")
        done = snap(
            f"simulate --games 1 --scheduler {dask.address}", python=other_numpy
        )
    assert (done.returncode, done.stderr) == (0, "")
