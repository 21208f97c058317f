"""The commands that a human might run next, now that their range is known."""

import shlex
from statistics import mode

from snap_threads.cli.shared import text
from snap_threads.cli.shared.command import program_name
from snap_threads.cli.shared.text import typed_range
from snap_threads.human.game import HUMAN
from snap_threads.rules.settings import Range, Settings

LONGEST_PASTED_NAME = 20


def suggest_commands(settings: Settings, own: Range) -> None:
    print("For a rematch against someone as quick as you, run:")
    _print_command(rematch_arguments(settings, own))

    rivals = settings.ranges[1:]
    could_win_a_race = all(own.low < rival.high for rival in rivals)
    if could_win_a_race:
        print("To see what your range is worth over many games, run:")
        _print_command(simulate_arguments(settings, own))


def rematch_arguments(settings: Settings, own: Range) -> list[str]:
    arguments = ["--human", _name(settings)]
    arguments += ["--reaction", typed_range(own)]
    arguments += ["--match", settings.match]
    return arguments


def simulate_arguments(settings: Settings, own: Range) -> list[str]:
    window_ms = max(settings.window_ms, own.high)  # so that they can beat it
    arguments = ["simulate"]
    arguments += ["--player", f"{_name(settings)}={typed_range(own)}"]
    arguments += _rivals_arguments(settings.ranges[1:])
    arguments += ["--decks", str(settings.decks)]
    arguments += ["--match", settings.match]
    arguments += ["--window", text.label(window_ms)]
    if settings.max_cards:
        arguments += ["--max-cards", str(settings.max_cards)]
    return arguments


def _rivals_arguments(rivals: list[Range]) -> list[str]:
    """Only those who differ from the commonest range are given one by one."""
    commonest = mode(rivals)
    arguments = ["--reaction", typed_range(commonest)]
    unusual = [rival for rival in rivals if rival != commonest]
    for number, rival in enumerate(unusual, start=2):
        arguments += ["--player", f"Player {number}={typed_range(rival)}"]
    if len(rivals) > 1:
        arguments += ["--players", str(1 + len(rivals))]
    return arguments


def _name(settings: Settings) -> str:
    """The human's, if it is one short word. Any other might not survive pasting."""
    name = settings.players[HUMAN].name
    return name if name.isalnum() and len(name) <= LONGEST_PASTED_NAME else "You"


def _print_command(arguments: list[str]) -> None:
    print(f"  {program_name()} {shlex.join(arguments)}")
