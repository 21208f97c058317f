"""The settings of a game with a human. docs/human.md gives the reasons for them."""

from dataclasses import replace

from snap_threads import forecast
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    REACTION,
    WINDOW,
    settings_from,
)
from snap_threads.cli.shared.readers import NamedSeat
from snap_threads.human.threads import AFTER_RACE_MS
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Player, Range, Settings
from snap_threads.threads.speed import REAL_TIME

RIVALS_REACTION = Range(600, 1_100)  # comparing two cards is slower than the usual task
WINDOW_MARGIN_MS = 100  # past the longest delay, so that every rival can beat it
SHORTEST_WINDOW_MS = 1_200  # what those two make: quicker rivals do not hurry the cards
GAME_MS = 125_000  # about two minutes, and a round 40 cards each in the default game


def settings_for(name: str, given: Given) -> Settings:
    given = given.with_value(PLAYER, NamedSeat(name), *given.all(PLAYER))
    given = given.with_default(DECKS, 2)
    given = given.with_default(MATCH, "suit")
    given = given.with_default(REACTION, RIVALS_REACTION)
    # Each of these follows from the settings so far.
    given = given.with_default(WINDOW, _window_ms(settings_from(given)))
    given = given.with_default(MAX_CARDS, _max_cards(settings_from(given)))

    settings = settings_from(given)
    # Nothing is drawn from this range. It only says that a call may come at any time.
    human = Player(name, Range(0, settings.window_ms))
    rivals = settings.players[1:]
    return replace(settings, players=[human, *rivals], speed=REAL_TIME)


def _window_ms(settings: Settings) -> float:
    rivals = settings.ranges[1:]
    past_the_slowest = max(rival.high for rival in rivals) + WINDOW_MARGIN_MS
    return min(max(past_the_slowest, SHORTEST_WINDOW_MS), LONGEST_WAIT_MS)


def _max_cards(settings: Settings) -> int:
    turn_ms = settings.window_ms + AFTER_RACE_MS * forecast.races_per_turn(settings)
    turns = GAME_MS / turn_ms
    cards_each = round(turns / len(settings.players))
    return max(1, cards_each)
