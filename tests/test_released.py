"""The two promises: programs that follow the manual work, and stored files open."""

import json

import pytest

import snap_threads
from snap_threads import Player, Settings, simulate
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.chance import draw_delay, shuffle_and_deal
from tests.commands.batches import rows_of
from tests.commands.process import snap_json
from tests.extras.recording.samples import FORMAT_1, FORMAT_2
from tests.games import replayed


def test_the_public_names():
    released = "BatchResult Dealt Out Placed Player Race Result Settings play simulate"
    released += " Event FailedCall Outcome Range Score Standing sweep"
    released += " SettingError SnapError ThreadStartError WorkerError"
    assert all(hasattr(snap_threads, name) for name in snap_threads.__all__)
    assert set(released.split()) <= set(snap_threads.__all__)


def test_a_seed_keeps_its_deal_and_delays():
    settings = Settings(seed=8)
    assert shuffle_and_deal(settings).hands[0][:5] == ("6C", "KS", "4H", "7D", "7S")
    delays = [
        draw_delay(settings, seat, race) for seat, race in [(0, 0), (1, 0), (1, 7)]
    ]
    assert delays == [678.3050716952018, 491.4708706467067, 538.2835812132371]


def test_a_seed_keeps_its_perfectly_timed_batch_ties_included():
    players = [Player("A", (400, 400)), Player("B", (400, 400)), Player("C")]
    result = simulate(Settings(seed=1, max_cards=30, players=players), 200, ideal=True)
    assert [(p.wins, p.snaps) for p in result.players] == [
        (83, 554),
        (91, 608),
        (26, 313),
    ]


@pytest.mark.parametrize("path", [FORMAT_1, FORMAT_2])
def test_a_recording_in_each_format_is_written_back_byte_for_byte(path):
    text = path.read_text()
    assert "".join(map(to_line, replayed(text))) == text


def test_the_keys_of_a_games_json():
    assert snap_json(f"replay {FORMAT_1}") == {
        "settings": json.loads(FORMAT_1.read_text().splitlines()[0])["settings"],
        "ending": "last-player",
        "winners": ["Zoë"],
        "turns": 67,
        "races": 5,
        "missed": 3,
        "upsets": 0,
        "discarded": 1,
        "players": [
            {"name": "Ada", "hand": 0, "stack": 11, "placed": 25, "snaps": 1},
            {"name": "Bob", "hand": 0, "stack": 4, "placed": 17, "snaps": 0},
            {"name": "Zoë", "hand": 11, "stack": 25, "placed": 25, "snaps": 1},
        ],
    }


def test_the_keys_of_a_batchs_json_and_the_columns_of_its_csv(tmp_path):
    command = "simulate --ideal --seed 1 --games 3 --max-cards 9 --csv games.csv"
    result = snap_json(command, cwd=tmp_path)
    counts = {"games": 3, "draws": 1, "turns": 54, "races": 2, "missed": 0, "upsets": 0}
    assert result.items() >= {"ideal": True, "interrupted": False, **counts}.items()
    assert result["settings"]["speed"] is None
    assert result["seconds"] > 0
    score = result["players"][0]
    assert (
        score.items()
        >= {"name": "Player 1", "wins": 1, "win_rate": 1 / 3, "snaps": 1}.items()
    )
    assert score["win_rate_ci95"] == pytest.approx(
        [0.06149194472039631, 0.7923403991979522]
    )

    assert rows_of(tmp_path / "games.csv")[0] == {
        "game": "0",
        "seed": "259193653882888",
        "batch_seed": "1",
        "window_ms": "600",
        "first_min_ms": "300",
        "first_max_ms": "700",
        "ending": "card-limit",
        "winner": "",
        "draw": "Player 1, Player 2",
        "ideal_winner": "",
        "ideal_draw": "Player 1, Player 2",
        "turns": "18",
        "races": "0",
        "missed": "0",
        "upsets": "0",
        "snaps_Player 1": "0",
        "snaps_Player 2": "0",
    }
