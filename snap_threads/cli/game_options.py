"""The options that describe a game, and the Settings that they add up to."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from snap_threads.cli import values
from snap_threads.cli.errors import UsageError
from snap_threads.cli.parser import Option
from snap_threads.errors import SettingError
from snap_threads.rules import limits
from snap_threads.rules.settings import Player, Settings

MATCH_MEANINGS = {
    "suit": "same suit",
    "value": "same rank",
    "both": "same suit and same rank",
    "either": "same suit or same rank",
}

DECKS = Option(
    flag="--decks",
    metavar="N",
    reader=partial(values.read_count, limits.DECKS),
    example="2",
    help=f"52-card decks to shuffle together, {limits.DECKS} (default 1)",
)
MATCH = Option(
    flag="--match",
    metavar="MODE",
    reader=values.read_match,
    example="value",
    help="; ".join(map(": ".join, MATCH_MEANINGS.items())) + " (default value)",
)
PLAYERS = Option(
    flag="--players",
    metavar="N",
    reader=partial(values.read_count, limits.PLAYERS),
    example="4",
    help=f"seats at the table, {limits.PLAYERS} (default 2)",
)
MAX_CARDS = Option(
    flag="--max-cards",
    metavar="N",
    reader=values.read_max_cards,
    example="100",
    help="end once each player has placed N cards; the largest hand wins (default no limit)",
)
REACTION = Option(
    flag="--reaction",
    metavar="MIN-MAX",
    reader=values.read_range,
    example="250-400",
    help="how long a player takes to call, in ms or as 0.25-0.4s (default 300-700)",
)
PLAYER = Option(
    flag="--player",
    metavar="NAME[=MIN-MAX]",
    reader=values.read_player,
    example="Ada=250-400",
    help="name the next seat, and give it a reaction range of its own; repeatable",
    action="append",
)
WINDOW = Option(
    flag="--window",
    metavar="MS",
    reader=values.read_window,
    example="600",
    help="how long the referee leaves a match standing (default 600)",
)
SPEED = Option(
    flag="--speed",
    metavar="X",
    reader=values.read_speed,
    example="10",
    help="run the clock X times faster than real time (default: as fast as keeps good time)",
)
SEED = Option(
    flag="--seed",
    metavar="N",
    reader=partial(values.read_count, limits.SEED),
    example="8",
    help="fixes the deal and the delays, but not what the threads do (default random)",
)
GAME_OPTIONS = (DECKS, MATCH, PLAYERS, MAX_CARDS, REACTION, PLAYER, WINDOW, SPEED, SEED)

_SETTING_OF_OPTION = {
    "decks": "decks",
    "match": "match",
    "max_cards": "max_cards",
    "window": "window_ms",
    "speed": "speed",
    "seed": "seed",
}


def to_settings(given: Mapping[str, Any]) -> Settings:
    """Each value was checked as it was read. What can still be wrong is how they combine."""
    chosen = {field: given[name] for name, field in _SETTING_OF_OPTION.items() if name in given}
    try:
        return Settings(players=_players(given), **chosen)
    except SettingError as error:
        raise UsageError(str(error)) from None


def _players(given: Mapping[str, Any]) -> list[Player]:
    named = given.get("player", [])
    seats = given.get("players", max(2, len(named)))
    if len(named) > seats:
        raise UsageError(
            f"bad --players {seats}: --player names {len(named)} players"
            f" (for example {len(named)}, or leave it out)"
        )
    unnamed = [(f"Player {seat + 1}", None) for seat in range(len(named), seats)]
    usual = given.get("reaction", Player.reaction_ms)
    return [Player(name, reaction_ms or usual) for name, reaction_ms in named + unnamed]
