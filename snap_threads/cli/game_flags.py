"""The flags that describe a game, and the Settings that they add up to."""

from typing import Any

from snap_threads.cli import readers
from snap_threads.cli.flags import Flag, Group, Options
from snap_threads.errors import UsageError, quote
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import (
    SHORTEST_DEFAULT_WINDOW_MS,
    USUAL_REACTION,
    WINDOW_PER_MEAN_DELAY,
    Player,
    Settings,
)
from snap_threads.views import text

_MEANINGS = "; ".join(f"{match}: {mode.meaning}" for match, mode in MODES.items())

GAME_FLAGS = Group("game options")
DECKS = GAME_FLAGS.add(
    "--decks",
    "N",
    readers.count_within(limits.DECKS),
    default=Settings.decks,
    help=f"52-card decks to shuffle together, {limits.DECKS}"
    f" (default {Settings.decks})",
)
MATCH = GAME_FLAGS.add(
    "--match",
    "MODE",
    readers.read_match,
    default=Settings.match,
    help=f"{_MEANINGS} (default {Settings.match})",
)
PLAYERS = GAME_FLAGS.add(
    "--players",
    "N",
    readers.read_number_of_players,
    default=limits.PLAYERS.least,
    help=f"seats at the table, {limits.PLAYERS} (default {limits.PLAYERS.least})",
)
MAX_CARDS = GAME_FLAGS.add(
    "--max-cards",
    "N",
    readers.read_max_cards,
    default=None,
    help="end once each player has placed N cards; the largest hand wins"
    " (default no limit)",
)
REACTION = GAME_FLAGS.add(
    "--reaction",
    "MIN-MAX",
    readers.read_range,
    default=USUAL_REACTION,
    help="how long a player takes to call, in ms or as 0.25-0.4s"
    f" (default {text.label(USUAL_REACTION)})",
)
PLAYER = GAME_FLAGS.add(
    "--player",
    "NAME[=MIN-MAX]",
    readers.read_player,
    default=readers.NamedSeat("Player 1"),
    repeatable=True,
    help="name the next seat, and give it a reaction range of its own; repeatable",
)
WINDOW = GAME_FLAGS.add(
    "--window",
    "MS",
    readers.read_window,
    default=None,
    help="how long the referee leaves a match standing"
    f" (default {WINDOW_PER_MEAN_DELAY} times the slowest mean delay,"
    f" and at least {SHORTEST_DEFAULT_WINDOW_MS})",
)
SPEED = GAME_FLAGS.add(
    "--speed",
    "X",
    readers.read_speed,
    default=None,
    help="play at X times real time; a single game then sits through every wait"
    " (default: skip the waits)",
)
SEED = GAME_FLAGS.add(
    "--seed",
    "N",
    readers.count_within(limits.SEED),
    default=None,
    help="fixes the deal and the delays, but not what the threads do (default random)",
)

ONE_WORD_EACH = "a flag takes one word at most, as in --reaction 250-400"

# The flags that each give one field of Settings, and that field's name
SETTING_OF: dict[Flag[Any], str] = {
    DECKS: "decks",
    MATCH: "match",
    MAX_CARDS: "max_cards",
    WINDOW: "window_ms",
    SPEED: "speed",
    SEED: "seed",
}


def settings_from(options: Options) -> Settings:
    """Each value was checked as it was read, but they may yet not go together."""
    chosen = {
        setting: options[flag]
        for flag, setting in SETTING_OF.items()
        if flag in options
    }
    return Settings(**chosen, players=_players(options))


def _players(options: Options) -> list[Player]:
    """Those who were named, and then enough others to fill the seats."""
    shared_range = options[REACTION]
    players = [
        Player(seat.name, seat.own_range or shared_range)
        for seat in options.all(PLAYER)
    ]
    seats = options[PLAYERS]
    if PLAYERS in options and len(players) > seats:
        reason = f"the other flags name {len(players)} players"
        raise UsageError(f"bad --players {seats}: {reason}")
    _check_names_differ(players)
    while len(players) < seats:
        players.append(Player(_name_for_next_seat(players), shared_range))
    return players


def _name_for_next_seat(players: list[Player]) -> str:
    """By its number, or by the next number whose name is free."""
    taken = {readers.comparable(player.name) for player in players}
    number = len(players) + 1
    while readers.comparable(f"Player {number}") in taken:
        number += 1
    return f"Player {number}"


def _check_names_differ(players: list[Player]) -> None:
    """More strictly than Settings does, which must take any old recording's names."""
    taken = set()
    for player in players:
        name = readers.comparable(player.name)
        if name in taken:
            reason = "two players cannot share a name, or have names that look the same"
            raise UsageError(f"bad name {quote(player.name)}: {reason}")
        taken.add(name)
