from xml.etree import ElementTree

from tests.cli.commands.test_simulate import rows_of
from tests.cli.process import snap, snap_json

SWEEP = "sweep 100-200 300-700 800 --ideal --games 100 --seed 1"


def test_each_range_is_the_batch_that_simulate_would_play(tmp_path):
    quick, usual, slow = snap_json(f"{SWEEP} --csv games.csv", cwd=tmp_path)
    alone = snap_json("simulate --ideal --games 100 --seed 1")
    assert usual | {"seconds": 0} == alone | {"seconds": 0}
    assert quick["players"][0]["wins"] > usual["players"][0]["wins"] > slow["players"][0]["wins"]
    ranges = [(row["first_min_ms"], row["first_max_ms"]) for row in rows_of(tmp_path / "games.csv")]
    assert ranges == [("100", "200")] * 100 + [("300", "700")] * 100 + [("800", "800")] * 100


def test_the_chart_shows_the_tables_rates_and_a_name_stays_text(tmp_path):
    done = snap(rf"{SWEEP} --player '$\x$' --plot chart.svg", cwd=tmp_path)
    assert done.returncode == 0
    rows = [line.split() for line in done.stdout.splitlines() if line[:1].isdigit()]
    assert [row[0] for row in rows] == ["100-200", "300-700", "800"]
    labels = set(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
    assert labels >= {r"$\x$ against Player 2 300-700 ms", *(row[4] for row in rows)}
