"""A recording played again on the rules object, which must agree with every line."""

import json
from collections import Counter
from collections.abc import Iterator

from snap_threads.errors import RecordingError, SettingError
from snap_threads.recording.follower import Follower
from snap_threads.recording.keys import (
    NEWEST_FORMAT,
    JsonObject,
    event_to_json,
    settings_from_json,
)
from snap_threads.recording.lines import Reader, ReadLine, require
from snap_threads.rules.cards import DECK
from snap_threads.rules.events import Dealt, Event, Result
from snap_threads.rules.game import IllegalMoveError
from snap_threads.stopping import Stopped


def replay(readline: ReadLine, stopped: Stopped = lambda: False) -> Iterator[Event]:
    """The recorded game's events. A fault raises RecordingError, which names the line."""
    reader = Reader(readline)
    try:
        header = reader.read()
        if not stopped():
            yield (dealt := _read_deal(header))
            yield from _read_events(reader, Follower(dealt), stopped)
    except (RecordingError, SettingError, IllegalMoveError, RecursionError) as error:
        raise RecordingError(f"line {reader.number}: {error!s:.300}") from None


def _read_events(
    reader: Reader, follower: Follower, stopped: Stopped
) -> Iterator[Event]:
    while not stopped() and (line := reader.read()) is not None:
        event = follower.event_for(line)
        _check_same(line, event)
        if isinstance(event, Result):
            require(reader.read() is None, "the game has already ended")
            yield event
            return
        yield event
    yield follower.game.result()  # as far as it went
    require(stopped(), "the recording stops early")


def _read_deal(header: JsonObject | None) -> Dealt:
    match header:
        case None:
            raise RecordingError("there is no game in this file")
        case {"format": int(version)} if version > NEWEST_FORMAT:
            raise RecordingError(f"format {version} needs a newer release")
        case {
            "settings": dict(keys),
            "hands": list(hands),
            "discarded": list(discarded),
        }:
            require(
                all(isinstance(hand, list) for hand in hands),
                "hands must be lists of cards",
            )
            try:
                settings = settings_from_json(keys)
            except (KeyError, TypeError):
                raise RecordingError("the settings are incomplete") from None
            human = header.get("format") == 2
            dealt = Dealt(settings, tuple(map(tuple, hands)), tuple(discarded), human)
            _check_fair(dealt)
            _check_same(header, dealt)
            return dealt
    raise RecordingError("this is not a recording of Snap")


def _check_fair(dealt: Dealt) -> None:
    """Not against the seed, because Python may one day shuffle differently."""
    settings, seats = dealt.settings, len(dealt.settings.players)
    cards = Counter(
        str(card) for pile in (*dealt.hands, dealt.discarded) for card in pile
    )
    require(
        cards == Counter(DECK * settings.decks), "the cards do not make up the decks"
    )
    sizes = [len(hand) for hand in dealt.hands]
    require(
        sizes == [settings.cards // seats] * seats, "the cards are not dealt equally"
    )


def _check_same(line: JsonObject, event: Event) -> None:
    for key, value in event_to_json(event).items():
        if key != "settings":  # those were checked as they were read
            expected = json.dumps(value)
            same = key in line and json.dumps(line[key]) == expected
            require(same, f'by the rules "{key}" must be {expected}')
