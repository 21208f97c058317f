"""What each command declares, and the program that they make up."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from snap_threads.cli.flags import Flag, Group, Options


@dataclass(frozen=True)
class Command:
    name: str
    # The next three are for --help, which puts the program's name for %(prog)s.
    usage: str
    description: str
    examples: str
    groups: list[Group]
    run: Callable[[Options], None]
    stray_hint: str  # for a word that no flag takes
    leading: Flag[Any] | None = None  # takes words before any flag, as sweep's ranges

    @property
    def flags(self) -> list[Flag[Any]]:
        return [flag for group in self.groups for flag in group.flags]


@dataclass(frozen=True)
class Program:
    commands: Mapping[str, Command]  # by name
    default_command: Command
    repeat_hints: Mapping[Flag[Any], str]  # advice for a flag that is wrongly repeated


def program_name() -> str:
    """As the user would type it."""
    if sys.argv[0].endswith("__main__.py"):
        return "python -m snap_threads"
    return "snap-threads"
