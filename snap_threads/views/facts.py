"""Settings and totals in words, for games and batches alike."""

from collections import defaultdict
from collections.abc import Sequence

from snap_threads.intervals import wilson_interval
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import Player, Settings
from snap_threads.views import text

MANY_UPSETS = 0.05  # of races
FEWEST_UPSETS = 5  # any fewer are better told by their count than as a share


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
        phrases.append(f"speed {text.label(settings.speed)}")
    phrases.append(f"a {text.label(settings.window_in_force_ms)} ms window")
    phrases.append(f"seed {settings.seed}")
    return phrases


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


def contention(upsets: int, races: int) -> str | None:
    """A sentence for a report, if the threads had much say."""
    if not are_many_upsets(upsets, races):
        return None
    share = text.percent(upsets / races, decimals=0)
    return f"The threads, and not the delays, decided {share} of races."


def are_many_upsets(upsets: int, races: int) -> bool:
    at_least, _ = wilson_interval(upsets, races)
    return upsets >= FEWEST_UPSETS and at_least > MANY_UPSETS
