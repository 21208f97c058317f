"""Batches on Dask. Each test has a cluster of its own."""

import json
import signal
import socket
import time
from contextlib import closing

import pytest
from distributed import Client, Event

from snap_threads import Settings, __version__, simulate
from snap_threads.batch import background
from snap_threads.batch.workers import cluster, dask_client
from snap_threads.errors import WorkerError
from tests.batch.dask_cluster import dask_cluster
from tests.batch.helpers import FOREGONE, totals
from tests.cli.many_games.helpers import ENDLESS, batch_under_way, rows_of, wait_until
from tests.cli.process import assert_one_error, finish, patched, snap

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
            with cluster.Cluster(dask.address, jobs) as workers:
                assert workers.count() == used
                assert workers.submit(dict).result()["core"] in (0, 1)


def test_a_worker_busy_with_another_clients_task_holds_nothing_up(tmp_path):
    def occupy():
        Event("begun").set()
        Event("never").wait()

    with dask_cluster(tmp_path, workers=2) as dask, Client(dask.address) as other:
        endless = other.submit(occupy)
        Event("begun").wait()
        assert simulate(SHORT, 3000, ideal=True, scheduler=dask.address).games == 3000
        assert not endless.done()
        assert dask.log().count("Run out-of-band function") == 1  # for its version


def test_another_version_of_dask_is_reported_as_that(tmp_path, monkeypatch):
    monkeypatch.setitem(dask_client.VERSIONS, "distributed", "1999")
    complaint = "scheduler needs distributed 1999, and has 20"
    with (
        dask_cluster(tmp_path, workers=0) as dask,
        pytest.raises(WorkerError, match=complaint),
    ):
        simulate(SHORT, scheduler=dask.address)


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


def test_the_wait_for_a_worker_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE_SECONDS", 1)
    with dask_cluster(tmp_path, workers=0) as dask:
        with pytest.raises(WorkerError, match="no worker"):
            simulate(SHORT, scheduler=dask.address)
        dask.add_worker()
        with pytest.raises(WorkerError, match="no worker"):
            simulate(
                SHORT,
                100_000_000,
                ideal=True,
                scheduler=dask.address,
                on_game=lambda outcome: dask.workers[0].kill(),
            )


def test_a_worker_that_cannot_be_dialled_is_named(tmp_path):
    with (
        closing(socket.socket()) as closed_port,
        dask_cluster(tmp_path, workers=0, COMM__TIMEOUTS__CONNECT="5s") as dask,
    ):
        closed_port.bind(("127.0.0.1", 0))  # ours, and it does not listen
        address = f"tcp://127.0.0.1:{closed_port.getsockname()[1]}"
        listen = "--listen-address tcp://127.0.0.1:0"
        dask.add_worker(f"{listen} --contact-address {address}")
        done = snap(f"simulate --ideal --scheduler {dask.address}")
    assert_one_error(done, 1, "cannot dial", address)


def test_ctrl_z_while_the_scheduler_is_being_asked_loses_nothing(tmp_path):
    patience = 5
    python = patched(background, "PATIENCE_SECONDS", patience)
    csv = tmp_path / "games.csv"
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path, python=python) as (process, _):
            dask.scheduler.send_signal(signal.SIGSTOP)
            time.sleep(1.5)  # so that a question is waiting for its answer
            process.send_signal(signal.SIGSTOP)
            time.sleep(patience + 1)
            size = csv.stat().st_size
            process.send_signal(signal.SIGCONT)
            time.sleep(0.2)  # so that we wake to find no answer yet
            dask.scheduler.send_signal(signal.SIGCONT)
            wait_until(lambda: process.poll() or csv.stat().st_size > size + 500_000)
            process.send_signal(signal.SIGINT)
            done = finish(process)
    assert (done.returncode, done.stderr) == (130, "")


def test_a_lost_scheduler_is_one_error_and_leaves_a_whole_csv_file(tmp_path):
    with dask_cluster(tmp_path, workers=1) as dask:
        command = f"simulate --ideal --scheduler {dask.address}"
        with batch_under_way(command, tmp_path) as (process, _):
            dask.scheduler.kill()
            done = finish(process)
    assert_one_error(done, 1, "scheduler was lost")
    assert_games_so_far(done, tmp_path)
    assert rows_of(tmp_path / "games.csv")[-1]["ideal_draw"] is not None
