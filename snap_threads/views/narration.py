"""A game told in plain lines, from its settings to its last card."""

from snap_threads.rules import odds
from snap_threads.rules.cards import MODES
from snap_threads.rules.events import Dealt, Event, FailedCall, Out, Placed, Race
from snap_threads.rules.settings import Settings
from snap_threads.views import facts, text
from snap_threads.views.commentary import Commentary, about_call

INDENT = "  "


class Narration:
    def __init__(self, verbose: bool) -> None:
        self._verbose = verbose
        self._names: list[str] = []
        self._window_ms = 0.0
        self._race_ended_ms = 0.0  # the latest race, for a late call to be told against

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._begin(event)
            case Placed(turn, seat, card) if self._verbose:
                places = text.does(self._names[seat], "places", "place")
                _say(f"Turn {turn}: {places} {card}.")
            case Race():
                self._tell_race(event)
            case FailedCall(turn, seat):
                call = about_call(event, self._names[seat], self._race_ended_ms)
                _say(f"Turn {turn}: {call}")
            case Out(turn, seat):
                player_is = text.does(self._names[seat], "is", "are")
                _say(f"Turn {turn}: {player_is} out of cards.")

    def _begin(self, dealt: Dealt) -> None:
        settings = dealt.settings
        self._names = [text.printable(player.name) for player in settings.players]
        self._window_ms = settings.window_in_force_ms
        if self._verbose:
            _print_details(dealt)

    def _tell_race(self, race: Race) -> None:
        commentary = Commentary(race, self._names, self._window_ms)
        self._race_ended_ms = commentary.end_ms
        outcome, *remarks = commentary.lines()
        if self._verbose:
            remarks += commentary.details()
        _say(f"Turn {race.turn}: {outcome}")
        for remark in remarks:
            _say(INDENT + remark)


def introduce(event: Event) -> None:
    if isinstance(event, Dealt):
        print(text.wrap(_game_line(event.settings)))
        print(text.wrap(_timing_line(event)))
        print()


def _print_details(dealt: Dealt) -> None:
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


def _say(line: str) -> None:
    print(text.wrap(line, INDENT))
