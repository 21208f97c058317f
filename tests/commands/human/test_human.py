"""A human at a pseudo-terminal. With this seed, the second and fourth cards match."""

import json
import math
import signal
import time
from threading import Event, Thread

import pytest

from snap_threads.extras.live import human_view
from snap_threads.extras.live.terminal import SHOW_CURSOR, USUAL_SCREEN
from snap_threads.rules.cards import MODES
from tests.commands.process import (
    after,
    assert_one_error,
    patched,
    snap,
    snap_json,
    status_after,
    terminal,
)

NO_COUNTDOWN = patched(human_view, "COUNTDOWN_SECONDS", "0")
HUMAN = "--human --record game.jsonl"


def sit_down(flags, folder, seed=16, max_cards=1):
    game = f"{HUMAN} --seed {seed} --max-cards {max_cards}"
    return terminal(f"{game} {flags}", python=NO_COUNTDOWN, cwd=folder)


def lines_in(folder):
    """Of the recording, after the deal."""
    return map(json.loads, (folder / "game.jsonl").read_text().splitlines()[1:])


def recorded(folder):
    """Who won each race, and what became of each other call. The file must replay."""
    assert snap_json("replay game.jsonl", cwd=folder)["turns"]
    told = (line for line in lines_in(folder) if line["event"] in ("race", "call"))
    return [line.get("verdict", line.get("winner")) for line in told]


def test_a_human_who_never_calls(tmp_path):
    with sit_down("--reaction 0 --window 500", tmp_path) as screen:
        for text in ("Winner: Player 2", "0 on a match", "too few calls"):
            screen.expect(text)
        assert screen.process.wait() == 0
    assert recorded(tmp_path) == [1]


@pytest.mark.slow
def test_a_human_who_calls_each_match_in_time(tmp_path):
    with sit_down("--reaction 60s --window 2s", tmp_path, max_cards=2) as screen:
        for turn, keys in [
            ("Turn 2", "\u3000"),
            ("Turn 3", "buy more tea"),
            ("Turn 4", "\r"),
        ]:
            screen.expect(turn)
            screen.type(keys)
        for text in (
            "Snap! You win 2 cards",
            "Winner: You",
            "(2 won, 0 late) and 0 wrong",
        ):
            screen.expect(text)
    assert recorded(tmp_path) == [0, 0]


def test_keys_work_again_after_a_shell_has_reset_the_terminal(tmp_path):
    with sit_down("--reaction 60s --window 2s", tmp_path) as screen:
        screen.expect("Turn 1")
        screen.set_echo()
        while screen.echoes():
            time.sleep(0.01)
        screen.expect("Turn 2")
        screen.type(" ")
        screen.expect("Snap! You win")


@pytest.mark.slow
def test_a_human_who_is_out_is_told_so(tmp_path):
    """No card can match, and the human starts, so they are the first to run out."""
    with sit_down(
        "--decks 1 --match both --players 3 --window 20",
        tmp_path,
        seed=3,
        max_cards=20,
    ) as screen:
        screen.expect("You are out of cards.")
        screen.expect("Winner: Player")
        assert "Press Space" not in screen.screen.partition("out of cards")[2]
    assert recorded(tmp_path) == []


def test_a_human_who_calls_late(tmp_path):
    with sit_down("--reaction 0 --window 1s", tmp_path) as screen:
        screen.expect("Snap! Player 2 wins")
        screen.type(" ")
        for text in ("ms late", "Winner: Player 2", "(0 won, 1 late) and 0 wrong"):
            screen.expect(text)
    assert recorded(tmp_path) == [1, "late"]


def test_a_call_after_a_miss_is_as_late_in_the_replay_as_it_was_in_the_game(tmp_path):
    with sit_down("--reaction 60s --window 500", tmp_path) as screen:
        screen.expect("Missed!")
        screen.type(" ")
        screen.expect("(0 won, 1 late)")
        assert screen.process.wait() == 0
    *_, miss, call, _ = lines_in(tmp_path)
    late_ms = math.ceil(call["called_ms"] - miss["missed_ms"])
    told = f"You call {late_ms:,} ms late"
    assert told in screen.screen
    assert told in snap("replay game.jsonl", cwd=tmp_path).stdout


@pytest.mark.slow
def test_a_human_who_holds_the_key_down_wins_nothing(tmp_path):
    with sit_down("--reaction 60s --window 1s", tmp_path) as screen:
        screen.expect("Turn 1")
        let_go = Event()

        def hold():
            while not let_go.wait(0.03):
                screen.type(" ")

        Thread(target=hold).start()
        try:
            screen.expect("Wrong call! You sit out the next race.")
            screen.expect("You are sitting out this race.")
            screen.expect("Missed!")
        finally:
            let_go.set()
        screen.expect("(0 won, 0 late)")
    assert recorded(tmp_path)[:2] == ["wrong", "sitting-out"]


@pytest.mark.parametrize("match", MODES)
def test_the_instruction_names_the_kind_of_match_on_one_line(tmp_path, match):
    with sit_down(f"--match {match} --window 20", tmp_path) as screen:
        screen.expect("Turn 1")
        screen.expect("Turn 2")
    instructions = [line for line in screen.lines() if "Press Space" in line]
    assert f"{MODES[match].meaning}." in instructions[0]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_the_countdown_names_the_key_and_a_stop_restores_the_terminal(number):
    with terminal("--human Ada") as screen:
        screen.expect("a limit of 40 cards each")
        prompt = "Press Space or Enter if the new card (<) matches on same suit."
        screen.expect(f"{prompt} Starting in 3...")  # on one line of the 80 columns
        screen.type("oops")
        screen.process.send_signal(number)
        screen.expect(USUAL_SCREEN + SHOW_CURSOR)
        screen.expect("Interrupted: no winner")
        assert screen.process.wait() == status_after(number)
        assert screen.echoes()
        assert screen.left_for_the_shell() == ""


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        ("--human", "terminal"),
        ("--human --json", "--json"),
        ("--human -q", "--quiet"),
        ("--human -v", "--verbose"),
        ("--human --speed 2", "--speed"),
        ("--human Ada=665-1062", "no range"),
        ("simulate --human", "--human"),
        ("sweep 300 --human", "--human"),
    ],
)
def test_it_is_refused_where_nobody_could_play(arguments, word):
    assert_one_error(snap(arguments), 2, word)


def test_without_a_posix_terminal_only_this_is_refused():
    python = after("import sys; sys.modules['termios'] = None")
    assert_one_error(snap("--human", python=python), 2, "POSIX")
    assert snap_json("", python=python)["winners"]
