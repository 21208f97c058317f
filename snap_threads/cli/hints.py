"""Errors for words that a command cannot take, each with what was likely meant."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from snap_threads.cli.command import Command
from snap_threads.cli.flags import Flag
from snap_threads.errors import UsageError, quote

LEAST_LIKENESS = 0.75  # for difflib: a slip of a letter or two, and not another word
FLAGS_OF_ARGPARSE = ["--help", "--version"]
# What a word processor makes of --ideal. Digits after the dash are part of a range.
FLAG_WITH_LONG_DASH = re.compile(r"[\N{EN DASH}\N{EM DASH}]+(?P<name>[a-zA-Z-]+)")


def unknown_command(word: str, commands: Mapping[str, Command]) -> UsageError:
    known = [*commands, "help"]
    hint = _long_dash_hint(word, commands) or _spelling_hint(word, known)
    return UsageError(f"unknown command {quote(word)}; {hint}")


def unknown_flag(
    word: str, command: Command, commands: Mapping[str, Command]
) -> UsageError:
    flag, _, _ = word.partition("=")
    owners = [name for name, other in commands.items() if flag in _flag_names(other)]
    bare_word = flag.lstrip("-")
    if owners and command.name not in owners:
        hint = f"it goes with the command {' or '.join(owners)}"
        return UsageError(f"{command.name} has no {flag}; {hint}")
    if bare_word in commands:
        hint = f"{bare_word} is a command, so put it first and with no dashes"
    else:
        hint = _spelling_hint(flag, _long_names(command))
    return _unknown_argument(flag, hint)


def stray_word(
    word: str, command: Command, commands: Mapping[str, Command]
) -> UsageError:
    """One that is no flag, and that no flag took for its value."""
    if word in commands:
        hint = f"{word} is a command, so put it first"
    elif f"--{word}" in _long_names(command):
        hint = f"did you mean --{word}?"
    else:
        hint = _long_dash_hint(word, commands) or command.stray_hint
    return _unknown_argument(word, hint)


def repeated_flag(flag: Flag[Any], hints: Mapping[Flag[Any], str]) -> UsageError:
    hint = hints.get(flag, "keep the one that you mean")
    return UsageError(f"{flag.name} can be given only once; {hint}")


def _unknown_argument(word: str, hint: str) -> UsageError:
    return UsageError(f"unknown argument {quote(word)}; {hint}")


def _flag_names(command: Command) -> list[str]:
    return [name for flag in command.flags for name in flag.names]


def _long_names(command: Command) -> list[str]:
    names = [name for name in _flag_names(command) if name.startswith("--")]
    return [*names, *FLAGS_OF_ARGPARSE]


def _long_dash_hint(word: str, commands: Mapping[str, Command]) -> str | None:
    found = FLAG_WITH_LONG_DASH.match(word)
    if not found:
        return None
    flags = [name for command in commands.values() for name in _flag_names(command)]
    guess = _spelling_hint(found["name"], [*commands, *flags, *FLAGS_OF_ARGPARSE])
    return f"it begins with a long dash; {guess}"


def _spelling_hint(word: str, known: Iterable[str]) -> str:
    """Dashes are left out of the comparison, or all flags would look alike."""
    by_letters = {name.lstrip("-"): name for name in known}
    letters = word.lstrip("-").lower()
    closest = get_close_matches(letters, by_letters, cutoff=LEAST_LIKENESS)
    return f"did you mean {by_letters[closest[0]]}?" if closest else "see --help"
