import json
import os
import re
import resource
import shutil
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest

from tests.commands.batches import batch_under_way
from tests.commands.process import after, assert_one_error, finish, snap

BATCH = "--ideal --games 20 --seed 1"


def chart_of(arguments, folder, **options):
    done = snap(f"sweep {arguments} --plot chart.svg", cwd=folder, **options)
    assert done.returncode == 0, done.stderr
    assert "Warning" not in done.stderr, done.stderr
    return ElementTree.parse(folder / "chart.svg").getroot()


def words_in(chart):
    return [text.text for text in chart.findall(".//{*}text")]


def positions_in(chart):
    marks = chart.findall(".//*[@id='Median turns']//{*}use")
    return [float(mark.get("x")) for mark in marks]


def is_joined(chart):
    return bool(chart.findall(".//*[@id='Median turns']/{*}path"))


def test_the_chart_names_everyone_and_what_is_fixed_even_from_a_notebook(tmp_path):
    notebook = {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    names = r"--player '$\x$' --player _Bob --max-cards 9"
    words = words_in(chart_of(f"100-200 800 {BATCH} {names}", tmp_path, env=notebook))
    assert set(words) >= {
        r"$\x$",
        "_Bob",
        "Draws",
        "100-200 ms",
        "800 ms",
    }
    facts = ("window of 960 ms", "9 cards each", "perfect timing")
    assert all(fact in " ".join(words) for fact in facts)


def test_an_svg_falls_back_on_a_sans_serif_font(tmp_path):
    texts = chart_of(f"300 {BATCH}", tmp_path).findall(".//{*}text")
    assert texts
    for text in texts:
        assert re.search("'DejaVu Sans', [^;]*sans-serif(;|$)", text.get("style"))


def test_names_are_wrapped_and_only_those_over_80_characters_are_cut(tmp_path):
    long = "Alexandra Richardson " * 3
    names = [f"{long}(the left hand)", f"{long}(the right hand)"]
    flags = " ".join(f"--player '{name}'" for name in [*names, "W" * 81])
    words = words_in(chart_of(f"100-200 {BATCH} {flags}", tmp_path))
    assert max(map(len, words)) <= 100
    assert " ".join(words).count(names[0]) == 4  # title, axis, legend and footnote
    assert " ".join(words).count(names[1]) == 2  # the last two
    assert "W" * 80 + "..." in "".join(words)


@pytest.mark.parametrize(("largest", "is_even"), [(100, True), (99, False)])
def test_values_that_span_a_hundredfold_get_a_logarithmic_axis(
    tmp_path, largest, is_even
):
    chart = chart_of(f"--vary max-cards 1 10 {largest} {BATCH}", tmp_path)
    left, middle, right = positions_in(chart)
    assert (middle - left == pytest.approx(right - middle, rel=0.1)) == is_even
    assert not any("$" in word for word in words_in(chart))


@pytest.mark.parametrize(
    ("ranges", "caption_ends"),
    [
        ("650-850 250-450 350-550", "range: mean in ms, width 200 ms"),
        ("--vary reaction 1-1.2 2-2.2 5-5.2", "range: mean in ms, width 0.2 ms"),
        ("0 100 400", "range: mean in ms"),
    ],
)
def test_ranges_of_one_width_are_placed_by_their_means_and_joined(
    tmp_path, ranges, caption_ends
):
    chart = chart_of(f"{ranges} {BATCH}", tmp_path)
    left, middle, right = positions_in(chart)
    assert right - middle == pytest.approx(3 * (middle - left))
    assert is_joined(chart)
    assert any(word.endswith(caption_ends) for word in words_in(chart))


def test_close_means_are_written_in_full(tmp_path):
    assert "300.04" in words_in(chart_of(f"300.01 300.09 {BATCH}", tmp_path))


@pytest.mark.parametrize("ranges", ["250-450", "250-450 350-550 650-851"])
def test_other_ranges_are_named_and_not_joined(tmp_path, ranges):
    chart = chart_of(f"{ranges} {BATCH}", tmp_path)
    assert "250-450 ms" in words_in(chart)
    assert not is_joined(chart)


def test_a_stopped_sweep_says_that_it_drew_no_chart(tmp_path):
    (tmp_path / "old.png").write_text("precious")
    command = f"sweep 300 400 --ideal --plot {tmp_path}/old.png"
    with batch_under_way(command, tmp_path) as (process, _):
        process.terminate()
        assert "no chart was drawn" in finish(process).stderr
    assert (tmp_path / "old.png").read_text() == "precious"


@pytest.mark.slow
def test_a_letter_that_only_the_bold_title_lacks_is_warned_of_too(tmp_path):
    """The usual font has this one in its regular file alone."""
    name = "\N{ARABIC MATHEMATICAL ALEF}"
    command = f"sweep 300 {BATCH} --player {name} --plot"
    env = {"MPLCONFIGDIR": str(tmp_path), "MPL_IGNORE_SYSTEM_FONTS": "1"}
    as_png = snap(f"{command} chart.png", cwd=tmp_path, env=env)
    assert f"boxes for '{name}'; try --plot with an .svg" in as_png.stderr
    assert snap(f"{command} chart.svg", cwd=tmp_path, env=env).stderr == ""


def test_equal_players_get_a_panel_for_each_thing_that_changes_and_none_for_wins(
    tmp_path,
):
    words = words_in(chart_of("--vary speed 50 1000000 --games 40 --seed 1", tmp_path))
    assert set(words) >= {"Median turns", "Missed", "Upsets"}
    assert not any("Games won" in word or "Player 1" in word for word in words)


def test_a_batch_with_no_races_has_no_mark_for_misses(tmp_path):
    chart = chart_of(f"--vary match suit both --decks 1 {BATCH}", tmp_path)
    assert len(chart.findall(".//*[@id='Missed']//{*}use")) == 1


@pytest.mark.slow
def test_a_crowd_of_players_or_ranges_is_thinned(tmp_path):
    crowd = " ".join(f"--player P{seat}={300 + seat}-700" for seat in range(36))
    ranges = " ".join(f"{low}-700" for low in range(100))
    words = words_in(
        chart_of(f"{ranges} --player Ada {crowd} --ideal --games 1", tmp_path)
    )
    assert "27 more left out" in words
    assert sum(word.endswith("-700 ms") and word[0].isdigit() for word in words) in (
        20,
        21,
    )


@pytest.mark.slow
def test_the_users_own_style_changes_nothing(tmp_path):
    command = f"sweep --vary window 400 500 {BATCH} --plot"
    snap(f"{command} plain.png", cwd=tmp_path)
    style = """axes.facecolor: black
axes.formatter.use_mathtext: True
savefig.transparent: True"""
    (tmp_path / "matplotlibrc").write_text(style)
    snap(f"{command} styled.png", cwd=tmp_path)
    assert (tmp_path / "plain.png").read_bytes() == (
        tmp_path / "styled.png"
    ).read_bytes()


@pytest.mark.parametrize(
    ("name", "warnings"), [("\N{SCRIPT SMALL G}", 0), ("\U0003134a", 1)]
)
def test_a_letter_is_drawn_in_a_font_that_has_it_or_warned_of(tmp_path, name, warnings):
    """The first is in another of matplotlib's fonts. The second is very rare."""
    done = snap(f"sweep 300 {BATCH} --player {name} --plot chart.png", cwd=tmp_path)
    assert done.returncode == 0
    assert (
        done.stderr.count("the chart has boxes for")
        == len(done.stderr.splitlines())
        == warnings
    )


def test_apples_font_of_boxes_does_not_count_as_having_a_letter(tmp_path):
    as_on_a_mac = after("""if True:
        from dataclasses import replace
        from matplotlib.font_manager import fontManager
        [boxes] = [font for font in fontManager.ttflist if "Last Resort" in font.name]
        fontManager.ttflist.append(replace(boxes, name=".LastResort"))""")
    command = f"sweep 300 {BATCH} --player \U0003134a --plot chart.png"
    done = snap(command, python=as_on_a_mac, cwd=tmp_path)
    assert "the chart has boxes for" in done.stderr


@pytest.mark.slow
def test_a_font_that_was_removed_since_matplotlib_listed_it_does_no_harm(tmp_path):
    font = tmp_path / "fonts" / "gone.ttf"
    font.parent.mkdir()
    shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/cmr10.ttf"), font)
    env = {"MPLCONFIGDIR": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    chart_of(f"300 {BATCH}", tmp_path, env=env)
    [cache] = tmp_path.glob("fontlist*.json")
    assert str(font) in [
        entry["fname"] for entry in json.loads(cache.read_text())["ttflist"]
    ]
    font.unlink()
    chart_of(f"300 {BATCH} --player \U0003134a", tmp_path, env=env)


def test_a_link_is_written_through_and_kept(tmp_path):
    (tmp_path / "chart.svg").symlink_to("new.svg")
    assert (
        snap(f"sweep 300 {BATCH} --plot chart.svg --csv no/a", cwd=tmp_path).returncode
        == 1
    )
    assert os.listdir(tmp_path) == ["chart.svg"]
    chart_of(f"300 {BATCH}", tmp_path)
    assert (tmp_path / "chart.svg").is_symlink()
    assert (tmp_path / "new.svg").exists()


def test_a_failed_write_leaves_the_report_and_no_part_of_a_chart(tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))

    done = snap(
        f"sweep 300 {BATCH} --plot chart.png", cwd=tmp_path, preexec_fn=small_disk
    )
    assert_one_error(done, 1, "cannot write 'chart.png'")
    assert "Win rate" in done.stdout
    assert [file.read_text() for file in tmp_path.iterdir()] == [""]


def test_a_panel_of_nothing_but_zeros_is_left_out(tmp_path):
    words = words_in(chart_of(f"100-200 200-300 {BATCH}", tmp_path))
    assert "Median turns" in words
    assert "Missed" not in words
