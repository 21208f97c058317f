"""An ordinary slip gets what was meant, or a line that says what to type."""

import shlex

import pytest

from snap_threads.cli.parser import parse
from snap_threads.cli.shared.game_flags import settings_from
from snap_threads.cli.suspect_names import warn_of_suspect_names
from tests.cli.process import after, assert_one_error, snap, snap_json, terminal

USUAL = (300, 700)


def warning_for(flags, capsys):
    _, given = parse(shlex.split(flags))
    warn_of_suspect_names(given)
    return capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Ada:250-400", [("Ada", (250, 400)), ("Player 2", USUAL)]),
        ("Ada L 0.25-0.4s", [("Ada L", (250, 400)), ("Player 2", USUAL)]),
        ("Ada,250-400", [("Ada", (250, 400)), ("Player 2", USUAL)]),
        ("Ada: 250", [("Ada", (250, 250)), ("Player 2", USUAL)]),
        ("Ada,Bob", [("Ada", USUAL), ("Bob", USUAL)]),
        ("Ada=1-2, Bob=3-4", [("Ada", (1, 2)), ("Bob", (3, 4))]),
        ("250-400", [("Player 1", (250, 400)), ("Player 2", (250, 400))]),
        ("3", [("Player 1", USUAL), ("Player 2", USUAL), ("Player 3", USUAL)]),
    ],
)
def test_a_suspect_name_gets_a_warning_whose_advice_works(name, meant, capsys):
    _, advice = warning_for(f"--player '{name}'", capsys).split("; try ")
    _, given = parse(shlex.split(advice))
    players = settings_from(given).players
    assert [(player.name, player.reaction_ms) for player in players] == meant
    assert warning_for(advice, capsys) == ""


@pytest.mark.parametrize(
    "flags",
    [
        "--player 'Player 2'",
        "--player R2-D2",
        "--player 007=250-400",
        "--player 1984",
        "--player 2 --player 3",
    ],
)
def test_an_ordinary_name_gets_none(flags, capsys):
    assert warning_for(flags, capsys) == ""


@pytest.mark.parametrize("command", ["play", "simulate --ideal --games 1"])
def test_a_suspect_name_still_plays(command):
    flags = f"{command} --player Ada,Bob --max-cards 1"
    assert snap_json(flags)["players"][0]["name"] == "Ada,Bob"
    assert "try --player Ada --player Bob\n" in snap(flags).stderr


@pytest.mark.parametrize(
    ("typed", "status", "advice"),
    [
        ("--window 400 500 600", 0, "try --vary window 400 500 600\n"),
        ("--players 2 3", 0, "try --vary players 2 3\n"),
        ("--match suit value", 2, "try --vary match suit value\n"),
    ],
)
def test_several_values_after_a_flag_of_a_sweep(typed, status, advice):
    done = snap(f"sweep {typed} --ideal --games 1")
    assert done.returncode == status
    assert advice in done.stderr


@pytest.mark.parametrize("typed", ["500 600 --window 800", "--window 800 250-400"])
def test_ranges_beside_such_a_flag_are_not_suspect(typed):
    assert "--vary" not in snap(f"sweep {typed} --ideal --games 1").stderr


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
        ("--player Ada Bob", "--player Ada=250-400 --player Bob"),
        ("--reaction 250 400", "--reaction 250-400"),
        ("--reaction 700-300", "shorter first, as in 300-700"),
        ("--player Ada=0.4-0.25s", "shorter first, as in 250-400"),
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
