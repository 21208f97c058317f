"""An argument parser that gives frozen options, and whose every complaint is one line."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NoReturn, Self, TypeVar

from snap_threads import __version__
from snap_threads.cli.program import program_name
from snap_threads.errors import SettingError, UsageError, quote


@dataclass(frozen=True)
class Option:
    """A flag that takes a value. An answer to a question is read by the same object."""

    flag: str
    metavar: str
    reader: Callable[[str], object]
    example: str
    help: str
    action: str = "store"

    @property
    def field(self) -> str:
        return self.flag.removeprefix("--").replace("-", "_")

    def read(self, text: str) -> object:
        try:
            return self.reader(text.strip())
        except SettingError as error:
            raise UsageError(
                f"bad {self.flag} {quote(text.strip())}: {error.reason} (such as {self.example})"
            ) from None

    def add_with(self, add_argument: Callable[..., object], **more: object) -> None:
        add_argument(
            self.flag,
            metavar=self.metavar,
            type=self.read,
            action=self.action,
            help=self.help,
            **more,
        )


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a command was asked to do. Each command adds a field, with a default, for each flag."""

    given: frozenset[str] = frozenset()  # the fields that the user chose

    def has(self, option: Option) -> bool:
        return option.field in self.given

    def with_value(self, option: Option, text: str) -> Self:
        """As if that had been typed after the option's flag."""
        return replace(self, given=self.given | {option.field}, **{option.field: option.read(text)})

    def with_default(self, option: Option, text: str) -> Self:
        return self if self.has(option) else self.with_value(option, text)


OptionsT = TypeVar("OptionsT", bound=Options)


class Parser(argparse.ArgumentParser):
    def __init__(self, usage: str, description: str, examples: str) -> None:
        super().__init__(
            prog=program_name(),
            usage=f"%(prog)s {usage}",
            description=description,
            epilog=examples,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            argument_default=argparse.SUPPRESS,  # the defaults are those of the Options
            allow_abbrev=False,  # an abbreviation would break when a flag is added
        )
        self.add_argument("--version", action="version", version=f"snap-threads {__version__}")

    def read(self, arguments: Sequence[str], kind: type[OptionsT]) -> OptionsT:
        known, unknown = self.parse_known_intermixed_args(_join_negative_values(arguments))
        if unknown:
            flags = re.findall(r"--[a-z-]+", self.format_help())
            raise unknown_word("argument", unknown[0].partition("=")[0], flags)
        given = vars(known)
        frozen = {name: tuple(v) if isinstance(v, list) else v for name, v in given.items()}
        return kind(given=frozenset(given), **frozen)

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message:.100} (see --help)")


def unknown_word(kind: str, word: str, known: Iterable[str]) -> UsageError:
    close = get_close_matches(word.lower(), list(known), n=1)
    hint = f"did you mean {close[0]}?" if close else "see --help"
    return UsageError(f"unknown {kind} {quote(word)}; {hint}")


def _join_negative_values(arguments: Sequence[str]) -> list[str]:
    """Before Python 3.14, argparse takes a value such as -5-10 for an unknown flag."""
    joined: list[str] = []
    for word in arguments:
        if joined and re.fullmatch(r"--[a-z-]+", joined[-1]) and re.match(r"-\.?\d", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined
