"""At a terminal a long game is abridged. Anywhere else it is told in full."""

import re
import signal

import pytest

from snap_threads import Settings
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.chance import shuffle_and_deal
from tests.commands.process import snap, terminal
from tests.games import play_out

LONG = "--decks 9 --match suit --max-cards 200 --seed 1"


def lines_up_to_winner(screen):
    """Or up to the draw, in which a game with a card limit can end."""
    for end_of_game in (" turns: ", ".\r\n", "\n"):  # the totals, and one more line
        screen.expect(end_of_game)
    lines = screen.lines()
    while not lines[-1].startswith(("Winner: ", "Draw: ")):
        lines.pop()
    return lines


def at_terminal(arguments, **options):
    with terminal(arguments, **options) as screen:
        return lines_up_to_winner(screen)


def races_told(lines):
    return sum(bool(re.match(r"Turn \d+: (Snap|Missed)!", line)) for line in lines)


def races_played(lines):
    return int(re.search(r"turns: (\d+) races", "\n".join(lines))[1])


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_game_of_six_takes_at_most_60_lines_from_first_question_to_winner(seed):
    with terminal(f"--seed {seed}") as screen:
        for answer in ("6", "suit", "6", ""):
            screen.expect("] ")
            screen.type(f"{answer}\n")
        lines = lines_up_to_winner(screen)
    assert len(lines) <= 60
    assert max(map(len, lines)) <= 80
    assert 15 <= races_told(lines) <= 25
    assert sum("left out" in line and "Use -v" in line for line in lines) == 1
    outs = [line for line in lines if line.endswith("is out of cards.")]
    assert len(outs) == 5
    assert f"Seed {seed}." in lines[-24:]
    assert not any(line.endswith("...") for line in lines)


def test_a_short_game_is_the_same_at_a_terminal_as_in_a_pipe(tmp_path):
    shown = at_terminal("--decks 1 --match value --seed 8 --record game", cwd=tmp_path)
    piped = snap("replay game", cwd=tmp_path).stdout.splitlines()
    assert shown == piped


@pytest.mark.parametrize("flags", ["-v", "--speed 10000"])
def test_nothing_is_left_out_when_verbose_or_at_a_chosen_speed(flags):
    lines = at_terminal(f"{LONG} {flags}")
    assert races_told(lines) == races_played(lines) > 50


def test_nothing_is_left_out_of_a_pipe():
    done = snap(LONG)
    lines = done.stdout.splitlines()
    assert races_told(lines) == races_played(lines) > 50
    assert (done.stdout.count("Seed"), done.stderr) == (1, "")


@pytest.mark.parametrize("flags", ["", "--speed 10000"])
def test_replay_shows_at_a_terminal_what_play_showed(tmp_path, flags):
    played = at_terminal(f"{LONG} {flags} --record game", cwd=tmp_path)
    assert at_terminal("replay game", cwd=tmp_path) == played


def test_an_endless_game_is_seen_to_move_and_a_stop_gives_the_seed():
    with terminal("--decks 1000 --match value --seed 7") as screen:
        screen.expect("left out")
        screen.expect("...")
        screen.expect("...")
        screen.process.send_signal(signal.SIGINT)
        screen.expect("Interrupted: no winner")
    first, second, *_ = map(int, re.findall(r"Turn (\d+)\.\.\.", screen.screen))
    assert first < second
    assert "Seed 7." in screen.lines()
    assert not any(line.endswith("...") for line in screen.lines())


def test_the_moving_line_is_wiped_before_an_error(tmp_path):
    settings = Settings(decks=9, match="suit", max_cards=200, window_ms=700, seed=1)
    events = list(play_out(shuffle_and_deal(settings), lambda game: 0))
    (tmp_path / "game").write_text("".join(map(to_line, events[:-9])) + "oops\n")
    with terminal("replay game", cwd=tmp_path) as screen:
        screen.expect("error: ")
    before_error, _ = screen.screen.split("error: ")
    *_, last_drawn, _ = before_error.split("\r")
    assert last_drawn.isspace()
