"""Declaring flags, and reading them from the arguments. `given[FLAG]` has its reader's type."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, Generic, NoReturn, TypeVar

from snap_threads import __version__
from snap_threads.cli.shared.text import label
from snap_threads.errors import SettingError, UsageError, quote

T = TypeVar("T")
Default = TypeVar("Default")


@dataclass(frozen=True, eq=False)
class Flag(Generic[T]):
    name: str
    reader: Callable[[str], T]  # may raise SettingError
    default: T
    for_argparse: dict[str, Any]

    def read(self, text: str) -> T:
        try:
            return self.reader(text)
        except SettingError as error:
            raise UsageError(
                f"bad {self.name} {quote(text.strip())}: {error.reason}"
            ) from None


@dataclass
class Group:
    """The flags under one heading of --help."""

    title: str
    exclusive: bool = False
    flags: list[Flag[Any]] = field(default_factory=list)

    def add(
        self,
        usage: str,
        reader: Callable[[str], T],
        default: Default,
        **for_argparse: Any,
    ) -> Flag[T | Default]:
        """A flag that takes a value. Its help may name the default as {default}."""
        name, _, metavar = usage.partition(" ")
        for_argparse = {"action": "append", "metavar": metavar or name, **for_argparse}
        self.flags.append(Flag(name, reader, default, for_argparse))
        return self.flags[-1]

    def add_switch(self, *names: str, help: str) -> Flag[bool]:
        for_argparse = {"action": "append_const", "const": "on", "help": help}
        self.flags.append(Flag("/".join(names), bool, False, for_argparse))
        return self.flags[-1]


@dataclass(frozen=True)
class Given:
    """Every value that each flag was given. `flag in given` says whether it was at all."""

    values: dict[Flag[Any], list[Any]]

    def __contains__(self, flag: Flag[Any]) -> bool:
        return flag in self.values

    def __getitem__(self, flag: Flag[T]) -> T:
        return self.all(flag)[-1] if flag in self else flag.default

    def all(self, flag: Flag[T]) -> list[T]:
        return self.values.get(flag, [])

    def with_value(self, flag: Flag[T], *values: T) -> "Given":
        return Given({**self.values, flag: list(values)})

    def with_default(self, flag: Flag[T], value: T) -> "Given":
        return self if flag in self else self.with_value(flag, value)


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
    parser._negative_number_matcher = re.compile(
        r"-\.?\d"
    )  # as from 3.14: -5-10 is no flag
    parser.add_argument(
        "--version", action="version", version=f"snap-threads {__version__}"
    )
    flags = {}
    for group in groups:
        heading = parser.add_argument_group(group.title)
        add = (
            heading.add_mutually_exclusive_group() if group.exclusive else heading
        ).add_argument
        for flag in group.flags:
            action = add(*flag.name.split("/"), **flag.for_argparse)
            action.help = str(action.help).format(default=label(flag.default))
            flags[action.dest] = flag

    known, unknown = parser.parse_known_intermixed_args(arguments)
    if unknown:
        names = re.findall(r"--[a-z-]+", parser.format_help())
        raise unknown_word("argument", unknown[0].partition("=")[0], names)
    typed = {flags[dest]: texts for dest, texts in vars(known).items() if texts}
    return Given({flag: list(map(flag.read, texts)) for flag, texts in typed.items()})


def program_name() -> str:
    return (
        "python -m snap_threads"
        if sys.argv[0].endswith("__main__.py")
        else "snap-threads"
    )


def unknown_word(kind: str, word: str, known: Iterable[str]) -> UsageError:
    close = get_close_matches(word.lower(), list(known), n=1)
    hint = f"did you mean {close[0]}?" if close else "see --help"
    return UsageError(f"unknown {kind} {quote(word)}; {hint}")
