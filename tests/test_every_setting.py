"""Each field of Settings reaches every place that it should, or fails there by name."""

import pytest

from snap_threads import Range, Settings, simulate
from snap_threads.cli.game_flags import GAME_FLAGS, settings_from
from snap_threads.cli.parser import parse
from snap_threads.commands.batch.sweep_flags import VARIABLE
from snap_threads.commands.human.defaults import settings_for
from snap_threads.commands.human.next_commands import (
    rematch_arguments,
    simulate_arguments,
)
from snap_threads.commands.program import PROGRAM
from snap_threads.extras.batch.library import SETTING_NAMES
from snap_threads.extras.batch.reports.report import print_batch_report
from snap_threads.extras.live import drawing
from snap_threads.extras.live.terminal import CARD_WIDTH
from snap_threads.extras.recording.lines import to_line
from snap_threads.rules.cards import MODES
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.settings import with_seed_and_window
from snap_threads.views.as_json import result_to_json
from snap_threads.views.heading import print_heading
from tests.games import play_out, replayed

# For each field, its flag and a value that is not the default of any command
UNUSUAL = {
    "decks": "--decks 3",
    "match": "--match either",
    "max_cards": "--max-cards 7",
    "window_ms": "--window 950",
    "speed": "--speed 900",
    "seed": "--seed 2",
    "players": "--players 3",
}


def each_field(but=""):
    """A new field is in every test, until it is named as left out on purpose."""
    names = [name for name in SETTING_NAMES if name not in but.split()]
    return pytest.mark.parametrize("field", names)


def settings_with(flags):
    seed = "" if "--seed" in flags else "--seed 1"
    _, options = parse(f"{seed} {flags}".split(), PROGRAM)
    return with_seed_and_window(settings_from(options))


def unusual(field):
    assert field in UNUSUAL, f"add {field} to UNUSUAL"
    return settings_with(UNUSUAL[field])


def events_of(settings):
    return list(play_out(shuffle_and_deal(settings), lambda game: game.still_in[0]))


@each_field()
def test_it_has_a_flag(field):
    assert getattr(unusual(field), field) != getattr(settings_with(""), field)


@each_field()
def test_it_is_in_the_json(field):
    *_, result = events_of(unusual(field))
    assert field in result_to_json(result)["settings"]


@each_field()
def test_a_recording_keeps_it(field):
    lines = map(to_line, events_of(unusual(field)))
    dealt, *_ = replayed("".join(lines))
    assert dealt.settings == unusual(field)


@each_field()
def test_the_live_table_can_draw_every_card_that_it_makes(field):
    for card in unusual(field).pack:
        assert drawing.card(card, lit=False, mark=" ").cell_len == CARD_WIDTH


@each_field(but="speed")  # which --verbose adds
def test_it_is_in_the_heading_of_a_game(field, capsys):
    def heading(settings):
        print_heading(shuffle_and_deal(settings))
        return capsys.readouterr().out

    assert heading(unusual(field)) != heading(settings_with(""))


@each_field()
def test_it_is_in_the_heading_of_a_batch(field, capsys):
    def heading(settings):
        print_batch_report(simulate(settings, games=1))
        return capsys.readouterr().out.split("\n\n")[0]

    assert heading(unusual(field)) != heading(settings_with(""))


@each_field(but="seed")
def test_a_sweep_can_vary_it(field):
    flag, _ = UNUSUAL[field].split()
    assert flag in [subject.name for subject in VARIABLE]


@each_field(but="players speed seed")  # test_next_commands.py checks the players
def test_a_rematch_keeps_it(field):
    _, options = parse(rematch_arguments(unusual(field), Range(400, 500)), PROGRAM)
    rematch = settings_for("Ada", options)
    assert getattr(rematch, field) == getattr(unusual(field), field)


@each_field(but="players speed seed")  # test_next_commands.py checks the players
def test_the_batch_that_a_human_is_offered_keeps_it(field):
    _, options = parse(simulate_arguments(unusual(field), Range(400, 500)), PROGRAM)
    assert getattr(settings_from(options), field) == getattr(unusual(field), field)


@pytest.mark.parametrize("match", MODES)
def test_each_mode_is_offered_in_the_error_and_the_help(match):
    with pytest.raises(ValueError, match=match):
        Settings(match="smell")
    [flag] = [flag for flag in GAME_FLAGS.flags if flag.name == "--match"]
    assert f"{match}: " in flag.for_argparse["help"]
