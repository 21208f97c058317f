"""However a batch ends, it leaves one plain message, a whole file and no process."""

import json
import os
import resource
import signal
import socket
import threading

import pytest

from snap_threads import Settings
from snap_threads.extras.batch.plan import Plan
from snap_threads.extras.batch.workers import cluster
from tests.commands.batches import (
    ENDLESS,
    batch_under_way,
    has_ended,
    in_each_game,
    rows_of,
    wait_until,
)
from tests.commands.process import (
    GAME,
    REFUSE_TO_START,
    after,
    assert_one_error,
    finish,
    patched,
    snap,
    snap_json,
    start,
    status_after,
)
from tests.platforms import linux_only


@pytest.mark.parametrize(
    ("flags", "number"),
    [
        ("--jobs 1", signal.SIGINT),
        ("--jobs 2", signal.SIGTERM),
        ("--jobs 2 --ideal", signal.SIGINT),
    ],
)
def test_a_signal_reports_the_games_so_far_and_counts_each_once(
    tmp_path, flags, number
):
    with batch_under_way(f"simulate {flags}", tmp_path) as (process, _):
        os.killpg(process.pid, number)
        done = finish(process)
    assert done.returncode == status_after(number)
    assert all(line.startswith("warning: ") for line in done.stderr.splitlines())
    result, rows = json.loads(done.stdout), rows_of(tmp_path / "games.csv")
    assert result["interrupted"]
    assert [int(row["game"]) for row in rows] == list(range(result["games"]))
    assert result["players"][1]["snaps"] == sum(
        int(row["snaps_Player 2"]) for row in rows
    )


def test_a_signal_to_every_process_keeps_the_games_that_a_shorter_batch_has(tmp_path):
    with batch_under_way("simulate --jobs 2 --ideal", tmp_path) as (process, workers):
        process.send_signal(signal.SIGSTOP)  # so that it meets both at once
        for each in [*workers, process]:
            each.terminate()
        wait_until(lambda: all(map(has_ended, workers)))
        process.send_signal(signal.SIGCONT)
        done = finish(process)
    assert (done.returncode, done.stderr) == (143, "")
    games = json.loads(done.stdout)["games"]
    shorter = ENDLESS.replace("100000000", str(games))
    snap(f"simulate --ideal {shorter} --csv shorter.csv", cwd=tmp_path)
    assert rows_of(tmp_path / "games.csv") == rows_of(tmp_path / "shorter.csv")


def test_slow_games_reach_the_file_one_by_one_and_a_stop_keeps_them(tmp_path):
    """Games 0 to 4 are slow, and game 5 never ends."""
    seed = Plan(Settings(seed=1)).seed_of(5)
    line = f"time.sleep(3600 if game.settings.seed == {seed} else 0.3)"
    env = in_each_game(line, tmp_path)
    flags = "--ideal --seed 1 --jobs 2 --json --csv games.csv"
    file = tmp_path / "games.csv"
    with start(f"simulate {flags}", env=env, cwd=tmp_path) as process:
        wait_until(lambda: file.exists() and len(rows_of(file)) == 5)
        process.terminate()
        done = finish(process)
    assert json.loads(done.stdout)["games"] == len(rows_of(file)) == 5


@linux_only
def test_a_default_batch_fits_in_two_gigabytes_of_addresses():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2_000_000 * 1024,) * 2)

    assert snap_json("simulate --games 200", preexec_fn=limit)["games"] == 200


def test_ctrl_c_ends_a_sweep_at_the_range_under_way(tmp_path):
    with batch_under_way("sweep 300 400 --ideal --jobs 1", tmp_path) as (process, _):
        process.send_signal(signal.SIGINT)
        [result] = json.loads(finish(process).stdout)
    assert process.returncode == -signal.SIGINT
    assert result["interrupted"] is True


@pytest.mark.parametrize("command", ["simulate", "sweep 300 400"])
def test_with_every_worker_lost_the_games_so_far_are_reported(tmp_path, command):
    with batch_under_way(f"{command} --jobs 2 --ideal", tmp_path) as (process, workers):
        for worker in workers:
            worker.kill()
        assert_one_error(done := finish(process), 1, "worker", "killed")
    assert f'"games": {len(rows_of(tmp_path / "games.csv"))},' in done.stdout


def test_a_thread_that_cannot_start():
    broken = patched(threading.Thread, "start", REFUSE_TO_START)
    done = snap("simulate --ideal --jobs 2", python=broken)
    assert_one_error(done, 1, "404")


