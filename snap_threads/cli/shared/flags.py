"""Declaring a flag, and looking up what the user gave for it.

DECKS = GAME.add("--decks N", read_decks, default=1, help="...")
given[DECKS]  # an int, as mypy knows from the reader and the default
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from snap_threads.errors import SettingError, UsageError, quote

T = TypeVar("T")
Default = TypeVar("Default")


@dataclass(frozen=True, eq=False)
class Flag(Generic[T]):
    names: list[str]
    reader: Callable[[str], T]  # may raise SettingError
    default: T
    for_argparse: dict[str, Any]

    @property
    def name(self) -> str:
        return self.names[-1]

    def read(self, text: str) -> T:
        try:
            return self.reader(text)
        except SettingError as error:
            raise UsageError(f"bad {self.name} {quote(text.strip())}: {error.reason}") from None


@dataclass
class Group:
    """The flags under one heading of --help."""

    title: str
    exclusive: bool = False
    flags: list[Flag[Any]] = field(default_factory=list)

    def add(
        self, usage: str, reader: Callable[[str], T], default: Default, **for_argparse: Any
    ) -> Flag[T | Default]:
        """A flag that takes a value. Its help may name the default as {default}."""
        name, _, metavar = usage.partition(" ")
        for_argparse = {"action": "append", "metavar": metavar or name, **for_argparse}
        self.flags.append(Flag([name], reader, default, for_argparse))
        return self.flags[-1]

    def add_switch(self, *names: str, help: str) -> Flag[bool]:
        for_argparse = {"action": "append_const", "const": "on", "help": help}
        self.flags.append(Flag(list(names), bool, False, for_argparse))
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
