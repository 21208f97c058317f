import pytest

from tests.commands.batches import rows_of
from tests.commands.process import assert_one_error, snap, snap_json

BATCH = "--ideal --games 100 --seed 1"
SWEEP = f"sweep 100-200 300-700 800 {BATCH}"


def lines_of(report):
    return [" ".join(line.split()) for line in report.splitlines()]


def test_each_range_is_the_batch_that_simulate_would_play(tmp_path):
    quick, usual, slow = snap_json(f"{SWEEP} --csv games.csv", cwd=tmp_path)
    alone = snap_json(f"simulate {BATCH} --window 960")
    assert usual | {"seconds": 0} == alone | {"seconds": 0}
    assert (
        quick["players"][0]["wins"]
        > usual["players"][0]["wins"]
        > slow["players"][0]["wins"]
    )
    ranges = [
        (row["first_min_ms"], row["first_max_ms"])
        for row in rows_of(tmp_path / "games.csv")
    ]
    assert (
        ranges
        == [("100", "200")] * 100 + [("300", "700")] * 100 + [("800", "800")] * 100
    )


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
    assert entry | {"seconds": 0} == snap_json(
        f"simulate --{option} {last} {BATCH}"
    ) | {"seconds": 0}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--vary window 400 0", ["--window '0'"]),
        ("--vary max-cards 50,100", ["'50,100'", "spaces"]),
        ("--vary match suit,value", ["'suit,value'", "spaces"]),
        ("--vary players 2 60", ["too few"]),
        ("--vary window 400 --window 500", ["--window", "--vary"]),
        ("--vary seed 1 2", ["'seed'", "max-cards"]),
        ("--vary window", ["--vary OPTION VALUE"]),
        ("300 --vary window 400", ["either"]),
        ("--vary window 400 --vary decks 2", ["--vary can be given only once"]),
        ("", ["RANGE"]),
        ("250-650 300-700 0.25-0.65s", ["'250-650 ms'", "1 and 3", "once"]),
        ("--vary window 0.5s 500", ["'500'", "1 and 2"]),
        ("--vary match suit rank V", ["'value'", "2 and 3"]),
        ("--vary max-cards none no", ["'no limit'", "1 and 2"]),
    ],
)
def test_everything_is_checked_before_the_first_game(arguments, words):
    assert_one_error(snap(f"sweep {arguments} --games 100000000"), 2, *words)


def test_several_values_may_each_have_a_comma():
    results = snap_json("sweep --vary max-cards 1,000 2,000 --ideal --games 1")
    assert [result["settings"]["max_cards"] for result in results] == [1000, 2000]


def test_the_heading_says_what_is_varied_and_the_one_window_that_fits_every_value():
    heading, _ = snap(SWEEP).stdout.split("\n\n", 1)
    assert heading.startswith("Varied: Player 1's reaction range.\n")
    assert "a window of 960 ms" in " ".join(heading.split())


def test_with_no_seed_given_the_batches_still_share_one():
    one, other = snap_json("sweep --vary decks 1 2 --ideal --games 1")
    assert one["settings"]["seed"] == other["settings"]["seed"]


def test_the_csv_labels_each_batch_and_leaves_missing_seats_empty(tmp_path):
    snap("sweep --vary players 2 3 --ideal --games 1 --csv games.csv", cwd=tmp_path)
    two, three = rows_of(tmp_path / "games.csv")
    assert (two["batch"], two["snaps_Player 3"]) == ("2", "")
    assert three["batch"] == "3"
    assert three["snaps_Player 3"].isdigit()


def test_a_row_has_the_window_with_which_its_game_is_played_again(tmp_path):
    snap("sweep 300-700 900-1100 --ideal --games 1 --csv games.csv", cwd=tmp_path)
    assert [row["window_ms"] for row in rows_of(tmp_path / "games.csv")] == ["1200"] * 2


def test_the_table_shows_every_player_and_the_draws():
    flags = (
        "--player Me --player Kid=500-900 --max-cards 10 --window 1500 --ideal --seed 1"
    )
    report = snap(f"sweep 280-450 500-700 {flags}").stdout
    me = lines_of(report).index("500-700 ms 20 0.0% 32.1% 51.5% 48.4-54.6% Me")
    assert lines_of(report)[me + 1] == "16.4% 14.2-18.8% Kid"
    assert "the same deals" in report


def test_equal_players_get_no_win_rates_and_other_deals_are_not_called_the_same_games():
    report = snap(f"sweep --vary players 2 6 {BATCH}").stdout
    assert "Value Turns Missed" in lines_of(report)
    assert "their wins" not in report
    assert "same deals" not in report
    assert "300-700 ms for everyone" in " ".join(report.split())


@pytest.mark.parametrize(
    ("arguments", "reactions"),
    [
        (
            "--vary players 2 4 --player Ada=250-650",
            "250-650 ms for Ada; 300-700 ms for Player 2, Player 3 and Player 4",
        ),
        ("--vary reaction 1-2 1-3 --player Ada=250-650", "250-650 ms for Ada"),
        ("250-650 300-700 --player Ada", "300-700 ms for Player 2"),
    ],
)
def test_the_heading_gives_each_range_that_is_not_varied(arguments, reactions):
    report = snap(f"sweep {arguments} {BATCH}").stdout
    assert f"Reactions: {reactions}. Value" in " ".join(report.split())


def test_the_speed_can_be_varied_and_each_value_shows_its_upsets():
    report = snap("sweep --vary speed 90 1000000 --games 20 --seed 1").stdout
    assert "Value Turns Missed Upsets" in lines_of(report)
    [fastest] = [line for line in lines_of(report) if line.startswith("1000000 ")]
    assert float(fastest.split()[-1].removesuffix("%")) > 10


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ("--vary reaction 1 2 --player A=1-2 --player B=1-3", "change nothing"),
        ("--vary speed 1 2", "change nothing"),
        ("--vary reaction 450-850 500-900 300-700", ""),
        ("610 700 500 --window 600", "reaction range: 610 ms, 700 ms)\n"),
        ("--vary decks 1 2 --window 100", "warning: the 100 ms window is too short"),
        ("--vary decks 1 2 --match both", "none can match (number of decks: 1)\n"),
        ("--vary match suit both", "none can match (kind of match: both)\n"),
    ],
)
def test_a_sweep_that_may_not_be_what_was_meant_gets_one_warning_and_runs(
    arguments, warning
):
    done = snap(f"sweep {arguments} {BATCH}")
    assert (done.returncode, len(done.stderr.splitlines())) == (0, bool(warning))
    assert warning in done.stderr
