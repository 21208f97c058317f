"""A recording played again on the rules object, which must agree with every line."""

import json
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import Any

from snap_threads.errors import RecordingError, SettingError
from snap_threads.human.game import GameWithPerson, game_for
from snap_threads.recording.keys import NEWEST_FORMAT, JsonObject, event_to_json, settings_from_json
from snap_threads.recording.reader import Reader, ReadLine
from snap_threads.rules.cards import DECK
from snap_threads.rules.events import Dealt, Event
from snap_threads.rules.game import Game, IllegalMoveError
from snap_threads.rules.limits import as_number
from snap_threads.rules.settings import Settings


def replay(readline: ReadLine, stopped: Callable[[], bool] = lambda: False) -> Iterator[Event]:
    """The recorded game's events. A fault raises RecordingError, which names the line."""
    reader = Reader(readline)
    try:
        yield from _follow(reader, stopped)
    except (RecordingError, SettingError, IllegalMoveError, RecursionError) as error:
        raise RecordingError(f"line {reader.number}: {error!s:.300}") from None


def _follow(reader: Reader, stopped: Callable[[], bool]) -> Iterator[Event]:
    header = reader.read()
    if stopped():
        return
    dealt = _read_deal(header)
    expected: deque[Event] = deque()  # what the rules have told, and the file has yet to
    game = game_for(dealt)
    game.listener = expected.append
    yield dealt

    while not stopped() and (line := reader.read()) is not None:
        if not expected and line.get("event") == "call":
            _require(not _judge_call(game, line) and bool(expected), "no such call was possible")
        elif not expected:
            if game.ending or line.get("event") == "ended":  # a stop can come at any card
                _check_same(line, game.result())
                _require(reader.read() is None, "the game has already ended")
                yield game.result()
                return
            _move(game, line)
        _check_same(line, expected[0])
        yield expected.popleft()
    yield game.result()
    _require(stopped(), "the recording stops early")


def _move(game: Game, line: JsonObject) -> None:
    """Who won a race is the one thing that the rules cannot tell, so it only has to be possible."""
    if not game.at_stake:
        game.place()
        return
    _require(line.get("event") == "race", "the card just placed matches, so a race must follow")
    winner = line.get("winner")
    drawn_ms = _read_delays(game, line.get("drawn_ms"))
    if winner is None:
        game.settle(None, None, drawn_ms)
        return
    _require(type(winner) is int and winner in game.still_in, "the winner is not in the game")
    called_ms = _read_time(line)
    if drawn_ms[winner] is None:
        _require(_judge_call(game, line), "the winner was sitting out this race")
    else:
        _require(called_ms >= drawn_ms[winner], "called_ms is sooner than the winner's delay")
    game.settle(winner, called_ms, drawn_ms)


def _judge_call(game: Game, line: JsonObject) -> bool:
    return isinstance(game, GameWithPerson) and game.judge_call(_read_time(line))


def _read_time(line: JsonObject) -> float:
    called_ms = as_number(line.get("called_ms"))
    _require(0 <= called_ms <= sys.float_info.max, "called_ms must be a time")
    return called_ms


def _read_deal(header: JsonObject | None) -> Dealt:
    match header:
        case None:
            raise RecordingError("there is no game in this file")
        case {"format": int(version)} if version > NEWEST_FORMAT:
            raise RecordingError(f"format {version} needs a newer release")
        case {"settings": dict(settings), "hands": list(hands), "discarded": list(discarded)}:
            _require(all(isinstance(hand, list) for hand in hands), "hands must be lists of cards")
            human = header.get("format") == 2
            dealt = Dealt(
                _read_settings(settings), tuple(map(tuple, hands)), tuple(discarded), human
            )
            _check_fair(dealt)
            _check_same(header, dealt)
            return dealt
    raise RecordingError("this is not a recording of Snap")


def _read_settings(line: JsonObject) -> Settings:
    try:
        return settings_from_json(line)
    except (KeyError, TypeError):
        raise RecordingError("the settings are incomplete") from None


def _check_fair(dealt: Dealt) -> None:
    """Not against the seed, because Python may one day shuffle differently."""
    settings, seats = dealt.settings, len(dealt.settings.players)
    cards = Counter(str(card) for pile in (*dealt.hands, dealt.discarded) for card in pile)
    _require(cards == Counter(DECK * settings.decks), "the cards do not make up the decks")
    sizes = [len(hand) for hand in dealt.hands]
    _require(sizes == [settings.cards // seats] * seats, "the cards are not dealt equally")


def _read_delays(game: Game, drawn_ms: Any) -> tuple[Any, ...]:
    players = game.settings.players
    whole = isinstance(drawn_ms, list) and len(drawn_ms) == len(players)
    _require(whole, "drawn_ms must have an entry for each seat")
    for seat, (seeded, ms) in enumerate(zip(game.delays(), drawn_ms, strict=True)):
        low, high = players[seat].reaction_ms
        possible = ms is None if seeded is None else low <= as_number(ms) <= high
        _require(possible, f"seat {seat} cannot have drawn that delay")
    return tuple(drawn_ms)


def _check_same(line: JsonObject, event: Event) -> None:
    for key, value in event_to_json(event).items():
        if key != "settings":  # those were checked as they were read
            expected = json.dumps(value)
            same = key in line and json.dumps(line[key]) == expected
            _require(same, f'by the rules "{key}" must be {expected}')


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise RecordingError(complaint)
