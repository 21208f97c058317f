import json
import platform

import pytest

from snap_threads import __version__
from tests.commands.process import FOREGONE, GAME, assert_one_error, snap, snap_json


def test_a_game_needs_only_the_standard_library_and_ends_with_its_winner():
    done = snap(f"{GAME} {FOREGONE}", python="-S -m snap_threads")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.isascii()
    assert done.stdout.endswith("\nWinner: Ada\n")


def test_quiet_prints_the_last_line_alone():
    done = snap("play --decks 1 --match both --max-cards 3 -q")
    assert (done.returncode, done.stdout) == (0, "Draw: Player 1, Player 2\n")
    assert done.stderr.startswith("warning: no two cards in one deck")


def test_verbose_tells_every_card_and_which_python():
    done = snap(f"{GAME} --max-cards 5 -v")
    assert done.stdout.count(" places ") == 10
    assert f"Python {platform.python_version()}, with the GIL o" in done.stderr


def test_no_misses_are_forecast_where_there_can_be_no_race():
    assert "should be missed" not in snap("-v --decks 1 --match both").stdout


def test_json_is_one_object_with_these_keys():
    assert snap_json(f"{GAME} {FOREGONE}") == {
        "settings": {
            "decks": 1,
            "match": "value",
            "max_cards": None,
            "window_ms": 60_000,
            "speed": 1,
            "seed": 8,
            "players": [
                {"name": "Ada", "reaction_ms": [0, 0]},
                {"name": "Bob", "reaction_ms": [60_000, 60_000]},
            ],
        },
        "ending": "last-player",
        "winners": ["Ada"],
        "turns": 52,
        "races": 2,
        "missed": 0,
        "upsets": 0,
        "discarded": 0,
        "players": [
            {"name": "Ada", "hand": 35, "stack": 8, "placed": 26, "snaps": 2},
            {"name": "Bob", "hand": 0, "stack": 9, "placed": 26, "snaps": 0},
        ],
    }


def test_named_players_fill_the_first_seats_and_the_rest_share_the_usual_range():
    result = snap_json(
        "--players 3 --player Ada=5-6 --player Bob --reaction 1-2 --max-cards 1"
    )
    assert [tuple(player.values()) for player in result["settings"]["players"]] == [
        ("Ada", [5, 6]),
        ("Bob", [1, 2]),
        ("Player 3", [1, 2]),
    ]


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("--player 'Player 2'", "Player 2, Player 3"),
        ("--player 'PLAYER 3' --players 4", "PLAYER 3, Player 2, Player 4, Player 5"),
    ],
)
def test_a_seat_with_no_name_takes_one_that_is_free(flags, names):
    players = snap_json(f"{flags} --max-cards 1")["players"]
    assert [player["name"] for player in players] == names.split(", ")


def test_a_recording_has_a_line_for_each_event(tmp_path):
    snap(f"{GAME} {FOREGONE} --record game.jsonl", cwd=tmp_path)
    header, *events = map(
        json.loads, (tmp_path / "game.jsonl").read_text().splitlines()
    )
    assert list(header) == ["format", "settings", "first", "hands", "discarded"]
    assert events[0] == {
        "event": "placed",
        "turn": 1,
        "seat": 0,
        "card": header["hands"][0][0],
    }
    assert events[4].pop("called_ms") >= 0
    assert events[4] == {
        "event": "race",
        "turn": 4,
        "stacks": [0, 1],
        "winner": 0,
        "cards": 4,
        "drawn_ms": [0, 60_000],
    }
    assert events[-2:] == [
        {"event": "out", "turn": 52, "seat": 1},
        {"event": "ended", "ending": "last-player", "winners": [0]},
    ]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--reaction 400-250", ["400-250", "shorter first"]),
        ("--reaction -5-10", ["--reaction"]),
        ("--reaction=-5-10", ["-5-10", "MIN-MAX", "250-400"]),
        ("--decks 1 --players 53", ["53", "2 decks"]),
        ("--players 2 --player A --player B --player C", ["name 3 players"]),
        ("--player Ada --player Ada", ["'Ada'", "share a name"]),
        ("-q --json", ["not allowed"]),
        ("--colour red", ["--colour"]),
    ],
)
def test_a_refused_command_says_why_and_writes_nothing(tmp_path, flags, words):
    kept = tmp_path / "kept.jsonl"
    assert_one_error(snap(f"--record {kept} {flags}"), 2, *words)
    assert not kept.exists() or kept.read_text() == ""


def test_an_unwritable_recording_fails_before_the_game(tmp_path):
    done = snap(f"{GAME} --record {tmp_path}/no/such.jsonl")
    assert_one_error(done, 1, "cannot write", "no/such.jsonl")
    assert done.stdout == ""


@pytest.mark.parametrize(
    ("name", "encoding", "shown"),
    [
        ("A\x1b[2J\nB\u202e", "utf-8", r"A\x1b[2J\nB\u202e"),
        ("Zoë 花", "utf-8", "Zoë 花"),
        ("Zoë", "ascii", r"Zo\xeb"),
        ("\udcff", "utf-8", r"\udcff"),
    ],
)
def test_a_name_stays_text_on_any_console(name, encoding, shown):
    flags = f"{GAME} {FOREGONE}".replace("Ada", f"'{name}'")
    done = snap(f"{flags} -v", env={"PYTHONIOENCODING": encoding})
    assert done.stdout.endswith(f"\nWinner: {shown}\n")
    assert "\x1b" not in done.stdout
    assert snap_json(flags, env={"PYTHONIOENCODING": encoding})["winners"] == [name]


def test_help_shows_examples_and_version_works():
    assert "python -m snap_threads --decks 1 --match value" in snap("--help").stdout
    assert snap("--version").stdout == f"snap-threads {__version__}\n"


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("simulat", "did you mean simulate?"),
        ("--deck 2", "did you mean --decks?"),
        ("simulate --game=5", "did you mean --games?"),
        ("sweep 200 --plto a.png", "did you mean --plot?"),
        ("xyzzy", "see --help"),
    ],
)
def test_a_near_miss_gets_a_suggestion(typed, hint):
    assert_one_error(snap(typed), 2, hint)


@pytest.mark.parametrize("command", ["", "sweep"])
def test_help_is_a_command_too(command):
    assert snap(f"help {command}").stdout == snap(f"{command} --help").stdout != ""


@pytest.mark.parametrize(
    "typed", ["{}", "--{}", "--decks {}", "--json={}", "--player {}"]
)
def test_an_error_quotes_only_the_start_of_a_long_value(typed):
    done = snap(typed.format("x" * 5000))
    assert done.returncode == 2
    assert len(done.stderr) < 160
