"""Each setting in words, by its flag. Every heading is made of these."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from snap_threads.cli.shared import text
from snap_threads.cli.shared.flags import Flag
from snap_threads.cli.shared.game_flags import (
    DECKS,
    MATCH,
    MAX_CARDS,
    PLAYERS,
    SEED,
    SPEED,
    WINDOW,
)
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import Player, Settings

Facts = dict[Flag[Any], str]


def of_deal(settings: Settings) -> Facts:
    return {
        PLAYERS: text.count(len(settings.players), "player"),
        DECKS: text.count(settings.decks, "deck"),
    }


def of_rules(settings: Settings) -> Facts:
    limit = settings.max_cards
    at_most = f"at most {text.count(limit, 'card')} each" if limit else "no card limit"
    return {
        MATCH: f"matching on {MODES[settings.match].meaning}",
        MAX_CARDS: at_most,
    }


def of_timing(settings: Settings) -> Facts:
    """An automatic speed is left out."""
    facts: Facts = {}
    if settings.speed:
        facts[SPEED] = f"speed {text.label(settings.speed)}"
    facts[WINDOW] = f"a {text.label(settings.window_ms)} ms window"
    facts[SEED] = f"seed {settings.seed}"
    return facts


def reactions(players: Sequence[Player], seats: int) -> str:
    """Players who share a range are told together, so that 200 of them fit a line."""
    names_by_range = defaultdict(list)
    for player in players:
        names_by_range[text.label(player.reaction_ms)].append(player.name)
    phrases = []
    for reaction, names in names_by_range.items():
        who = "everyone" if len(names) == seats else text.names(names)
        phrases.append(f"{reaction} for {who}")
    return "; ".join(phrases)
