import csv
import json
import os
import resource
import signal
import threading

import pytest

from tests.commands.batches import batch_under_way, rows_of
from tests.commands.process import (
    GAME,
    REFUSE_TO_START,
    assert_one_error,
    finish,
    patched,
    snap,
    start,
    terminal,
)
from tests.platforms import linux_only

BATCH = "--ideal --games 3 --seed 1"
# Each is followed by a path.
CSV = f"simulate {BATCH} --csv"
PLOT = f"sweep 300 {BATCH} --plot"
RECORD = f"{GAME} --max-cards 2 --record"


def test_a_tilde_that_names_no_user_is_an_ordinary_name(tmp_path):
    for command in (
        f"{GAME} --record ~game",
        "replay ~game",
        "sweep 300 --ideal --games 1 --csv ~games.csv --plot ~chart.svg",
    ):
        assert snap(command, cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["~chart.svg", "~game", "~games.csv"]


@pytest.mark.parametrize(
    "command", ["simulate --ideal --json --csv", "--json --decks 3 --record"]
)
def test_a_full_disk_leaves_whole_lines_and_a_report(tmp_path, command):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    done = snap(f"{command} file --seed 1", cwd=tmp_path, preexec_fn=small_disk)
    assert_one_error(done, 1, "cannot write 'file'")
    kept = (tmp_path / "file").read_bytes()
    assert len(kept) > 3800
    assert kept.endswith(b"\n")
    assert json.loads(done.stdout)["turns"] > 0


@linux_only
def test_so_does_a_full_disk_for_rows_on_standard_output():
    with open("/dev/full", "w") as full:
        done = snap(f"{CSV} -", stdout=full)
    assert done.returncode == 1
    assert "Win rate" in done.stderr
    assert done.stderr.endswith("error: cannot write '-': No space left on device\n")


@linux_only
def test_a_view_that_fails_leaves_a_whole_recording(tmp_path):
    with open("/dev/full", "w") as full:
        done = snap("--decks 99 --match value --record game", cwd=tmp_path, stdout=full)
    assert_one_error(done, 1, "No space left")
    assert snap("replay game", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("view", ["--watch", "--human"])
def test_a_terminal_that_closes_without_a_signal_leaves_a_whole_recording(
    tmp_path, view
):
    with terminal(f"{view} {GAME} --record game", cwd=tmp_path) as screen:
        screen.expect("No race yet.")
        screen.hang_up()
        assert screen.process.wait(30) != 0
    assert snap("replay game", cwd=tmp_path).returncode == 0


def test_with_standard_error_closed_warnings_stay_out_of_the_output():
    with start("--json --match both", preexec_fn=lambda: os.close(2)) as process:
        assert json.loads(finish(process).stdout)["races"] == 0


@pytest.mark.parametrize("command", ["simulate", "sweep 300-700 310-710"])
def test_an_old_file_stands_when_a_stop_comes_before_any_game(tmp_path, command):
    (tmp_path / "old.csv").write_text("precious")
    with terminal(f"{command} --decks 1000 --csv old.csv", cwd=tmp_path) as screen:
        screen.expect("0 of 1,000 games")
        screen.process.send_signal(signal.SIGINT)
        screen.expect("Interrupted before any game could be counted.")
        assert screen.process.wait() == -signal.SIGINT
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize("command", [CSV, PLOT])
def test_an_old_file_stands_when_no_thread_can_start(tmp_path, command):
    (tmp_path / "old.svg").write_text("precious")
    broken = patched(threading.Thread, "start", REFUSE_TO_START)
    assert snap(f"{command} old.svg", python=broken, cwd=tmp_path).returncode == 1
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_a_recording_is_never_replaced_and_nothing_is_asked_first(tmp_path):
    (tmp_path / "game").write_text("precious")
    (tmp_path / "link").symlink_to("game")
    for name in ("game", "link"):
        assert_one_error(snap(f"--record {name}", cwd=tmp_path), 2, "not empty")
    assert (tmp_path / "game").read_text() == "precious"


@pytest.mark.parametrize("was_there", [False, True])
def test_nor_is_one_that_was_made_while_the_questions_were_asked(tmp_path, was_there):
    if was_there:
        (tmp_path / "game").touch()
    with start("--record game", cwd=tmp_path) as process:
        process.stderr.read(1)  # of its first question
        (tmp_path / "game").write_text("precious")
        assert finish(process, "").returncode == 1
    assert (tmp_path / "game").read_text() == "precious"


def test_a_recording_may_go_to_an_empty_file_a_pipe_or_a_device(tmp_path):
    (tmp_path / "empty").touch()
    os.mkfifo(tmp_path / "pipe")
    with start("replay pipe", cwd=tmp_path) as reader:
        for name in ("empty", "pipe", os.devnull):
            assert snap(f"{RECORD} {name}", cwd=tmp_path).returncode == 0
        assert finish(reader).returncode == 0
    assert snap("replay empty", cwd=tmp_path).returncode == 0


@pytest.mark.parametrize("command", [CSV, PLOT, RECORD])
def test_a_second_run_on_one_file_is_refused_at_once(tmp_path, command):
    with batch_under_way("simulate --ideal", tmp_path) as (first, _):
        (tmp_path / "same.svg").hardlink_to(tmp_path / "games.csv")
        second = snap(f"{command} same.svg", cwd=tmp_path)
        first.send_signal(signal.SIGINT)
        games = json.loads(finish(first).stdout)["games"]
    assert_one_error(second, 1, "'same.svg': another run is using it")
    assert second.stdout == ""
    rows = rows_of(tmp_path / "games.csv")
    assert [int(row["game"]) for row in rows] == list(range(games))


def test_but_two_may_share_a_device(tmp_path):
    with start(f"--record {os.devnull}") as first:
        first.stderr.read(1)  # of its first question
        assert snap(f"{CSV} {os.devnull}").returncode == 0


@pytest.mark.parametrize("command", [CSV, PLOT])
def test_an_old_file_is_written_in_place_and_so_keeps_its_owner_and_links(
    tmp_path, command
):
    old, link = tmp_path / "old.svg", tmp_path / "link.svg"
    old.write_text("stale" * 100_000)
    link.hardlink_to(old)
    before, folder_before = old.stat(), tmp_path.stat()
    assert snap(f"{command} {old}").returncode == 0
    assert os.path.samestat(before, old.stat())
    assert link.read_text(encoding="utf-8") != ""
    assert "stale" not in link.read_text(encoding="utf-8")
    # Nothing was made or renamed there, so a sticky or read-only folder would do.
    assert tmp_path.stat().st_mtime_ns == folder_before.st_mtime_ns


@pytest.mark.parametrize("command", [CSV, PLOT, RECORD])
def test_a_link_is_followed_and_kept_and_permissions_stay(tmp_path, command):
    old, link = tmp_path / "old.svg", tmp_path / "link.svg"
    old.touch(mode=0o600)
    link.symlink_to(old)
    assert snap(f"{command} {link}").returncode == 0
    assert link.is_symlink()
    assert old.stat().st_size > 0
    assert old.stat().st_mode & 0o777 == 0o600
    assert sorted(tmp_path.iterdir()) == [link, old]


@pytest.mark.parametrize("command", [CSV, RECORD])
def test_a_new_file_has_the_usual_permissions(tmp_path, command):
    (tmp_path / "usual").touch()
    snap(f"{command} new", cwd=tmp_path)
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


@pytest.mark.parametrize("command", [CSV, PLOT, RECORD])
@pytest.mark.parametrize(
    ("path", "status"), [("old.svg/", 2), ("new.svg/", 2), ("no/../old.svg", 1)]
)
def test_a_path_that_names_no_file_is_refused(tmp_path, command, path, status):
    (tmp_path / "old.svg").write_text("precious")
    assert_one_error(snap(f"{command} {path}", cwd=tmp_path), status, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_a_dash_sends_the_rows_to_standard_output_and_all_else_to_errors(tmp_path):
    done = snap(f"{CSV} -", cwd=tmp_path)
    rows = csv.DictReader(done.stdout.splitlines())
    assert [row["game"] for row in rows] == ["0", "1", "2"]
    assert "Win rate" in done.stderr
    assert os.listdir(tmp_path) == []


def test_a_dash_does_so_for_a_recording_which_replay_can_read_from_one(tmp_path):
    played = snap(f"{RECORD} -", cwd=tmp_path)
    assert snap("replay -", answers=played.stdout).stdout == played.stderr != ""
    assert os.listdir(tmp_path) == []


@pytest.mark.parametrize("path", ["-", "/dev/stdout"])
def test_a_closed_pipe_ends_the_rows_silently(path):
    with start(f"simulate --ideal --games 100000000 --csv {path}") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(timeout=30), process.stderr.read()) == (141, "")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{CSV} - --json", "--json"),
        (f"{RECORD} - --json", "--json"),
        (f"{RECORD} - --watch", "--watch"),
        (f"{RECORD} - --human", "--human"),
        (f"{PLOT} -", ".png"),
    ],
)
def test_a_second_claim_on_standard_output_is_refused(command, cause):
    assert_one_error(snap(command), 2, cause)