@pytest.mark.parametrize("flags", ["--jobs 1", "--jobs 2", "--jobs 2 --ideal"])
def test_a_sweep_that_runs_out_of_threads_reports_the_games_so_far(tmp_path, flags):
    """With perfect timing, the thread that fails is the one for the next task."""
    no_more_threads = f"threading.Thread.start = {REFUSE_TO_START}"
    env = in_each_game(f"if game.settings.decks == 2: {no_more_threads}", tmp_path)
    done = snap(f"sweep --vary decks 1 2 --games 50 --json {flags}", env=env)
    assert_one_error(done, 1, "cannot start", "404")
    finished, cut_short = json.loads(done.stdout)
    assert (finished["games"], cut_short["interrupted"]) == (50, True)


@pytest.mark.parametrize("command", ["simulate --jobs 1", GAME])
def test_two_players_are_never_advised_to_be_fewer(command):
    no_room_for_players = """if True:
        import threading
        start = threading.Thread.start
        def start_unless_player(thread):
            if thread.name.startswith("player"):
                raise RuntimeError(404)
            start(thread)
        threading.Thread.start = start_unless_player"""
    done = snap(command, python=after(no_room_for_players))
    assert_one_error(done, 1, "cannot start the thread player")
    assert done.stderr.endswith("(404)\n")


def snap_with_fault(fault, jobs, folder):
    return snap(f"simulate --jobs {jobs}", env=in_each_game(fault, folder))


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_os_error_in_a_game_keeps_its_cause(tmp_path, jobs):
    done = snap_with_fault("raise OSError(5, 'the disk is on fire')", jobs, tmp_path)
    assert done.returncode == 1
    assert done.stderr == "error: [Errno 5] the disk is on fire\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bug_in_a_game_shows_its_faulty_line(tmp_path, jobs):
    done = snap_with_fault("return {}[game.turn]", jobs, tmp_path)
    assert done.returncode == 1
    assert "return {}[game.turn]" in done.stderr
    assert done.stderr.endswith("KeyError: 0\n")


def test_workers_end_when_the_command_is_killed(tmp_path):
    with batch_under_way("simulate --jobs 2", tmp_path) as (process, workers):
        process.kill()
    assert list(map(has_ended, workers)) == [True, True]


def test_too_many_open_files_for_the_workers():
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (12, 12))

    assert_one_error(
        snap("simulate --jobs 8", preexec_fn=limit), 1, "Too many open files"
    )


@pytest.mark.parametrize(
    "flags", ["--csv a.svg --plot ./a.svg", "--csv link --plot a.svg"]
)
def test_two_outputs_cannot_be_one_file(tmp_path, flags):
    (tmp_path / "link").symlink_to("a.svg")
    assert_one_error(
        snap(f"sweep 300 {ENDLESS} {flags}", cwd=tmp_path), 2, "two outputs"
    )
    assert not (tmp_path / "a.svg").exists()


@pytest.mark.parametrize("command", ["simulate --csv", "play --json --record"])
def test_a_file_cannot_also_be_standard_output(tmp_path, command):
    with (tmp_path / "out").open("w") as out:
        assert_one_error(
            snap(f"{command} out", cwd=tmp_path, stdout=out), 2, "two outputs"
        )


def test_a_broken_matplotlib_is_found_before_the_batch(tmp_path):
    (tmp_path / "matplotlib.py").write_text(
        "raise ImportError('built for another numpy')"
    )
    assert_one_error(
        snap(f"sweep 300 {ENDLESS} --plot a.png", cwd=tmp_path), 1, "another numpy"
    )


def test_a_scheduler_that_does_not_answer():
    impatient = patched(cluster, "HANDSHAKE_SECONDS", "0.4")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        done = snap(f"simulate --scheduler {address}", python=impatient)
    assert_one_error(done, 1, "no Dask scheduler answers", address)


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--scheduler 127.0.0.1:8786", 1, ["venv", 'pip install ".[cluster]"']),
        ("--plot chart.png", 1, ["venv", 'pip install ".[plot]"']),
        ("--plot chart.doc", 2, ["chart.doc", ".png"]),
        ("--csv no/games.csv", 1, ["cannot write 'no/games.csv'"]),
    ],
)
def test_a_missing_extra_or_a_bad_path_is_found_before_the_batch(
    tmp_path, flags, status, words
):
    done = snap(
        f"sweep 300 {ENDLESS} {flags}", python="-S -m snap_threads", cwd=tmp_path
    )
    assert_one_error(done, status, *words)


def test_an_unwritable_chart_is_found_before_the_batch(tmp_path):
    done = snap(f"sweep 300 {ENDLESS} --plot no/chart.png", cwd=tmp_path)
    assert_one_error(done, 1, "cannot write 'no/chart.png'")
