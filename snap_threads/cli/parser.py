"""An argument parser whose every complaint is one line."""

import argparse
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from snap_threads import __version__
from snap_threads.cli.errors import UsageError
from snap_threads.errors import SettingError


@dataclass(frozen=True)
class Option:
    """A flag that takes a value. An answer to a question is read by the same object."""

    flag: str
    metavar: str
    reader: Callable[[str], Any]
    example: str
    help: str
    action: str = "store"

    def read(self, text: str) -> Any:
        try:
            return self.reader(text.strip())
        except SettingError as error:
            raise UsageError(
                f"bad {self.flag} {text.strip()!r}: {error.reason} (for example {self.example})"
            ) from None


class Parser(argparse.ArgumentParser):
    def __init__(self, usage: str, description: str, examples: str) -> None:
        as_module = sys.argv[0].endswith("__main__.py")
        super().__init__(
            prog="python -m snap_threads" if as_module else "snap-threads",
            usage=f"%(prog)s {usage}",
            description=description,
            epilog=examples,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # an abbreviation would break when a flag is added
        )
        # Before Python 3.14 argparse takes a value such as -5-10 for an unknown flag.
        self._negative_number_matcher = re.compile(r"-\.?\d")
        self.add_argument("--version", action="version", version=f"snap-threads {__version__}")

    def add_options(self, title: str, *options: Option) -> argparse._ArgumentGroup:
        group = self.add_argument_group(title)
        for option in options:
            group.add_argument(
                option.flag,
                metavar=option.metavar,
                type=option.read,
                action=option.action,
                help=option.help,
                default=argparse.SUPPRESS,  # so that a flag left out can be asked for
            )
        return group

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see --help)")
