"""From a command's arguments to the values of its flags. Every complaint is one line."""

import argparse
import re
import sys
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NoReturn

from snap_threads import __version__
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.cli.shared.text import label
from snap_threads.errors import UsageError, quote


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message:.100} (see --help)")


def parse(arguments: Sequence[str], groups: list[Group], about: str) -> Given:
    """`about` is for --help: the usage, a description and examples, parted by empty lines."""
    usage, description, examples = about.split("\n\n", 2)
    parser = _Parser(
        prog=program_name(),
        usage=usage,
        description=description,
        epilog=examples,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break when a flag is added
    )
    parser._negative_number_matcher = re.compile(r"-\.?\d")  # as from 3.14: -5-10 is no flag
    parser.add_argument("--version", action="version", version=f"snap-threads {__version__}")
    flags = {}
    for group in groups:
        heading = parser.add_argument_group(group.title)
        add = (heading.add_mutually_exclusive_group() if group.exclusive else heading).add_argument
        for flag in group.flags:
            action = add(*flag.names, **flag.for_argparse)
            action.help = str(action.help).format(default=label(flag.default))
            flags[action.dest] = flag

    known, unknown = parser.parse_known_intermixed_args(arguments)
    if unknown:
        names = re.findall(r"--[a-z-]+", parser.format_help())
        raise unknown_word("argument", unknown[0].partition("=")[0], names)
    typed = {flags[dest]: texts for dest, texts in vars(known).items() if texts}
    return Given({flag: list(map(flag.read, texts)) for flag, texts in typed.items()})


def program_name() -> str:
    return "python -m snap_threads" if sys.argv[0].endswith("__main__.py") else "snap-threads"


def unknown_word(kind: str, word: str, known: Iterable[str]) -> UsageError:
    close = get_close_matches(word.lower(), list(known), n=1)
    hint = f"did you mean {close[0]}?" if close else "see --help"
    return UsageError(f"unknown {kind} {quote(word)}; {hint}")
