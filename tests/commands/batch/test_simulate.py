import csv
import os

import pytest

from tests.commands.batches import rows_of
from tests.commands.process import (
    FOREGONE,
    after,
    assert_one_error,
    snap,
    snap_json,
    terminal,
)


def test_json_has_these_keys():
    result = snap_json(f"simulate --games 10 {FOREGONE}", python="-S -m snap_threads")
    keys = "settings ideal interrupted games draws seconds"
    keys += " turns races missed upsets players"
    later = "changed_winners median_turns p95_turns max_turns"
    assert list(result) == f"{keys} {later}".split()
    score = ["name", "wins", "win_rate", "win_rate_ci95", "snaps", "ideal_wins"]
    assert list(result["players"][0]) == score
    assert result["ideal"] is False
    assert result["interrupted"] is False
    assert result["games"] == 10


def test_the_report_gives_the_figures_and_says_who_is_better():
    done = snap(f"simulate --games 20 --match suit --seed 1 {FOREGONE}")
    assert (done.returncode, done.stderr) == (0, "")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert "20 100.0% 83.9-100.0% 100.0% 100.0% 0 ms Ada" in lines
    assert "0 0.0% 0.0-16.1% 0.0% 0.0% 60000 ms Bob" in lines
    assert "The threads changed the winner in 0 of 20 games." in lines
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert lines[-1] == "Ada wins most often, by more than chance explains."


def test_the_report_says_when_players_cannot_be_told_apart():
    report = snap("simulate --ideal --games 50 --seed 1 --player Ada=300-700.01").stdout
    assert "(6.25% expected)" in report
    assert "cannot be told apart yet" in report
    assert "About 9,600 games would give plus or minus one point" in report


def test_the_report_says_how_long_a_game_is():
    report = snap("simulate --ideal --games 5 --match both --max-cards 15").stdout
    assert "Turns: median 30, mean 30.0, 95th percentile 30, longest 30." in report


def test_each_game_has_a_row_whose_seed_deals_it_again(tmp_path):
    total = snap_json(
        f"simulate --games 30 --jobs 2 --csv games.csv {FOREGONE}", cwd=tmp_path
    )
    rows = rows_of(tmp_path / "games.csv")
    assert [int(row["game"]) for row in rows] == list(range(30))
    assert sum(int(row["turns"]) for row in rows) == total["turns"]
    assert all(row["ideal_winner"] == row["winner"] for row in rows)
    row = max(rows, key=lambda row: int(row["races"]))
    again = snap_json(f"play --seed {row['seed']} {FOREGONE}")
    assert (again["winners"], again["races"]) == ([row["winner"]], int(row["races"]))


def test_a_batch_can_be_made_again_from_its_file(tmp_path):
    snap("simulate --ideal --games 5 --csv first.csv", cwd=tmp_path)
    rows = rows_of(tmp_path / "first.csv")
    seed = rows[0]["batch_seed"]
    snap(f"simulate --ideal --games 5 --csv again.csv --seed {seed}", cwd=tmp_path)
    assert rows_of(tmp_path / "again.csv") == rows


def test_perfect_timing_tells_of_no_upsets_and_you_win():
    report = snap("simulate --ideal --games 50 --seed 1 --player You=1-2").stdout
    assert "upsets" not in report
    assert "You win most often" in report
    sweep = snap("sweep 1-2 --ideal --games 1 --player You")
    assert sweep.stdout.startswith("Varied: your reaction range.")


def test_names_stay_text_in_the_spreadsheet_and_the_terminal(tmp_path):
    names = "--player =1+1 --player '[red]x' --player 'Zoë \"Z\"\x1b'"
    done = snap(
        f"simulate --ideal --games 30 --seed 1 --csv games.csv {names}", cwd=tmp_path
    )
    winners = {row["winner"] for row in rows_of(tmp_path / "games.csv")}
    assert winners == {"'=1+1", "'[red]x", r'Zoë "Z"\x1b'}
    assert all(name in done.stdout for name in (" =1+1\n", " [red]x\n", r'"Z"\x1b'))


def test_a_draw_splits_into_its_names_and_no_cell_is_a_formula_at_a_semicolon(tmp_path):
    names = """--player 'Zoë "Z"' --player 'A;=1+1;=300-700' --player 'B; C'"""
    snap(
        f"simulate --ideal --games 1 --match both --max-cards 1 --csv a {names}",
        cwd=tmp_path,
    )
    [row] = rows_of(tmp_path / "a")
    [drawn] = csv.reader([row["draw"]], skipinitialspace=True)
    assert drawn == ['Zoë "Z"', "A;'=1+1;'", "B; C"]
    assert ";=" not in (tmp_path / "a").read_text(encoding="utf-8")


def test_progress_is_shown_at_a_terminal():
    with terminal("simulate --ideal --games 10") as screen:
        screen.expect("[####################] 10 of 10 games")


def test_a_device_that_only_claims_to_be_a_terminal_does_no_harm():
    """As NUL does on Windows."""
    claim = after("import sys; sys.stderr.isatty = lambda: True")
    with open(os.devnull, "w") as nowhere:
        done = snap("simulate --ideal --games 10", python=claim, stderr=nowhere)
    assert done.returncode == 0
    assert "Games: 10" in done.stdout


def test_progress_shows_life_while_no_game_ends():
    with terminal("simulate --games 9 --decks 1000") as screen:
        screen.expect("0 of 9 games in 0:00:0")
        screen.expect("0 of 9 games in 0:00:02")


def test_progress_in_a_sweep_is_for_the_value_under_way():
    with terminal("sweep --vary decks 1 2 --ideal --games 10") as screen:
        screen.expect("Value 1 of 2: [####################] 10 of 10 games")
        screen.expect("Value 2 of 2: [####################] 10 of 10 games")


def test_many_upsets_get_a_warning_that_names_the_flag():
    done = snap("simulate --games 50 --seed 1 --speed 1000000")
    assert all(
        word in done.stderr for word in ("warning: ", "upsets", "--speed 1000000")
    )


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--games 0", ["--games '0'"]),
        ("--players 50 --jobs 123", ["jobs 123", "only 122", "6,500 threads"]),
    ],
)
def test_a_refused_batch_leaves_the_file_alone(tmp_path, flags, words):
    kept = tmp_path / "kept.csv"
    kept.write_text("precious")
    assert_one_error(snap(f"simulate --csv {kept} {flags}"), 2, *words)
    assert kept.read_text() == "precious"


def test_equal_players_are_not_compared():
    report = snap("simulate --players 6 --ideal --games 50 --seed 1").stdout
    assert report.endswith(
        "\n\nEveryone has the same range, so any gap between their wins is luck.\n"
    )


def test_changed_winners_can_be_counted_again_from_the_csv_file(tmp_path):
    flags = (
        "--games 100 --players 3 --max-cards 6 --speed 1000000 --seed 1 --csv games.csv"
    )
    result = snap_json(f"simulate {flags}", cwd=tmp_path)
    rows = rows_of(tmp_path / "games.csv")
    assert any(row["ideal_draw"] for row in rows)
    changed = [
        (r["winner"], r["draw"]) != (r["ideal_winner"], r["ideal_draw"]) for r in rows
    ]
    assert sum(changed) == result["changed_winners"]
