"""Declaring flags. `options[FLAG]` then has the type that the flag's reader returns."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from snap_threads.errors import SettingError, UsageError, quote

T = TypeVar("T")
Default = TypeVar("Default")


@dataclass(frozen=True, eq=False)
class Flag(Generic[T]):
    names: tuple[str, ...]  # the long one last
    reader: Callable[[str], T]  # may raise SettingError
    default: T
    repeatable: bool = False  # it may be given more than once
    for_argparse: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """As an error gives it: `--decks`, or `-q/--quiet`."""
        return "/".join(self.names)

    @property
    def word(self) -> str:
        """As --vary takes it: `max-cards` for `--max-cards`."""
        return self.names[-1].removeprefix("--")

    @property
    def key(self) -> str:
        """Where argparse keeps what was typed: `max_cards` for `--max-cards`."""
        return self.word.replace("-", "_")

    def read(self, text: str) -> T:
        return read_value(self.name, self.reader, text)


def read_value(what: str, reader: Callable[[str], T], text: str) -> T:
    """A refusal quotes the value as it was typed, and not as it was understood."""
    try:
        return reader(text)
    except SettingError as error:
        raise UsageError(f"bad {what} {quote(text.strip())}: {error.reason}") from None


@dataclass
class Group:
    """The flags under one heading of --help."""

    title: str
    exclusive: bool = False  # only one of them may be given
    flags: list[Flag[Any]] = field(default_factory=list)

    def add(
        self,
        name: str,
        metavar: str | tuple[str, ...],
        reader: Callable[[str], T],
        default: Default,
        repeatable: bool = False,
        **for_argparse: Any,
    ) -> Flag[T | Default]:
        """A flag that takes a value."""
        for_argparse |= {"action": "append", "metavar": metavar}
        flag: Flag[T | Default] = Flag(
            (name,), reader, default, repeatable, for_argparse
        )
        self.flags.append(flag)
        return flag

    def add_switch(self, *names: str, help: str) -> Flag[bool]:
        """A flag that takes no value. It is given "on", which `bool` reads as True."""
        for_argparse = {"action": "append_const", "const": "on", "help": help}
        flag = Flag(
            names, bool, default=False, repeatable=True, for_argparse=for_argparse
        )
        self.flags.append(flag)
        return flag


@dataclass(frozen=True)
class Options:
    """What was typed: the values of each flag."""

    values: dict[Flag[Any], list[Any]]

    def __contains__(self, flag: Flag[Any]) -> bool:
        return flag in self.values

    def __getitem__(self, flag: Flag[T]) -> T:
        """Its value, or else its default. For one that has several, see `all`."""
        return self.all(flag)[0] if flag in self else flag.default

    def all(self, flag: Flag[T]) -> list[T]:
        return self.values.get(flag, [])

    def refuse(self, *flags: Flag[Any], because: str) -> None:
        for flag in flags:
            if flag in self:
                raise UsageError(f"{because}, so it cannot go with {flag.name}")

    def with_value(self, flag: Flag[T], *values: T) -> "Options":
        return Options(self.values | {flag: list(values)})

    def with_default(self, flag: Flag[T], value: T) -> "Options":
        return self if flag in self else self.with_value(flag, value)
