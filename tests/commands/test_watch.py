"""The live table at a terminal."""

import os
import re
import signal
import time

import pytest

from tests.commands.process import FOREGONE, GAME, snap, status_after, terminal

FULL_SCREEN, USUAL_SCREEN, SHOW_CURSOR = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h"
COLOUR = r"\x1b\[[\d;]*\b(3|4|9|10)[0-8]\b[\d;]*m"


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}])
def test_the_last_table_stays_on_screen_and_colour_can_be_turned_off(env):
    quicker = FOREGONE.replace("--speed 1", "--speed 4")
    with terminal(f"{GAME} {quicker} --watch --max-cards 2", env) as screen:
        for text in (
            FULL_SCREEN,
            "Snap! Ada wins",
            USUAL_SCREEN,
            "Snap! Ada wins",
            "Winner: Ada",
        ):
            screen.expect(text)
        assert screen.process.wait() == 0
        assert bool(re.search(COLOUR, screen.screen)) == ("NO_COLOR" not in env)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGQUIT])
def test_a_request_to_end_leaves_the_terminal_as_it_was_and_no_keys_for_the_shell(
    number,
):
    with terminal(f"{GAME} --watch --speed 0.01") as screen:
        screen.expect("No race yet.")
        assert not screen.echoes()
        screen.type("oops\n")
        screen.process.send_signal(number)
        for text in (USUAL_SCREEN, SHOW_CURSOR, "Interrupted: no winner"):
            screen.expect(text)
        assert screen.process.wait() == status_after(number)
        assert screen.echoes()
        assert screen.left_for_the_shell() == ""


def test_ctrl_z_lends_the_terminal_back_and_the_table_goes_on_afterwards():
    as_a_job = {"start_new_session": False, "process_group": 0}
    with terminal(f"{GAME} --watch --speed 0.01", **as_a_job) as screen:
        screen.expect("No race yet.")
        screen.process.send_signal(signal.SIGTSTP)
        screen.expect(USUAL_SCREEN + SHOW_CURSOR)
        assert os.WIFSTOPPED(os.waitpid(screen.process.pid, os.WUNTRACED)[1])
        assert screen.echoes()
        time.sleep(0.3)  # past the end of the wait that the main thread was in
        screen.process.send_signal(signal.SIGCONT)
        screen.expect(FULL_SCREEN)
        screen.expect("No race yet.")
        assert not screen.echoes()
        screen.process.send_signal(signal.SIGINT)
        screen.expect("Interrupted: no winner")


def test_away_from_a_terminal_it_is_plain_narration_in_real_time():
    done = snap(f"{GAME} --watch --max-cards 1")
    assert done.stdout == snap(f"{GAME} --speed 1 --max-cards 1").stdout


def test_a_missing_rich_gets_an_install_hint():
    with terminal(f"{GAME} --watch", python="-S -m snap_threads") as screen:
        for text in ("error: --watch needs rich", "venv", "README", "pip install .\r"):
            screen.expect(text)
        assert screen.process.wait() == 1


@pytest.mark.parametrize(
    ("view", "tips"), [("", 1), ("-q", 0), ("--max-cards 1 --record -", 0)]
)
def test_plain_play_at_a_terminal_mentions_it_once(view, tips):
    with terminal(f"{GAME} {FOREGONE} {view}") as screen:
        assert screen.process.wait() == 0
        screen.type("the end")
        screen.expect("the end")
        assert screen.screen.count("--watch") == tips


def test_no_tip_follows_a_game_that_was_stopped():
    with terminal(f"{GAME} --reaction 60s --speed 0.01") as screen:
        screen.expect("Reactions: ")
        screen.process.send_signal(signal.SIGINT)
        screen.process.wait()
        screen.type("the end")
        screen.expect("Interrupted: no winner")
        screen.expect("the end")
        assert "Tip" not in screen.screen
