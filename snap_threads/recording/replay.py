"""A recording played again on the rules object, which must agree with every line."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from snap_threads.recording.keys import FORMAT, JsonObject, event_to_json, settings_from_json
from snap_threads.recording.reader import Reader, ReadLine
from snap_threads.rules.cards import DECK
from snap_threads.rules.events import Dealt, Event, Out, Race, Result
from snap_threads.rules.game import Game
from snap_threads.rules.limits import is_number
from snap_threads.rules.settings import Settings


def replay(readline: ReadLine, stopped: Callable[[], bool] = lambda: False) -> Iterator[Event]:
    """The recorded game's events. A fault raises ValueError, which names the line."""
    reader = Reader(readline)
    try:
        yield from _follow(reader, stopped)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"line {reader.number}: {error!s:.300}") from None


def _follow(reader: Reader, stopped: Callable[[], bool]) -> Iterator[Event]:
    dealt = _read_deal(reader.read())
    game = Game(dealt.settings)
    game.deal(dealt)
    yield dealt

    out: Out | None = None
    while not stopped() and (line := reader.read()) is not None:
        event = out or _next_event(game, line)
        _check_same(line, event)
        if isinstance(event, Result):
            _require(reader.read() is None, "the game has already ended")
            yield event
            return
        out = None if out or game.at_stake else game.end_turn()
        yield event
    yield game.result()
    _require(stopped(), "the recording stops early")


def _next_event(game: Game, line: JsonObject) -> Event:
    if game.ending or line.get("event") == "ended":  # Ctrl-C can end a game at any card
        return game.result()
    return _settle(game, line) if game.at_stake else game.place()


def _read_deal(header: JsonObject | None) -> Dealt:
    match header:
        case None:
            raise ValueError("there is no game in this file")
        case {"format": int(version)} if version > FORMAT:
            raise ValueError(f"format {version} needs a newer release; this one reads {FORMAT}")
        case {"settings": dict(settings), "hands": list(hands), "discarded": list(discarded)}:
            _require(all(isinstance(hand, list) for hand in hands), "hands must be lists of cards")
            dealt = Dealt(_read_settings(settings), tuple(map(tuple, hands)), tuple(discarded))
            _check_fair(dealt)
            _check_same(header, dealt)
            return dealt
    raise ValueError("this is not a recording of Snap")


def _read_settings(line: JsonObject) -> Settings:
    try:
        return settings_from_json(line)
    except (KeyError, TypeError):
        raise ValueError("the settings are incomplete") from None


def _check_fair(dealt: Dealt) -> None:
    """Not against the seed, because Python may one day shuffle differently."""
    settings, seats = dealt.settings, len(dealt.settings.players)
    cards = Counter(str(card) for pile in (*dealt.hands, dealt.discarded) for card in pile)
    _require(cards == Counter(DECK * settings.decks), "the cards do not make up the decks")
    sizes = [len(hand) for hand in dealt.hands]
    _require(sizes == [settings.cards // seats] * seats, "the cards are not dealt equally")


def _settle(game: Game, line: JsonObject) -> Race:
    """Who won is the one thing that the rules cannot tell, so it only has to be possible."""
    _require(line.get("event") == "race", "the card just placed matches, so a race must follow")
    winner, called_ms, drawn_ms = map(line.get, ("winner", "called_ms", "drawn_ms"))
    delays = _read_delays(game, drawn_ms)
    if winner is None:
        return game.settle(None, None, delays)
    _require(type(winner) is int and winner in game.still_in, "the winner is not in the game")
    in_time = _is_between(called_ms, delays[winner], sys.float_info.max)
    _require(in_time, "called_ms must be a time no sooner than the winner's delay")
    return game.settle(winner, called_ms, delays)


def _read_delays(game: Game, drawn_ms: Any) -> tuple[Any, ...]:
    players = game.settings.players
    whole = isinstance(drawn_ms, list) and len(drawn_ms) == len(players)
    _require(whole, "drawn_ms must have an entry for each seat")
    for seat, (player, ms) in enumerate(zip(players, drawn_ms, strict=True)):
        possible = _is_between(ms, *player.reaction_ms) if seat in game.still_in else ms is None
        _require(possible, f"seat {seat} cannot have drawn that delay")
    return tuple(drawn_ms)


def _check_same(line: JsonObject, event: Event) -> None:
    for key, value in event_to_json(event).items():
        if key != "settings":  # those were checked as they were read
            expected = json.dumps(value)
            same = key in line and json.dumps(line[key]) == expected
            _require(same, f'by the rules "{key}" must be {expected}')


def _is_between(value: object, low: float, high: float) -> bool:
    return is_number(value) and low <= value <= high


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
