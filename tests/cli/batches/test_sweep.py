import re
from xml.etree import ElementTree

import pytest

from tests.cli.batches.helpers import rows_of
from tests.cli.process import assert_one_error, snap, snap_json

BATCH = "--ideal --games 100 --seed 1"
SWEEP = f"sweep 100-200 300-700 800 {BATCH}"


def lines_of(report):
    return [" ".join(line.split()) for line in report.splitlines()]


def test_each_range_is_the_batch_that_simulate_would_play(tmp_path):
    quick, usual, slow = snap_json(f"{SWEEP} --csv games.csv", cwd=tmp_path)
    assert usual | {"seconds": 0} == snap_json(f"simulate {BATCH}") | {"seconds": 0}
    assert quick["players"][0]["wins"] > usual["players"][0]["wins"] > slow["players"][0]["wins"]
    ranges = [(row["first_min_ms"], row["first_max_ms"]) for row in rows_of(tmp_path / "games.csv")]
    assert ranges == [("100", "200")] * 100 + [("300", "700")] * 100 + [("800", "800")] * 100


@pytest.mark.parametrize(
    "varied",
    [
        "window 400 0.5s",
        "players 2 3",
        "decks 1 2",
        "match suit Rank",
        "max-cards 5 none",
        "reaction 100-200 250..650",
    ],
)
def test_a_varied_value_is_used_as_its_flag_would_be(varied):
    option, _, last = varied.split()
    _, entry = snap_json(f"sweep --vary {varied} {BATCH}")
    assert entry | {"seconds": 0} == snap_json(f"simulate --{option} {last} {BATCH}") | {
        "seconds": 0
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--vary window 400 0", ["--window '0'"]),
        ("--vary players 2 60", ["too few"]),
        ("--vary window 400 --window 500", ["--window", "--vary"]),
        ("--vary seed 1 2", ["'seed'", "max-cards"]),
        ("--vary window", ["--vary OPTION VALUE"]),
        ("300 --vary window 400", ["either"]),
        ("--vary window 400 --vary decks 2", ["one --vary"]),
        ("", ["RANGE"]),
    ],
)
def test_everything_is_checked_before_the_first_game(arguments, words):
    assert_one_error(snap(f"sweep {arguments} --games 100000000"), 2, *words)


def test_the_heading_says_what_is_varied():
    heading = snap(f"sweep --window 400 600 800 {BATCH}").stdout.splitlines()[0]
    assert heading.startswith("Varied: Player 1's reaction range. Use --vary")


def test_the_csv_labels_each_batch_and_leaves_missing_seats_empty(tmp_path):
    snap("sweep --vary players 2 3 --ideal --games 1 --csv games.csv", cwd=tmp_path)
    two, three = rows_of(tmp_path / "games.csv")
    assert list(two)[-3:] == ["snaps_Player 3", "ideal_winner", "batch"]
    assert (two["batch"], two["snaps_Player 3"]) == ("2", "")
    assert (three["batch"], three["snaps_Player 3"].isdigit()) == ("3", True)


def test_the_table_shows_every_player_and_the_draws():
    flags = "--player Me --player Kid=500-900 --max-cards 10 --window 1500 --ideal --seed 1"
    report = snap(f"sweep 280-450 500-700 {flags}").stdout
    me = lines_of(report).index("500-700 ms 20 0.0% 51.5% 48.4-54.6% Me")
    assert lines_of(report)[me + 1 : me + 3] == ["16.4% 14.2-18.8% Kid", "32.1% 29.3-35.1% (draws)"]
    assert "overlap" not in report


def test_many_equal_players_are_grouped_and_an_overlap_is_pointed_out():
    report = snap(f"sweep --vary window 800 900 --players 5 --player Ada=250-600 {BATCH}").stdout
    rows = [line for line in lines_of(report) if "%" in line][1:]
    assert [row.split("% ")[-1] for row in rows] == ["Ada", "Player 2 or any equal"] * 2
    assert "overlap" in report


def test_the_chart_names_everyone_and_what_is_fixed_even_from_a_notebook(tmp_path):
    notebook = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    names = r"--player '$\x$' --player _Bob --max-cards 9"
    done = snap(f"{SWEEP} {names} --plot chart.svg", cwd=tmp_path, env=notebook)
    assert done.returncode == 0
    labels = list(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
    assert set(labels) >= {r"$\x$", "_Bob", "(draws)", "100-200 ms", "800 ms"}
    words = " ".join(" ".join(labels).split())
    assert all(fact in words for fact in ("600 ms window", "9 cards each", "perfect timing"))


def chart_of(arguments, folder):
    assert snap(f"sweep {arguments} --plot chart.svg", cwd=folder).returncode == 0
    return ElementTree.parse(folder / "chart.svg").getroot()


def test_the_scale_of_misses_has_even_steps(tmp_path):
    chart = chart_of(f"--vary window 550 600 {BATCH}", tmp_path)
    percents = [label for label in chart.itertext() if re.fullmatch(r"\d+%", label)]
    scale_of_misses = percents[percents.index("100%") + 1 :]
    assert scale_of_misses == ["0%", "5%", "10%", "15%"]


def test_a_batch_with_no_races_has_no_mark_for_misses(tmp_path):
    chart = chart_of(f"--vary match suit both --decks 1 {BATCH}", tmp_path)
    red = "#d62728"
    marks = [mark for mark in chart.findall(".//{*}use") if red in mark.get("style", "")]
    assert len(marks) == 1


@pytest.mark.parametrize(("name", "warnings"), [("\N{SCRIPT SMALL G}", 0), ("\U0003134a", 1)])
def test_a_letter_is_drawn_in_a_font_that_has_it_or_warned_of(tmp_path, name, warnings):
    """The first is in one of matplotlib's other fonts. The second is a very rare ideograph."""
    done = snap(f"sweep 300 {BATCH} --player {name} --plot chart.png", cwd=tmp_path)
    assert done.returncode == 0
    assert done.stderr.count("no font here has") == len(done.stderr.splitlines()) == warnings
