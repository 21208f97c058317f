"""One game from the questions to the winner: what it calls, and in what order."""

import os

import pytest

from snap_threads import extras
from snap_threads.views import narration
from tests.commands.process import (
    FOREGONE,
    GAME,
    after,
    assert_one_error,
    patched,
    snap,
    terminal,
)
from tests.extras.recording.samples import LINES
from tests.platforms import linux_only

# Once all is imported, any thread's first call of a function in extras/ is printed.
TELL_OF_EXTRAS = after(f"""if True:
    import os, sys, threading
    import snap_threads.commands.main
    def tell(frame, *_):
        if frame.f_code.co_filename.startswith({os.path.dirname(extras.__file__)!r}):
            sys.setprofile(None)
            os.write(2, b"CALLED AN EXTRA\\n")
    sys.setprofile(tell)
    threading.setprofile(tell)""")


@pytest.mark.parametrize("view", ["", "-q", "-v", "--json"])
@pytest.mark.parametrize("extra", ["", f"--record {os.devnull}"])
def test_a_plain_game_calls_nothing_in_extras(view, extra):
    done = snap(f"{view} {extra}", python=TELL_OF_EXTRAS)
    assert done.returncode == 0
    assert ("CALLED AN EXTRA" in done.stderr) == bool(extra)


def test_nor_does_a_long_one_at_a_terminal():
    with terminal("--seed 1", python=TELL_OF_EXTRAS) as user:
        user.type("9\nsuit\n2\n200\n")
        user.expect("The other races are left out")
        user.expect("Tip: ")
    assert "CALLED AN EXTRA" not in user.screen


@pytest.mark.parametrize(
    ("view", "steps"),
    [
        ("", ["fixed delay", "Snap on", "Snaps", "were upsets", "Tip: "]),
        ("-v", ["fixed delay", "the GIL", "Snap on", "Snaps", "were upsets"]),
    ],
)
def test_what_is_said_around_a_game_comes_in_order(view, steps):
    """At this speed everyone is due at once, so the quickest wins few of the races."""
    seats = "--players 6 --reaction 500 --player Quick=499 --speed 1000000"
    with terminal(f"{seats} --match suit --max-cards 100 --seed 1 {view}") as user:
        user.expect("How many decks?")
        user.type("20\n")
        for step in steps:
            user.expect(step)


FAIL_AT_THE_DEAL = patched(narration, "print_heading", "lambda _: open('no/heading')")
FAIL_AT_THE_END = patched(narration, "print_summary", "lambda _: open('no/summary')")


@pytest.mark.parametrize("flags", ["", "--record game"])
def test_a_view_that_has_failed_announces_nothing(tmp_path, flags):
    done = snap(f"{GAME} {flags}", python=FAIL_AT_THE_DEAL, cwd=tmp_path)
    assert_one_error(done, 1, "no/heading")
    assert done.stdout == ""


def test_a_failure_in_announcing_is_an_error_and_leaves_a_whole_recording(tmp_path):
    game = f"{GAME} {FOREGONE} --record game"
    assert_one_error(snap(game, python=FAIL_AT_THE_END, cwd=tmp_path), 1, "no/summary")
    assert snap("replay game -q", cwd=tmp_path).stdout == "Winner: Ada\n"


@linux_only
def test_it_does_not_hide_a_recording_that_failed_before():
    done = snap(f"{GAME} --record /dev/full", python=FAIL_AT_THE_END)
    assert_one_error(done, 1, "No space left")


def test_nor_one_that_was_cut_short():
    done = snap("replay -", answers="".join(LINES[:40]), python=FAIL_AT_THE_END)
    assert_one_error(done, 1, "stops early")


@pytest.mark.parametrize(
    "command",
    [pytest.param(f"{GAME} --record /dev/full", marks=linux_only), "replay -"],
)
def test_a_bug_after_either_of_those_keeps_its_traceback(command):
    bug_at_the_end = patched(narration, "print_summary", "lambda _: 1 / 0")
    done = snap(command, answers="".join(LINES[:40]), python=bug_at_the_end)
    assert done.returncode == 1
    assert "Traceback" in done.stderr
    assert done.stderr.endswith("ZeroDivisionError: division by zero\n")
