import json
import os
import resource
from pathlib import Path

import pytest

from snap_threads.cli.shared.files import replace_whole
from tests.cli.process import GAME, assert_one_error, finish, snap, start, terminal


def test_a_tilde_that_names_no_user_is_an_ordinary_name(tmp_path):
    for command in (
        f"{GAME} --record ~game",
        "replay ~game",
        "sweep 300 --ideal --games 1 --csv ~games.csv --plot ~chart.svg",
    ):
        assert snap(command, cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["~chart.svg", "~game", "~games.csv"]


@pytest.mark.parametrize(
    "command", ["simulate --ideal --csv", "--json --decks 3 --record"]
)
def test_a_full_disk_leaves_whole_lines(tmp_path, command):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))

    done = snap(f"{command} file --seed 1", cwd=tmp_path, preexec_fn=small_disk)
    assert_one_error(done, 1, "cannot write 'file'")
    kept = (tmp_path / "file").read_bytes()
    assert len(kept) > 3800
    assert kept.endswith(b"\n")


def test_a_view_that_fails_leaves_a_whole_recording(tmp_path):
    with open("/dev/full", "w") as full:
        done = snap(f"{GAME} --decks 99 --record game", cwd=tmp_path, stdout=full)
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


def test_a_file_is_drafted_beside_its_target_with_the_usual_permissions(
    tmp_path, monkeypatch
):
    drafts = []
    replace = Path.replace
    monkeypatch.setattr(
        Path, "replace", lambda draft, to: drafts.append(draft) or replace(draft, to)
    )
    usual, chart = tmp_path / "usual", tmp_path / "chart"
    usual.touch()
    replace_whole(str(chart), b"new")
    assert [draft.parent for draft in drafts] == [tmp_path]
    assert chart.stat().st_mode == usual.stat().st_mode
    assert sorted(tmp_path.iterdir()) == [chart, usual]
