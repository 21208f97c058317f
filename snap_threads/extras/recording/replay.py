"""A recording played again on the rules object, which must agree with every line."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from snap_threads.errors import RecordingError, SettingError
from snap_threads.extras.recording.follower import Follower
from snap_threads.extras.recording.keys import (
    HUMAN_FORMAT,
    NEWEST_FORMAT,
    event_to_json,
)
from snap_threads.extras.recording.lines import Reader, ReadLine, require
from snap_threads.rules.events import Dealt, Event, Listener, Result
from snap_threads.rules.game import IllegalMoveError
from snap_threads.stopping import Stop
from snap_threads.views.as_json import JsonObject, settings_from_json

LONGEST_COMPLAINT = 300  # characters, as one can quote a whole hand


def replay(readline: ReadLine, tell: Listener, stop: Stop) -> Result:
    """Tell the recorded events, and return the result. A fault raises RecordingError.

    If the file is only cut short, that error goes to `stop.fail`, so that the game can
    still be announced as far as it got.
    """
    reader = Reader(readline)
    with _naming_the_line(reader):
        dealt = _read_deal(reader.read())
        tell(dealt)
        follower = Follower(dealt)
        is_whole = _follow_to_the_end(reader, follower, tell)
    result = follower.game.result()
    tell(result)
    if not is_whole:
        stop.fail(_fault(reader, "the recording stops early"))
    return result


def _follow_to_the_end(reader: Reader, follower: Follower, tell: Listener) -> bool:
    """Tell each event before the result. False if the file ends before that."""
    while (line := reader.read()) is not None:
        event = follower.event_for(line)
        _check_same(line, event)
        if isinstance(event, Result):
            require(reader.read() is None, "the game has already ended")
            return True
        tell(event)
    return False


@contextmanager
def _naming_the_line(reader: Reader) -> Iterator[None]:
    try:
        yield
    except (RecordingError, SettingError, IllegalMoveError, RecursionError) as error:
        # RecursionError comes of a value nested too deeply to compare or to quote.
        raise _fault(reader, str(error)) from None


def _fault(reader: Reader, complaint: str) -> RecordingError:
    return RecordingError(f"line {reader.number}: {complaint[:LONGEST_COMPLAINT]}")


def _read_deal(header: JsonObject | None) -> Dealt:
    match header:
        case None:
            raise RecordingError("there is no game in this file")
        case {"format": int(version)} if version > NEWEST_FORMAT:
            raise RecordingError(f"format {version} needs a newer release")
        case {"settings": dict(), "hands": list(), "discarded": list()}:
            dealt = _dealt_from(header)
            _check_fair(dealt)
            _check_same(header, dealt)
            return dealt
    raise RecordingError("this is not a recording of Snap")


def _dealt_from(header: JsonObject) -> Dealt:
    are_lists = all(isinstance(hand, list) for hand in header["hands"])
    require(are_lists, "hands must be lists of cards")
    try:
        settings = settings_from_json(header["settings"])
    except (KeyError, TypeError):
        raise RecordingError("the settings are incomplete") from None
    are_filled_in = settings.seed is not None and settings.window_ms is not None
    require(are_filled_in, "the settings are incomplete")
    return Dealt(
        settings,
        hands=tuple(tuple(hand) for hand in header["hands"]),
        discarded=tuple(header["discarded"]),
        human=header.get("format") == HUMAN_FORMAT,
    )


def _check_fair(dealt: Dealt) -> None:
    """Check the deal, but not by its seed: Python may one day shuffle differently."""
    pack = dealt.settings.pack
    # As text, since a damaged file can hold anything in place of a card.
    cards = [str(card) for card in chain(*dealt.hands, dealt.discarded)]
    require(Counter(cards) == Counter(pack), "the cards do not make up the decks")

    seats = len(dealt.settings.players)
    equal_sizes = [len(pack) // seats] * seats
    sizes = [len(hand) for hand in dealt.hands]
    require(sizes == equal_sizes, "the cards are not dealt equally")


def _check_same(line: JsonObject, event: Event) -> None:
    for key, value in event_to_json(event).items():
        if key != "settings":  # those were checked as they were read
            expected = json.dumps(value)
            same = key in line and json.dumps(line[key]) == expected
            require(same, f'by the rules "{key}" must be {expected}')
