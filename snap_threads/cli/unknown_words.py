"""Errors for words that the command does not know, with what may have been meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from snap_threads.cli.commands import COMMAND_NAMES, load_command
from snap_threads.cli.shared.command import Command
from snap_threads.cli.shared.flags import Given
from snap_threads.cli.shared.game_flags import PLAYER, REACTION
from snap_threads.errors import UsageError, quote


def unknown_command(word: str) -> UsageError:
    hint = _near_miss(word, [*COMMAND_NAMES, "help"])
    return UsageError(f"unknown command {quote(word)}; {hint}")


def unknown_flag(word: str, command: Command) -> UsageError:
    flag, _, _ = word.partition("=")
    owners = [name for name in COMMAND_NAMES if flag in _flag_names(load_command(name))]
    if owners and command.name not in owners:
        hint = f"it goes with the command {' or '.join(owners)}"
        return UsageError(f"{command.name} has no {flag}; {hint}")
    return _unknown_argument(flag, _near_miss(flag, _long_names(command)))


def stray_word(word: str, command: Command, given: Given) -> UsageError:
    """One that is no flag, and that no flag took for its value."""
    if word in given.words_after(PLAYER):
        hint = "give each player a flag, as in --player Ada=250-400 --player Bob"
    elif word in given.words_after(REACTION):
        hint = "give the range as one word, as in --reaction 250-400"
    else:
        hint = _near_miss(word, _long_names(command))
    return _unknown_argument(word, hint)


def _unknown_argument(word: str, hint: str) -> UsageError:
    return UsageError(f"unknown argument {quote(word)}; {hint}")


def _flag_names(command: Command) -> list[str]:
    return [name for flag in command.flags for name in flag.names]


def _long_names(command: Command) -> list[str]:
    names = [name for name in _flag_names(command) if name.startswith("--")]
    return [*names, "--help", "--version"]


def _near_miss(word: str, known: Iterable[str]) -> str:
    closest = get_close_matches(word.lower(), known)
    return f"did you mean {closest[0]}?" if closest else "see --help"
