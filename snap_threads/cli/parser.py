"""From the arguments to a command, and the values that its flags were given."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from snap_threads import __version__
from snap_threads.cli.commands import COMMAND_NAMES, load_command
from snap_threads.cli.shared.command import Command, program_name
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.unknown_words import stray_word, unknown_command, unknown_flag
from snap_threads.errors import UsageError

LONGEST_COMPLAINT = 100  # characters, as argparse quotes a value of any length


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:LONGEST_COMPLAINT]} (see --help)")


def parse(arguments: Sequence[str]) -> tuple[Command, Given]:
    match arguments:
        case [name, *options] if name in COMMAND_NAMES:
            command = load_command(name)
            return command, _read_flags(command, options)
        case ["help"]:
            return parse(["--help"])
        case ["help", topic, *_]:
            return parse([topic, "--help"])
        case [word, *_] if not word.startswith("-"):
            raise unknown_command(word)
    return parse(["play", *arguments])


def _read_flags(command: Command, options: Sequence[str]) -> Given:
    parser = _parser_for(command)
    typed, unknown = parser.parse_known_intermixed_args(_join_negatives(options))
    unknown_flags = [word for word in unknown if word.startswith("-")]
    if unknown_flags:
        raise unknown_flag(unknown_flags[0], command)

    values = {}
    for flag in command.flags:
        if texts := getattr(typed, flag.key):
            values[flag] = [flag.read(_restore_double_dash(text)) for text in texts]
    given = Given(values, options)
    if unknown:  # only now, as a bad value before it is more likely the real slip
        raise stray_word(unknown[0], command, given)
    return given


def _restore_double_dash(value: str | list[str]) -> str:
    """Before Python 3.13, argparse turns the value in --decks=-- into an empty list."""
    return value if isinstance(value, str) else "--"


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


def _join_negatives(options: Sequence[str]) -> list[str]:
    """Before Python 3.14, argparse takes a value such as -5-10 for an unknown flag."""
    joined: list[str] = []
    for word in options:
        follows_flag = joined and re.fullmatch(r"--[a-z-]+", joined[-1])
        is_negative = re.match(r"-\.?\d", word)
        if follows_flag and is_negative:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
