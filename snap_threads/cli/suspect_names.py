"""Warnings about a --player that was probably meant as more than a name."""

import re
import shlex

from snap_threads.cli.shared import text
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import PLAYER, PLAYERS, REACTION
from snap_threads.cli.shared.readers import NamedSeat
from snap_threads.cli.shared.warning import Advice, Remedy, warn
from snap_threads.errors import quote
from snap_threads.rules import limits

_TIME = r"[\d.]+(?:ms|s)?"
_RANGE = rf"{_TIME}-{_TIME}"
_NAME_COLON_DELAY = rf"(.+?)\s*:\s*({_TIME})"  # Ada:250, but not Player 2
_NAME_AND_RANGE = rf"(.+?)[\s:,-]+({_RANGE})"


def warn_of_suspect_names(given: Given) -> None:
    """They are valid names, so the game goes ahead."""
    seats = given.all(PLAYER)
    for seat in seats:
        remedy = _as_range(seat) or _as_several_players(seat)
        if len(seats) == 1:  # as --player 1 --player 2 are surely names
            remedy = remedy or _as_number_of_players(seat)
        if remedy:
            warn(Advice(f"{quote(seat.name)} is taken as one player's name", [remedy]))


def _as_range(seat: NamedSeat) -> Remedy | None:
    if seat.own_range:
        return None
    if re.fullmatch(_RANGE, seat.name):
        return Remedy(REACTION, f"--reaction {seat.name}")
    for pattern in (_NAME_COLON_DELAY, _NAME_AND_RANGE):
        found = re.fullmatch(pattern, seat.name)
        if found and "," not in found[1]:
            name, reaction = found.groups()
            return _player_flags([f"{name}={reaction}"])
    return None


def _as_several_players(seat: NamedSeat) -> Remedy | None:
    players = [part.strip() for part in seat.name.split(",")]
    if len(players) == 1 or not all(players):
        return None
    if seat.own_range:
        players[-1] += f"={text.typed_range(seat.own_range)}"
    return _player_flags(players)


def _as_number_of_players(seat: NamedSeat) -> Remedy | None:
    if seat.own_range or not seat.name.isdecimal():
        return None
    if not limits.PLAYERS.least <= int(seat.name) <= limits.PLAYERS.most:
        return None
    return Remedy(PLAYERS, f"--players {seat.name}")


def _player_flags(players: list[str]) -> Remedy:
    flags = [f"--player {shlex.quote(player)}" for player in players]
    return Remedy(PLAYER, text.printable(" ".join(flags)))
