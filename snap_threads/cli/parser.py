"""From the arguments to a command, and the values that its flags were given."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from snap_threads import __version__
from snap_threads.cli import hints
from snap_threads.cli.command import Command, program_name
from snap_threads.cli.commands import play, replay, simulate, sweep
from snap_threads.cli.flags import Group, Options
from snap_threads.errors import UsageError

COMMANDS = {
    "play": play.COMMAND,
    "replay": replay.COMMAND,
    "simulate": simulate.COMMAND,
    "sweep": sweep.COMMAND,
}
LONGEST_COMPLAINT = 100  # characters, as argparse quotes a value of any length


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:LONGEST_COMPLAINT]} (see --help)")


def parse(arguments: Sequence[str]) -> tuple[Command, Options]:
    match arguments:
        case [name, *words] if name in COMMANDS:
            return COMMANDS[name], _read_flags(COMMANDS[name], words)
        case ["help"]:
            return parse(["--help"])
        case ["help", topic, *_]:
            return parse([topic, "--help"])
        case [word, *_] if not word.startswith("-"):
            raise hints.unknown_command(word, COMMANDS)
    return parse(["play", *arguments])


def _read_flags(command: Command, words: Sequence[str]) -> Options:
    parser = _parser_for(command)
    typed, unknown = parser.parse_known_intermixed_args(_join_negatives(words))
    unknown_flags = [word for word in unknown if word.startswith("-")]
    if unknown_flags:
        raise hints.unknown_flag(unknown_flags[0], command, COMMANDS)

    values = {}
    for flag in command.flags:
        if texts := getattr(typed, flag.key):
            values[flag] = [flag.read(_restore_double_dash(text)) for text in texts]
            if len(texts) > 1 and not flag.repeatable:
                raise hints.repeated_flag(flag)
    options = Options(values, words)
    if unknown:  # only now, as a bad value before it is more likely the real slip
        raise hints.stray_word(unknown[0], command, options)
    return options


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


def _join_negatives(words: Sequence[str]) -> list[str]:
    """Before Python 3.14, argparse takes a value such as -5-10 for an unknown flag."""
    joined: list[str] = []
    for word in words:
        follows_flag = joined and re.fullmatch(r"--[a-z-]+", joined[-1])
        is_negative = re.match(r"-\.?\d", word)
        if follows_flag and is_negative:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
