"""The command as one of a shell's jobs."""

import re
import signal
import sys

import pytest

from tests.commands.batches import batch_under_way, has_ended, wait_until
from tests.commands.process import GAME, after, finish, status_after, terminal

SNAP = f"{sys.executable} -m snap_threads"


def shell(script):
    """Python's arguments to become a shell that owns its terminal and has jobs."""
    return after(
        "import fcntl, os, termios\n"
        "fcntl.ioctl(0, termios.TIOCSCTTY, 0)\n"
        f"os.execvp('bash', ['bash', '-mc', {script!r}])"
    )


def drew_in_place(screen):
    """Whether any carriage return is not part of a line's end."""
    return bool(re.search(r"\r[^\r\n]", screen.screen))


@pytest.mark.parametrize(("ending", "draws"), [(";", True), ("& wait;", False)])
@pytest.mark.parametrize(
    "command", ["simulate --ideal --games 10", "--decks 9 --match suit --max-cards 200"]
)
def test_only_a_job_in_the_foreground_draws_a_moving_line(command, ending, draws):
    with terminal("", python=shell(f"{SNAP} {command} {ending} echo END")) as screen:
        screen.expect("END")
    assert "Player 1" in screen.screen
    assert drew_in_place(screen) == draws


@pytest.mark.parametrize("pipe", ["", "| cat"])
@pytest.mark.parametrize(
    "command",
    [
        "simulate --ideal --games 10 --csv -",
        "sweep 300 400 --ideal --games 10 --csv -",
        "--decks 9 --match suit --max-cards 200 --record -",
    ],
)
def test_no_moving_line_is_drawn_among_rows_or_a_recording(command, pipe):
    with terminal("", python=shell(f"{SNAP} {command} {pipe}; echo END")) as screen:
        screen.expect("END")
    assert "Player 1" in screen.screen
    assert not drew_in_place(screen)


def ignoring(number):
    return {"preexec_fn": lambda: signal.signal(number, signal.SIG_IGN)}


@pytest.mark.parametrize(
    ("ignored", "heeded"),
    [
        (signal.SIGINT, signal.SIGTERM),
        (signal.SIGQUIT, signal.SIGTERM),
        (signal.SIGHUP, signal.SIGTERM),
        (signal.SIGTERM, signal.SIGINT),
    ],
)
def test_a_signal_that_was_ignored_at_the_start_stays_so(tmp_path, ignored, heeded):
    batch = batch_under_way("simulate --ideal --jobs 2", tmp_path, **ignoring(ignored))
    file = tmp_path / "games.csv"
    with batch as (process, workers):
        for each in [process, *workers]:
            each.send_signal(ignored)
        size = file.stat().st_size
        wait_until(lambda: process.poll() or file.stat().st_size > size + 100_000)
        assert not any(map(has_ended, workers))
        process.send_signal(heeded)
        assert finish(process).returncode == status_after(heeded)


def test_an_ignored_ctrl_z_stays_so_at_the_live_table():
    as_a_job = {"start_new_session": False, "process_group": 0}
    game = f"{GAME} --watch --speed 0.01"
    with terminal(game, **as_a_job, **ignoring(signal.SIGTSTP)) as screen:
        screen.expect("No race yet.")
        screen.process.send_signal(signal.SIGTSTP)
        screen.process.send_signal(signal.SIGINT)
        screen.expect("Interrupted: no winner")
