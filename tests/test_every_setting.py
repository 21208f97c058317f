"""Each field of Settings reaches every place that it should, or fails there by name."""

from dataclasses import fields

import pytest

from snap_threads import Settings, simulate
from snap_threads.cli.live import drawing
from snap_threads.cli.live.terminal import CARD_WIDTH
from snap_threads.cli.many_games.batch_report import print_batch_report
from snap_threads.cli.many_games.comparison import Comparison
from snap_threads.cli.many_games.sweep import SUBJECTS
from snap_threads.cli.many_games.sweep_flags import sweep_from
from snap_threads.cli.one_game.heading import introduce
from snap_threads.cli.one_game.human_defaults import settings_for
from snap_threads.cli.one_game.next_commands import (
    rematch_arguments,
    simulate_arguments,
)
from snap_threads.cli.parser import parse
from snap_threads.cli.shared.game_flags import GAME_FLAGS, settings_from
from snap_threads.recording.keys import result_to_json
from snap_threads.recording.lines import to_line
from snap_threads.recording.replay import replay
from snap_threads.rules.cards import MODES
from snap_threads.rules.chance import shuffle_and_deal
from snap_threads.rules.settings import Range
from tests.games import play_out

USUAL = "--seed 1"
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
    names = [field.name for field in fields(Settings) if field.name not in but.split()]
    return pytest.mark.parametrize("field", names)


def settings_with(flags):
    _, given = parse(f"{USUAL} {flags}".split())
    return settings_from(given)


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
    dealt, *_ = replay(lambda longest: next(lines, ""))
    assert dealt.settings == unusual(field)


@each_field()
def test_the_live_table_can_draw_every_card_that_it_makes(field):
    for card in unusual(field).pack:
        assert drawing.card(card, lit=False, mark=" ").cell_len == CARD_WIDTH


@each_field(but="max_cards speed")  # which --verbose adds
def test_it_is_in_the_heading_of_a_game(field, capsys):
    def heading(settings):
        introduce(shuffle_and_deal(settings))
        return capsys.readouterr().out

    assert heading(unusual(field)) != heading(settings_with(""))


@each_field()
def test_it_is_in_the_heading_of_a_batch(field, capsys):
    def heading(settings):
        print_batch_report(simulate(settings, games=1))
        return capsys.readouterr().out.split("\n\n")[0]

    assert heading(unusual(field)) != heading(settings_with(""))


@each_field()
def test_a_sweep_says_that_it_is_held_fixed(field):
    def held_fixed(settings):
        _, given = parse(["sweep", "300"])
        result = simulate(settings, games=1)
        return Comparison(sweep_from(given), [result]).held_fixed()

    assert held_fixed(unusual(field)) != held_fixed(settings_with(""))


@each_field(but="seed")
def test_a_sweep_can_vary_it(field):
    flag, _ = UNUSUAL[field].split()
    assert flag in [subject.name for subject in SUBJECTS]


# A rematch is for two, with the pack, window and length that suit a human.
# That leaves it only the kind of game to keep.
@each_field(but="players decks window_ms max_cards speed seed")
def test_a_rematch_keeps_it(field):
    _, given = parse(rematch_arguments(unusual(field), Range(400, 500)))
    rematch = settings_for("Ada", given)
    assert getattr(rematch, field) == getattr(unusual(field), field)


@each_field(but="players speed seed")  # test_own_range.py checks the players
def test_the_batch_that_a_human_is_offered_keeps_it(field):
    _, given = parse(simulate_arguments(unusual(field), Range(400, 500)))
    assert getattr(settings_from(given), field) == getattr(unusual(field), field)


@pytest.mark.parametrize("match", MODES)
def test_each_mode_is_offered_in_the_error_and_the_help(match):
    with pytest.raises(ValueError, match=match):
        Settings(match="colour")
    [flag] = [flag for flag in GAME_FLAGS.flags if flag.name == "--match"]
    assert f"{match}: " in flag.for_argparse["help"]
