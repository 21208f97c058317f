import json
import signal

import pytest

from snap_threads.extras.live.terminal import SHOW_CURSOR, USUAL_SCREEN
from tests.commands.process import (
    GAME,
    assert_one_error,
    snap,
    snap_on_a_non_blocking_pipe,
    status_after,
    terminal,
)
from tests.extras.recording.samples import FORMAT_1, FORMAT_2, LINES


@pytest.mark.parametrize("view", ["", "-q", "-v", "--json", "--watch"])
def test_replay_prints_what_play_printed(tmp_path, view):
    contended = "--decks 1 --match suit --players 3 --seed 8"
    contended += " --reaction 0-1 --window 0.3ms --speed 1"
    played = snap(f"{contended} --player Zoë --record game.jsonl {view}", cwd=tmp_path)
    replayed = snap(f"replay game.jsonl {view}", cwd=tmp_path)
    assert (replayed.returncode, replayed.stdout) == (0, played.stdout)


def test_a_recording_saved_on_windows_reads_the_same(tmp_path):
    saved = tmp_path / "saved.jsonl"
    saved.write_text("\n".join(["", *LINES, " "]), encoding="utf-8-sig", newline="\r\n")
    done = snap(f"replay {saved} -v")
    assert (done.returncode, done.stdout) == (0, snap(f"replay {FORMAT_1} -v").stdout)


def test_a_recording_that_comes_late_down_a_non_blocking_pipe_is_waited_for():
    done = snap_on_a_non_blocking_pipe("replay -", LINES[0], "".join(LINES[1:]))
    assert (done.returncode, done.stdout) == (0, snap(f"replay {FORMAT_1}").stdout)


def test_a_cut_recording_is_shown_as_far_as_it_goes(tmp_path):
    (tmp_path / "cut.jsonl").write_text("".join(LINES[:40]))
    done = snap("replay cut.jsonl", cwd=tmp_path)
    assert_one_error(done, 1, "line 41", "stops early")
    assert "Turn 29: Snap! Zoë" in done.stdout
    assert "Stopped after 36 turns" in done.stdout


def test_a_missing_file_is_named(tmp_path):
    assert_one_error(
        snap("replay none.jsonl", cwd=tmp_path), 1, "cannot read 'none.jsonl'"
    )


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_a_watched_replay_and_restores_the_terminal(number):
    with terminal(f"replay {FORMAT_1} --watch --speed 0.01") as screen:
        screen.expect("No race yet.")
        screen.process.send_signal(number)
        screen.expect(USUAL_SCREEN + SHOW_CURSOR)
        assert screen.process.wait() == status_after(number)
        assert screen.echoes()
        assert "warning" not in screen.screen


def test_a_race_that_ctrl_z_held_up_for_a_day_is_not_watched_for_a_day(tmp_path):
    lines = [json.loads(line) for line in LINES]
    races = [line for line in lines if line.get("event") == "race"]
    for race in races:
        key = "missed_ms" if race["winner"] is None else "called_ms"
        race[key] = 86_400_000
    (tmp_path / "game").write_text("".join(json.dumps(line) + "\n" for line in lines))
    with terminal("replay game --watch --speed 100", cwd=tmp_path) as screen:
        screen.expect("Winner: Zoë")


def test_misses_are_not_forecast_for_a_human():
    assert "should be missed" in snap(f"replay {FORMAT_1} -v").stdout
    assert "should be missed" not in snap(f"replay {FORMAT_2} -v").stdout


@pytest.mark.parametrize("view", ["-v", "--json"])
def test_it_does_so_with_no_speed_too(tmp_path, view):
    played = snap(f"{GAME} --record game.jsonl {view}", cwd=tmp_path)
    assert snap(f"replay game.jsonl {view}", cwd=tmp_path).stdout == played.stdout


@pytest.mark.parametrize("view", ["", "-q", "--watch"])
def test_a_speed_with_no_live_table_to_hurry_is_warned_of(view):
    done = snap(f"replay {FORMAT_1} {view} --speed 2")
    plain = snap(f"replay {FORMAT_1} {view}")
    assert (done.returncode, done.stdout, plain.stderr) == (0, plain.stdout, "")
    assert done.stderr.startswith("warning: --speed is ignored")
