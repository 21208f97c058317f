"""After a game with a human: their calls, and the commands that they might run next."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager

from snap_threads.cli.command import program_name
from snap_threads.cli.game_flags import SEED, SETTING_OF, SPEED, WINDOW
from snap_threads.cli.readers import read_lone_name, typed_range, typed_time
from snap_threads.errors import SettingError
from snap_threads.extras.human.game import HUMAN
from snap_threads.extras.human.own_range import Calls
from snap_threads.extras.human.report import print_calls
from snap_threads.rules.events import Listener, Result, together
from snap_threads.rules.settings import Range, Settings
from snap_threads.stopping import Stop
from snap_threads.views import text
from snap_threads.views.view import View


class WithHumanReport(View):
    """A view that goes on to report a human's calls, if the game had one."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._calls = Calls()

    @contextmanager
    def open(self, stop: Stop) -> Iterator[Listener]:
        with self._view.open(stop) as tell:
            yield together(tell, self._calls)

    def announce(self, result: Result) -> None:
        self._view.announce(result)
        if self._calls.has_human:
            print_calls(self._calls, won=result.players[HUMAN].snaps)
            if own_range := self._calls.own_range():
                _suggest_commands(result.settings, own_range)


def _suggest_commands(settings: Settings, own: Range) -> None:
    print("For a rematch against someone as quick as you, run:")
    _print_command(rematch_arguments(settings, own))

    rivals = settings.ranges[1:]
    human_could_beat_them_all = all(own.low < rival.high for rival in rivals)
    if human_could_beat_them_all:  # or else the batch would show no wins
        print("To see what your range is worth over many games, run:")
        _print_command(simulate_arguments(settings, own))


def rematch_arguments(settings: Settings, own: Range) -> list[str]:
    """The first rival takes the human's range, and any others keep theirs."""
    human, *rivals = _names(settings)
    _human, _first_rival, *other_ranges = settings.ranges
    ranges = [own, *other_ranges]
    players = _player_flags(rivals, ranges)
    rules = _rule_flags(settings)
    return ["--human", human, *players, *rules, *_window_flag(settings, own)]


def simulate_arguments(settings: Settings, own: Range) -> list[str]:
    players = _player_flags(_names(settings), [own, *settings.ranges[1:]])
    return ["simulate", *players, *_rule_flags(settings), *_window_flag(settings, own)]


def _window_flag(settings: Settings, own: Range) -> list[str]:
    """The game's window, or a longer one if the human needs it to call in time."""
    window_ms = max(settings.window_in_force_ms, own.high)
    return ["--window", typed_time(window_ms)]


def _player_flags(names: list[str], ranges: list[Range]) -> list[str]:
    words = []
    for name, reaction in zip(names, ranges, strict=True):
        words += ["--player", f"{name}={typed_range(reaction)}"]
    return words


def _rule_flags(settings: Settings) -> list[str]:
    """For every setting but those of time and chance."""
    words = []
    for flag, setting in SETTING_OF.items():
        if flag not in (WINDOW, SPEED, SEED):
            words += [flag.name, text.label(getattr(settings, setting))]
    return words


def _names(settings: Settings) -> list[str]:
    """A recording may hold any names. Unless all can be typed, seats are numbered."""
    names = [player.name for player in settings.players]
    if all(map(_can_be_typed, names)):
        return names
    return [f"Player {number}" for number in range(1, len(names) + 1)]


def _can_be_typed(name: str) -> bool:
    try:
        read_lone_name(name)
    except SettingError:
        return False
    return name.isprintable() and not name.startswith("-")


def _print_command(arguments: list[str]) -> None:
    print(f"  {program_name()} {shlex.join(arguments)}")
