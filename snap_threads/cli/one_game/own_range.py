"""What a human is told after a game: how quick they were, and what to try next."""

from statistics import median, mode, quantiles

from snap_threads.cli.shared import text
from snap_threads.cli.shared.flags import program_name
from snap_threads.human.game import HUMAN
from snap_threads.rules.events import Dealt, Event, FailedCall, Race, Result
from snap_threads.rules.limits import LONGEST_WAIT_MS
from snap_threads.rules.settings import Range, Settings

FEWEST_CALLS = 5  # to judge a range by
GUESS_MS = 150  # nobody compares two cards any sooner


class OwnRange:
    def __init__(self) -> None:
        self._human = False
        self._calls_ms: list[float] = []  # on a match, in time or late
        self._wrong_calls = 0

    def __call__(self, event: Event) -> None:
        match event:
            case Dealt():
                self._human = event.human
            case Race() if self._human and event.winner == HUMAN:
                self._calls_ms.append(event.called_ms or 0)
            case FailedCall(ruling="late"):
                self._calls_ms.append(event.called_ms)
            case FailedCall(ruling="wrong"):
                self._wrong_calls += 1
            case Result() if self._human:
                self._tell(event)

    def _tell(self, result: Result) -> None:
        calls, won = len(self._calls_ms), result.players[HUMAN].snaps
        on_a_match = f"{calls:,} on a match ({won:,} won, {calls - won:,} late)"
        print(f"\nYour calls: {on_a_match} and {self._wrong_calls:,} wrong.")
        times = [min(ms, LONGEST_WAIT_MS) for ms in self._calls_ms if ms >= GUESS_MS]
        if guesses := calls - len(times):
            print(
                f"Left out as guesses: {text.count(guesses, 'call')} under {GUESS_MS} ms."
            )
        if times:
            print(
                f"Your times: fastest {min(times):.0f} ms, median {median(times):.0f} ms."
            )
        if len(times) < FEWEST_CALLS:
            print(
                f"That is too few calls to tell your range, which takes {FEWEST_CALLS}."
            )
        else:
            # The 5th to the 95th percentile, as for the usual range.
            low, *_, high = quantiles(times, n=20, method="inclusive")
            _suggest(result.settings, Range(round(low), round(high)))


def _suggest(settings: Settings, own: Range) -> None:
    program, name = program_name(), settings.players[HUMAN].name
    if not (
        name.isalnum() and len(name) <= 20
    ):  # any other might not survive being pasted
        name = "You"
    print("For a rematch against someone as quick as you, run:")
    print(
        f"  {program} --human {name} --reaction {_typed(own)} --match {settings.match}"
    )

    rivals = settings.ranges[1:]
    if own.low >= min(rival.high for rival in rivals):
        return  # they could never win a race
    usual = mode(rivals)
    flags = f"--player {name}={_typed(own)} --reaction {_typed(usual)}"
    for number, rival in enumerate(
        (rival for rival in rivals if rival != usual), start=2
    ):
        flags += f" --player 'Player {number}={_typed(rival)}'"
    flags += f" --players {len(settings.players)}" if rivals[1:] else ""
    flags += f" --decks {settings.decks} --match {settings.match}"
    flags += f" --window {text.label(max(settings.window_ms, own.high))}"
    flags += f" --max-cards {settings.max_cards}" if settings.max_cards else ""
    print("To see what your range is worth over many games, run:")
    print(f"  {program} simulate {flags}")


def _typed(reaction_ms: Range) -> str:
    return "-".join(map(text.label, reaction_ms))
