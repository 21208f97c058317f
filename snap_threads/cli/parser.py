"""From the arguments to a command, and the values that its flags were given.

argparse only sorts the words by flag. Each flag's own reader then reads them.
"""

import argparse
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NoReturn

from snap_threads.cli import hints
from snap_threads.cli.command import Command, Program, program_name
from snap_threads.cli.flags import Flag, Group, Options
from snap_threads.errors import UsageError
from snap_threads.version import __version__

LONGEST_COMPLAINT = 100  # characters, as argparse quotes a value of any length


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:LONGEST_COMPLAINT]} (see --help)")

    def _print_message(self, message: str, file: Any = None) -> None:
        """Print the help or the version. Unlike argparse, let a failure be seen."""
        print(message, end="", file=file)


def parse(arguments: Sequence[str], program: Program) -> tuple[Command, Options]:
    match arguments:
        case [name, *words] if name in program.commands:
            command = program.commands[name]
        case ["help"]:
            return parse(["--help"], program)
        case ["help", topic, *_]:
            return parse([topic, "--help"], program)
        case [word, *_] if _is_bare(word):
            raise hints.unknown_command(word, program.commands)
        case _:
            command, words = program.default_command, list(arguments)
    return command, _read_flags(words, command, program)


def _read_flags(words: Sequence[str], command: Command, program: Program) -> Options:
    leading_words = list(takewhile(_is_bare, words)) if command.leading else []
    later_words = words[len(leading_words) :]
    typed, unknown = _parser_for(command).parse_known_args(later_words)
    stray_words = [word for word in unknown if _is_bare(word)]
    unknown_flags = [word for word in unknown if not _is_bare(word)]
    if unknown_flags:
        raise hints.unknown_flag(unknown_flags[0], command, program.commands)

    values = {}
    if command.leading and leading_words:
        values[command.leading] = _read_values(command.leading, leading_words)
    for flag in command.flags:
        uses = getattr(typed, flag.key) or []
        if len(uses) > 1 and not flag.repeatable:
            raise hints.repeated_flag(flag, program.repeat_hints)
        if uses:
            values[flag] = _read_values(flag, uses)
    if stray_words:  # only now, as a bad value before it is more likely the real slip
        raise hints.stray_word(stray_words[0], command, program.commands)
    return Options(values)


def _read_values(flag: Flag[Any], uses: Sequence[str | list[str]]) -> list[Any]:
    """Each use of a flag comes with one word or, as for --vary, a list of them."""
    words = []
    for use in uses:
        if isinstance(use, str):
            words.append(use)
        else:
            # Before Python 3.13, argparse makes an empty list of the -- in --decks=--.
            words += use or ["--"]
    return [flag.read(word) for word in words]


def _is_bare(word: str) -> bool:
    return not word.startswith("-")


def _parser_for(command: Command) -> _Parser:
    parser = _Parser(
        prog=program_name(),
        usage=command.usage,
        description=command.description,
        epilog=command.examples,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break when a flag is added
    )
    version = f"snap-threads {__version__}"
    parser.add_argument("--version", action="version", version=version)
    for group in command.groups:
        _add_group(parser, group)
    return parser


def _add_group(parser: _Parser, group: Group) -> None:
    section = parser.add_argument_group(group.title)
    if group.exclusive:
        section = section.add_mutually_exclusive_group()
    for flag in group.flags:
        section.add_argument(*flag.names, **flag.for_argparse)
