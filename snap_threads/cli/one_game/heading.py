"""What is said of a game before its first card."""

from snap_threads import forecast
from snap_threads.cli.shared import facts, text
from snap_threads.rules.cards import MODES
from snap_threads.rules.events import Dealt, Event
from snap_threads.rules.settings import Settings
from snap_threads.threads.speed import speed_of


def introduce(event: Event) -> None:
    if isinstance(event, Dealt):
        print(text.wrap(_game_line(event.settings)))
        print(text.wrap(_timing_line(event)))
        print()


def print_details(dealt: Dealt) -> None:
    """What --verbose adds."""
    settings = dealt.settings
    if settings.max_cards:
        print(f"The limit is {text.count(settings.max_cards, 'card')} each.")
    else:
        print("There is no card limit.")
    if not dealt.human:  # who has no range to forecast from
        missed = text.percent(forecast.miss_rate(settings), decimals=2)
        print(f"About {missed} of races should be missed.")
    speed = text.label(speed_of(settings))
    print(f"The clock runs at speed {speed}, where 1 is real time.")
    print("The seed fixes the deal and the delays; threads can still change the game.")
    print()


def _game_line(settings: Settings) -> str:
    match = MODES[settings.match].meaning
    deal = text.listed(facts.of_deal(settings).values())
    return f"Snap on {match}, with {deal}. Seed {settings.seed}."


def _timing_line(dealt: Dealt) -> str:
    players = dealt.settings.players
    computers = players[1:] if dealt.human else players
    reactions = facts.reactions(computers, seats=len(players))
    window = text.label(dealt.settings.window_ms)
    return f"Reactions: {reactions}. Window: {window} ms."
