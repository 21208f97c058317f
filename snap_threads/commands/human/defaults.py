"""The settings of a game with a human. docs/human.md gives the reasons for them."""

import math
from dataclasses import replace

from snap_threads.cli.flags import Options
from snap_threads.cli.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYER,
    REACTION,
    WINDOW,
    settings_from,
)
from snap_threads.cli.readers import NamedSeat
from snap_threads.extras.human.game import AFTER_RACE_MS
from snap_threads.rules import odds
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Player, Range, Settings
from snap_threads.threads.clock import REAL_TIME

RIVALS_REACTION = Range(600, 1_100)  # comparing two cards is slower than the usual task
WINDOW_MARGIN_MS = 100  # past the longest delay, so that every rival can beat it
SHORTEST_WINDOW_MS = 1_200  # as for the usual rivals; quicker ones do not hurry cards
GAME_MS = 125_000  # about two minutes, and a round 40 cards each in the default game


def settings_for(name: str, options: Options) -> Settings:
    human_first = [NamedSeat(name), *options.all(PLAYER)]
    options = options.with_value(PLAYER, *human_first)
    options = options.with_default(DECKS, 2)
    options = options.with_default(MATCH, "suit")
    options = options.with_default(REACTION, RIVALS_REACTION)
    # Each of these follows from the settings so far.
    options = options.with_default(WINDOW, _window_ms(settings_from(options)))
    options = options.with_default(MAX_CARDS, _max_cards(settings_from(options)))

    settings = settings_from(options)
    # Nothing is drawn from this range. It only says that a call may come at any time.
    human = Player(name, Range(0, settings.window_in_force_ms))
    rivals = settings.players[1:]
    return replace(settings, players=[human, *rivals], speed=REAL_TIME)


def _window_ms(settings: Settings) -> float:
    rivals = settings.ranges[1:]
    past_the_slowest = max(rival.high for rival in rivals) + WINDOW_MARGIN_MS
    return min(max(past_the_slowest, SHORTEST_WINDOW_MS), LONGEST_WAIT_MS)


def _max_cards(settings: Settings) -> int:
    players = len(settings.players)
    # More players show more stacks, but each race clears some. Fitted to ideal games.
    crowd_factor = math.sqrt(math.log2(players))
    races_per_turn = odds.match_rate(settings) * crowd_factor
    turn_ms = settings.window_in_force_ms + AFTER_RACE_MS * races_per_turn
    turns = GAME_MS / turn_ms
    return max(1, round(turns / players))
