"""Settings in words, for games and batches alike."""

from collections import defaultdict
from collections.abc import Sequence

from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import Player, Settings
from snap_threads.views import text


def of_deal(settings: Settings) -> list[str]:
    players = text.count(len(settings.players), "player")
    return [players, text.count(settings.decks, "deck")]


def of_game(settings: Settings) -> list[str]:
    matching = f"matching on {MODES[settings.match].meaning}"
    return [*of_deal(settings), matching, card_limit(settings)]


def card_limit(settings: Settings) -> str:
    if settings.max_cards is None:
        return "no card limit"
    return f"a limit of {text.count(settings.max_cards, 'card')} each"


def of_timing(settings: Settings, ideal: bool) -> list[str]:
    phrases = ["perfect timing" if ideal else "real threads"]
    if settings.speed:
        phrases.append(f"speed {text.label(settings.speed)} between skips")
    phrases.append(f"a window of {text.label(settings.window_in_force_ms)} ms")
    phrases.append(f"seed {settings.seed}")
    return phrases


def reactions(players: Sequence[Player], all_share_one: bool) -> str:
    """Players who share a range are told together, so that 200 of them fit a line.

    These may be only some of the players, so the caller says if all have one range.
    """
    if all_share_one:
        return f"{text.label(players[0].reaction_ms)} for everyone"
    names_by_range = defaultdict(list)
    for player in players:
        names_by_range[text.label(player.reaction_ms)].append(player.name)
    return "; ".join(
        f"{reaction} for {text.names(names)}"
        for reaction, names in names_by_range.items()
    )
