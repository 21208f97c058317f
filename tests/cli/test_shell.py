"""The command as one of a shell's jobs."""

import sys

import pytest

from tests.cli.process import after, terminal

SNAP = f"{sys.executable} -m snap_threads"


def shell(script):
    """Python's arguments to become a shell that owns its terminal and has jobs."""
    return after(
        "import fcntl, os, termios\n"
        "fcntl.ioctl(0, termios.TIOCSCTTY, 0)\n"
        f"os.execvp('bash', ['bash', '-mc', {script!r}])"
    )


@pytest.mark.parametrize(("ending", "draws"), [(";", True), ("& wait;", False)])
@pytest.mark.parametrize(
    "command", ["simulate --ideal --games 10", "--decks 9 --match suit --max-cards 200"]
)
def test_only_a_job_in_the_foreground_draws_a_moving_line(command, ending, draws):
    with terminal("", python=shell(f"{SNAP} {command} {ending} echo END")) as screen:
        screen.expect("END")
    assert "Player 1" in screen.screen
    assert ("\r" in screen.screen.replace("\r\n", "")) == draws
