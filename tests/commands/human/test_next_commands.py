import shlex
from dataclasses import replace

import pytest

from snap_threads import Player, Settings
from snap_threads.cli.parser import parse
from snap_threads.commands.human.defaults import settings_for
from snap_threads.commands.human.next_commands import WithHumanReport
from snap_threads.commands.play_flags import HUMAN_NAME
from snap_threads.commands.program import PROGRAM
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.events import FailedCall
from snap_threads.views.one_line import OneLine
from snap_threads.views.summary import winner_line
from tests.commands.process import snap_json
from tests.games import equals, game_of, players, show

CALLS = [520, 525, 530, 535, 540]


def told_after(calls_ms, capsys, name="Ada", rivals=None, wrong=0):
    seats = [Player(name, (0, 1200)), *(rivals or equals(1, (600, 1100)))]
    settings = Settings(
        decks=2, match="suit", max_cards=9, window_ms=1200, players=seats
    )
    dealt = replace(shuffle_and_deal(settings), human=True)
    calls = [FailedCall(1, 0, ms, "late", True) for ms in calls_ms]
    calls += [FailedCall(1, 0, 500, "wrong", False)] * wrong
    view = WithHumanReport(OneLine(winner_line))
    show(view, [dealt, *calls, game_of(dealt).result()])
    return capsys.readouterr().out


def commands_in(told):
    lines = [line for line in told.splitlines() if line.startswith("  ")]
    return [line.partition("threads ")[2] for line in lines]


def test_guesses_are_counted_and_left_out_of_the_range(capsys):
    told = told_after([50, 50, *CALLS], capsys)
    assert (
        "Left out as guesses: 2 calls under 150 ms.\nYour times: fastest 520 ms" in told
    )
    assert commands_in(told) == [
        "--human Ada --player P0=520-540"
        " --decks 2 --match suit --max-cards 9 --window 1200",
        "simulate --player Ada=520-540 --player P0=600-1100"
        " --decks 2 --match suit --max-cards 9 --window 1200",
    ]
    assert "too few calls" in told_after([50, *CALLS[1:]], capsys)


@pytest.mark.parametrize(
    ("name", "is_kept"),
    [
        *[(name, True) for name in ("Player 2", "Zoë", "it's", "Ada L")],
        *[(name, False) for name in ("-Ada", "a=5", "a\x1b", "4", "Ada,Bob")],
    ],
)
def test_both_commands_run_whatever_the_names_and_keep_the_other_players(
    capsys, name, is_kept
):
    rivals = players((700, 900), (0.25, 800), (600, 1100))
    rematch, simulate = commands_in(told_after(CALLS, capsys, name, rivals))
    _, options = parse(shlex.split(rematch), PROGRAM)
    settings = settings_for(options[HUMAN_NAME], options)
    assert settings.ranges[1:] == [(520, 540), (0.25, 800), (600, 1100)]
    names = [player.name for player in settings.players]
    assert (names == [name, "P0", "P1", "P2"]) == is_kept

    seats = snap_json(f"{simulate} --ideal --games 1")["settings"]["players"]
    ranges = [seat["reaction_ms"] for seat in seats]
    assert ranges == [[520, 540], [700, 900], [0.25, 800], [600, 1100]]


def test_mostly_wrong_calls_give_no_range(capsys):
    assert len(commands_in(told_after(CALLS, capsys, wrong=5))) == 2
    told = told_after(CALLS, capsys, wrong=6)
    assert commands_in(told) == []
    assert "more wrong calls than right ones" in told


def test_a_printed_command_is_for_a_game_that_could_be_won(capsys):
    slow = [ms + 1000 for ms in CALLS]
    told = told_after(slow, capsys, rivals=equals(1, (1000, 2000)))
    assert told.count("--window 1540\n") == 2
    assert "simulate" not in told_after(slow, capsys)


@pytest.mark.parametrize(
    ("flags", "window_ms", "max_cards"),
    [
        ("", 1200, 40),
        ("--reaction 1000-2000", 2100, 25),
        ("--player Bob=200-300", 1200, 40),
        ("--players 6", 1200, 12),
        ("--reaction 60s", 60_000, 1),
        ("--window 900 --max-cards none", 900, None),
    ],
)
def test_the_defaults_follow_the_rivals_and_make_about_two_minutes(
    flags, window_ms, max_cards
):
    _, options = parse(flags.split(), PROGRAM)
    settings = settings_for("Ada", options)
    assert (settings.window_ms, settings.max_cards) == (window_ms, max_cards)
