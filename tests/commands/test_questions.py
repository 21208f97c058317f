import os

import pytest

from tests.commands.process import (
    after,
    snap,
    snap_on_a_non_blocking_pipe,
    start,
    terminal,
)


@pytest.mark.parametrize("answers", ["2\nsuit\n3\n4\n", "\ufeff 2 \r\nS\r\n3\r\n4"])
def test_piped_answers_fill_the_four_options_in_order(answers):
    done = snap(answers=answers)
    assert (
        "same suit, with 3 players, 2 decks and a limit of 4 cards each" in done.stdout
    )
    assert "The card limit is reached after 12 turns" in done.stdout
    assert done.stderr.count("?") == 4


@pytest.mark.parametrize("answers", ["", "\n\n\n\n"])
def test_enter_and_the_end_of_input_take_the_defaults(answers):
    assert (
        "Snap on same rank, with 2 players and 1 deck." in snap(answers=answers).stdout
    )


@pytest.mark.parametrize(
    ("flags", "questions"),
    [
        ("--decks 1 --match v", 0),
        ("--json", 0),
        ("--decks 1", 3),
        ("--player Ada --match v", 2),
    ],
)
def test_only_what_was_left_out_is_asked(flags, questions):
    assert snap(flags).stderr.count("?") == questions


def test_each_piped_answer_that_was_taken_is_shown_after_its_question():
    asked = [
        line for line in snap(answers="2\r\n\n3").stderr.splitlines() if "?" in line
    ]
    assert asked == [
        "How many decks? [1] 2",
        "Which? [value] value",
        "How many players? [2] 3",
        "Stop after how many cards each? [no limit] no limit",
    ]
    assert "[1] \\x1b[2J\n" in snap(answers="\x1b[2J").stderr


def test_answers_that_come_late_down_a_non_blocking_pipe_are_waited_for():
    done = snap_on_a_non_blocking_pipe("", "3\nsu", "it\n4\n2\n")
    assert "same suit, with 4 players, 3 decks and a limit of 2 cards" in done.stdout


def test_answers_are_read_from_a_replaced_stdin_such_as_idles():
    python = after(r"import io, sys; sys.stdin = io.StringIO('2\nsuit\n3\n4\n')")
    done = snap(python=python)
    assert "same suit, with 3 players, 2 decks and a limit of 4 cards" in done.stdout


def test_closed_input_takes_the_defaults():
    done = snap(preexec_fn=lambda: os.close(0))
    assert "Snap on same rank, with 2 players and 1 deck." in done.stdout


@pytest.mark.parametrize("end", ["", "\n", "\r\n"])
def test_a_piped_answer_may_have_1000_characters(end):
    assert "2 decks" in snap("--max-cards 1", answers="2".ljust(1000) + end).stdout


def test_a_longer_one_is_refused_without_waiting_for_its_end():
    with start("") as process:
        print("2".ljust(1001), end="", file=process.stdin, flush=True)
        assert process.wait(30) == 2
        complaint = process.stderr.readlines()[-1]
    assert complaint == "error: bad answer: it is over 1,000 characters\n"


def test_a_bad_piped_answer_is_an_error():
    done = snap(answers="many\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert "'many': must be a whole number" in done.stderr


def test_at_a_terminal_a_bad_answer_is_asked_again():
    with terminal("--match value --max-cards 1 --speed 1000") as user:
        user.expect("How many decks? [1] ")
        user.type("many\n")
        user.expect("bad answer 'many': must be a whole number")
        user.expect("How many decks? [1] ")
        user.type("\n60\n")
        user.expect("52 cards are too few; use 2 decks")
        user.expect("How many decks? [2] ")
        user.type("2\n")
        user.expect("60 players, 2 decks")
        assert user.process.wait(30) == 0


def test_ctrl_d_quits():
    with terminal("") as user:
        user.expect("How many decks?")
        user.type("\x04")
        user.expect("No game was played.")
        assert user.process.wait(30) == 130


def test_an_answer_can_be_edited():
    with terminal("--match value --players 2 --max-cards 1") as user:
        user.expect("How many decks? [1] ")
        user.type("2\x1b[D1\n")
        user.expect("12 decks")


def test_no_prompt_holds_a_newline_which_libedit_would_drop():
    echo = "import builtins; builtins.input = lambda prompt: print(ascii(prompt)) or ''"
    with terminal("--decks 1 --players 2 --max-cards 1", python=after(echo)) as user:
        user.expect("  either  same suit or same rank\r\n")
        user.expect("'Which? [value] '")


def answer(user, *steps):
    """Each step is the default that a question offers, and what is then typed."""
    for default, typed in steps:
        user.expect(f"? [{default}] ")
        user.type(f"{typed}\n")


ENTER = ""


def test_after_both_is_refused_enter_plays_it_with_two_decks():
    with terminal("") as user:
        answer(user, (1, ENTER), ("value", "both"), (2, 3), ("no limit", 4))
        user.expect("so none can match; give\r\nmore decks\r\n")
        answer(user, (2, ENTER))
        user.expect("Snap on same suit and same rank, with 3 players, 2 decks")
        user.expect("4 cards")
    assert user.screen.count("? [") == 5
    assert max(map(len, user.lines())) <= 80


def test_after_too_many_players_enter_keeps_them_and_the_match():
    with terminal("--max-cards 1") as user:
        answer(user, (1, ENTER), ("value", "suit"), (2, 60), (2, ENTER))
        user.expect("Snap on same suit, with 60 players, 2 decks")


@pytest.mark.parametrize(
    ("flags", "decks"),
    [
        ("--match both", 2),
        ("--players 60", 2),
        ("--match both --players 120", 3),
        (" ".join(f"--player P{seat}" for seat in range(53)), 2),
    ],
    ids=["both", "players", "both and players", "named players"],
)
def test_the_first_question_offers_the_fewest_decks_that_the_flags_need(flags, decks):
    done = snap(f"{flags} --max-cards 1")
    assert done.stderr.startswith(f"How many decks? [{decks}] {decks}\n")
    assert done.returncode == 0
    assert f"{decks} decks" in done.stdout


def test_whoever_insists_on_too_few_decks_is_told_once_how_to_quit():
    with terminal("--players 2 --max-cards 1") as user:
        answer(user, (1, 1), ("value", "both"), (2, 1), (2, 1))
        user.expect("How many decks? [2] ")
    assert user.screen.count("Ctrl-C") == 1


def test_the_decks_are_asked_for_until_they_are_enough():
    with terminal("--max-cards 1") as user:
        answer(user, (1, 2), ("value", "both"), (2, 120))
        answer(user, (3, 1), (3, "many"), (3, 4))
        user.expect("same suit and same rank, with 120 players, 4 decks")


@pytest.mark.parametrize(("match", "players"), [("both", 2), ("suit", 60)])
def test_so_are_decks_that_a_flag_gave_and_an_answer_outgrew(match, players):
    with terminal("--decks 1 --max-cards 1") as user:
        answer(user, ("value", match), (2, players))
        user.expect("How many decks? [2] ")
        user.type("\n")
        user.expect(f"with {players} players, 2 decks")


def test_flags_that_conflict_are_refused_before_any_question():
    with terminal("--decks 1 --players 60") as user:
        user.expect("error: bad number of players 60")
        assert user.process.wait(30) == 2
    assert "?" not in user.screen


@pytest.mark.parametrize(("decks", "status"), [(1, 2), (2, 0)])
def test_piped_answers_that_could_make_no_snap_are_refused(decks, status):
    assert snap(answers=f"{decks}\nboth\n2\n1\n").returncode == status
