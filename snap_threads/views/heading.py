"""What is said of a game before its first card."""

from snap_threads.rules import odds
from snap_threads.rules.cards import MODES
from snap_threads.rules.events import Dealt
from snap_threads.rules.settings import Settings
from snap_threads.views import facts, text


def print_heading(dealt: Dealt) -> None:
    print(text.wrap(_game_line(dealt.settings)))
    print(text.wrap(_timing_line(dealt)))
    print()


def print_details(dealt: Dealt) -> None:
    """What a verbose narration adds to the heading."""
    settings = dealt.settings
    if not settings.max_cards:
        print("There is no card limit.")
    # A human has no range, so their misses cannot be forecast.
    if odds.match_rate(settings) and not dealt.human:
        missed = _share_of_races(odds.miss_rate(settings))
        print(f"Until a player is out, {missed} should be missed.")
    if settings.speed:
        speed = text.label(settings.speed)
        print(f"The clock runs at speed {speed}, where 1 is real time.")
    else:
        print("The clock runs in real time, and skips ahead while everyone waits.")
    print("The seed fixes the deal and the delays, but not what the threads do.")
    print()


def _share_of_races(share: float) -> str:
    if share == 0:
        return "no race"
    if share == 1:
        return "every race"
    return f"{text.percent(share, decimals=2)} of races"


def _game_line(settings: Settings) -> str:
    match = MODES[settings.match].meaning
    phrases = facts.of_deal(settings)
    if settings.max_cards:
        phrases.append(facts.card_limit(settings))
    return f"Snap on {match}, with {text.listed(phrases)}. Seed {settings.seed}."


def _timing_line(dealt: Dealt) -> str:
    players = dealt.settings.players
    computers = players[1:] if dealt.human else players
    all_share_one = not dealt.human and len(set(dealt.settings.ranges)) == 1
    reactions = facts.reactions(computers, all_share_one)
    window = text.label(dealt.settings.window_in_force_ms)
    return f"Reactions: {reactions}. Window: {window} ms."
