"""Batches on Dask. Each test has a cluster of its own."""

import json
import signal
import time

import pytest
from distributed import Client, Event

from snap_threads import Settings, __version__, simulate
from snap_threads.batch.workers import cluster
from snap_threads.errors import WorkerError
from snap_threads.stopping import Stop
from tests.batch.dask_cluster import dask_cluster
from tests.batch.helpers import FOREGONE, totals
from tests.cli.batches import ENDLESS, batch_under_way, rows_of
from tests.cli.process import assert_one_error, finish, snap, start

pytestmark = pytest.mark.timeout(120)

SHORT = Settings(max_cards=5, seed=1)
DIES_AT_GAME_100 = """
import os
from snap_threads.batch import outcome, task
def play_or_die(plan, game, *rest):
    return os._exit(1) if game == 100 else outcome.play_game(plan, game, *rest)
task.play_game = play_or_die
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


def test_jobs_limits_how_much_of_a_cluster_is_used(tmp_path):
    with dask_cluster(tmp_path, workers=2) as dask:
        for jobs, used in [(None, 2), (1, 1), (9, 2)]:
            with cluster.Cluster(dask.address, jobs, Stop()) as workers:
                assert workers.count() == used
                assert workers.submit(pow, 2, 3).result() == 8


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


def test_such_a_worker_that_joins_later_ends_the_batch(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.add_worker(preload=misfit("None"))
            done = finish(process)
    assert_one_error(done, 1, __version__, "has none")
    assert_games_so_far(done, tmp_path)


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


def test_a_task_that_kills_its_workers_ends_the_batch_with_its_report(tmp_path):
    with dask_cluster(tmp_path, workers=0, SCHEDULER__ALLOWED_FAILURES="0") as dask:
        dask.add_worker(preload=DIES_AT_GAME_100)
        flags = f"--ideal {ENDLESS} --csv games.csv --scheduler {dask.address}"
        done = snap(f"simulate {flags}", cwd=tmp_path)
    assert_one_error(done, 1, "Dask gave up on a task")
    assert_games_so_far(done, tmp_path)


def test_a_restart_of_the_cluster_ends_the_batch_with_its_report(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        flags = f"--scheduler {dask.address} --speed 10"
        with batch_under_way(f"simulate {flags}", tmp_path) as (process, _):
            with Client(dask.address) as other:
                other.restart(wait_for_workers=False)
            done = finish(process)
    assert_one_error(done, 1, "Dask")
    assert_games_so_far(done, tmp_path)


def test_with_no_workers_it_says_so_once_and_waits_for_one(tmp_path):
    with dask_cluster(tmp_path, workers=0) as dask:
        flags = f"--ideal --games 50 --json --scheduler {dask.address}"
        with start(f"simulate {flags}") as process:
            assert "has no workers" in process.stderr.readline()
            dask.add_worker()
            done = finish(process)
    assert (done.returncode, done.stderr) == (0, "")
    assert json.loads(done.stdout)["games"] == 50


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
    assert (done.returncode, done.stderr) == (130, "")
    assert_games_so_far(done, tmp_path)


def test_a_lost_scheduler_is_one_error_and_leaves_a_whole_csv_file(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.scheduler.kill()
            done = finish(process)
    assert_one_error(done, 1, "scheduler was lost")
    assert_games_so_far(done, tmp_path)
    assert rows_of(tmp_path / "games.csv")[-1]["ideal_draw"] is not None
