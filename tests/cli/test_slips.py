"""A slip is refused with a line that says what to type."""

from dataclasses import replace

import pytest

from snap_threads import Player, Settings
from snap_threads.cli.game_flags import settings_from
from snap_threads.cli.parser import parse
from snap_threads.commands.program import PROGRAM
from snap_threads.errors import UsageError
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.chance import shuffle_and_deal
from tests.commands.process import after, assert_one_error, snap, snap_json, terminal
from tests.games import play_out

ZOE, ZOE_IN_TWO_POINTS = "Zo\u00e9", "Zoe\u0301"


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        (
            "--player Ada --reaction 250-400 --player Bob --reaction 300-500",
            "--reaction can be given only once; for one player's range, use --player",
        ),
        ("--match suit --match value", "once; to compare values, use sweep --vary"),
        ("simulate --games 5 --games=5", "--games can be given only once"),
        ("--human Ada --human", "--human can be given only once"),
        ("--player 4", "number; for the number of seats, use --players"),
        ("--player 1.5=250-400", "cannot be a number"),
        ("--human 4", "cannot be a number"),
        ("--player Ada,Bob", "use --player Ada --player Bob"),
        ("--player Ada=1-2,Bob=3-4", "use --player Ada --player Bob"),
        ("--player Ada:250", "colon; give a range as in --player Ada=250-400"),
        ("--player Ada:250-400", "--player Ada=250-400"),
        ("--player 'Ada 0.25 to 0.4S'", "--player Ada=250-400"),
        ("--player 250-400", "cannot end in a range"),
        ("--human Ada:250-400", "a human has no range"),
        ("--player Ada=0.25-0.4", "as in 0.25s or 0.25ms"),
        ("--window 0.6", "as in 0.6s or 0.6ms"),
        ("sweep --window 400 500 600", "'500'; ranges come straight after sweep"),
        ("sweep --match suit value", "other values after --vary OPTION"),
        ("sweep 300 --ideal 400", "'400'; ranges come straight after"),
        ("sweep --vary window 400 --ideal 500", "unknown argument '500'"),
        ("sweep -5-10", "'-5-10'"),
        ("--decks 1 simulate", "simulate is a command, so put it first"),
        ("replay one two", "'two'; replay takes one file"),
        ("--decks 1 match suit", "did you mean --match?"),
        ("sweep 400-800 --player Kid=500-900", "discard Kid's own range"),
        (f"--player {ZOE} --player {ZOE_IN_TWO_POINTS.upper()}", "look the same"),
        ("--player \uff21da --player Ada", "look the same"),
    ],
)
def test_a_slip_is_refused_with_its_likely_meaning_and_nothing_is_played(typed, hint):
    done = snap(typed)
    assert_one_error(done, 2, hint)
    assert done.stdout == ""


@pytest.mark.parametrize("dash", ["\N{EN DASH}", "\N{EM DASH}", "\N{EN DASH}-"])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("simulate --games 20 {}ideal", "--ideal"),
        ("simulate {}games 20", "--games"),
        ("--decks 1 {}max-cards=5", "--max-cards"),
        ("--decks 1 {}q", "-q"),
        ("{}watch", "--watch"),
        ("{}version", "--version"),
        ("{}simulate", "simulate"),
    ],
)
def test_a_long_dash_is_refused_with_the_word_that_was_meant(typed, meant, dash):
    with pytest.raises(UsageError, match=f"long dash; did you mean {meant}\\?"):
        parse(typed.format(dash).split(), PROGRAM)


@pytest.mark.parametrize("rest", ["\N{EN DASH} 400", "\N{EN DASH}400"])
def test_a_long_dash_in_a_range_with_spaces_is_not_taken_for_a_flag(rest):
    assert_one_error(snap(f"--reaction 250 {rest}"), 2, "--reaction 250-400")


@pytest.mark.parametrize(
    "name", ["R2-D2", "Mary-Jane", "Player 7", "Agent 007", "4x4", "Catch-22", "Zoe"]
)
def test_an_ordinary_name_is_taken(name):
    _, options = parse(["--player", name, "--player", ZOE], PROGRAM)
    assert settings_from(options).players[0].name == name


def test_the_library_and_recordings_take_any_name(tmp_path):
    names = ["4", "Ada,Bob", "Ada:250-400", ZOE, ZOE_IN_TWO_POINTS]
    settings = Settings(players=[Player(name) for name in names], max_cards=1)
    settings = replace(settings, seed=1, window_ms=600)
    events = play_out(shuffle_and_deal(settings), lambda game: None)
    (tmp_path / "game").write_text("".join(map(to_line, events)))
    players = snap_json("replay game", cwd=tmp_path)["players"]
    assert [player["name"] for player in players] == names


def test_a_switch_may_be_repeated():
    assert snap_json("--max-cards 1 --json")["turns"] == 2


def test_ranges_straight_after_sweep_may_be_followed_by_any_flag():
    flags = "--window 800 --player Ada --player Bob=1-900 --ideal --games 1"
    assert len(snap_json(f"sweep 500 600 {flags}")) == 2


@pytest.mark.parametrize("typed", ["--replay x", "--max 5"])
def test_a_poor_guess_is_not_offered(typed):
    done = snap(typed)
    assert_one_error(done, 2, "unknown argument")
    assert "did you mean" not in done.stderr


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("--games 100", "play has no --games; it goes with the command simulate or"),
        ("simulate --watch", "the command play or replay"),
        ("simulate -q", "the command play or replay"),
        ("simulate --plot=a.png", "the command sweep"),
        ("replay game --seed 1", "the command play or simulate or sweep"),
        ("--players Ada Bob", "'Ada': must be a whole number, 2 to 200; for names"),
        ("sweep 300 --players Ada,Bob", "--player Ada --player Bob"),
        ("--player Ada Bob", "'Bob'; a flag takes one word at most"),
        ("--reaction 250 400", "--reaction 250-400"),
        ("--reaction 700-300", "shorter first, as in 300-700"),
        ("--player Ada=0.4-0.25s", "shorter first, as in 250-400"),
        ("--replay game", "replay is a command"),
        ("--reaction 500-1s", "0 to 60,000 ms"),
        ("--decks=--", "bad --decks '--'"),
        ("--match=--", "bad --match '--'"),
    ],
)
def test_an_error_says_what_to_type(typed, hint):
    assert_one_error(snap(typed), 2, hint)


def test_at_the_question_of_a_limit_no_is_none_and_enter_is_explained():
    with terminal("--match value --players 2 -v") as user:
        user.expect("How many decks?")
        user.type("1\n")
        user.expect("[no limit] ")
        user.type("never\n")
        user.expect("Enter alone means no limit.")
        user.type("no\n")
        user.expect("There is no card limit.")


def test_a_missing_rich_is_told_of_before_any_question():
    with terminal("--watch", python="-S -m snap_threads") as screen:
        screen.expect("error: --watch needs rich")
        assert "?" not in screen.screen


def test_an_old_python_gets_one_line():
    done = snap(python=after("import sys; sys.version_info = (3, 10, 13)"))
    assert_one_error(done, 1, "needs Python 3.11")
