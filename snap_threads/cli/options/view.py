"""The flags that choose how `play` and `replay` show a game."""

from typing import Literal

from snap_threads.cli.options.parser import Parser

View = Literal["narration", "quiet", "verbose", "json", "watch"]

_FLAGS: dict[View, tuple[list[str], str]] = {
    "quiet": (["-q", "--quiet"], "print only the last line"),
    "verbose": (["-v", "--verbose"], "also print every setting, card and delay"),
    "json": (["--json"], "print the result as one JSON object"),
    "watch": (["--watch"], "draw the table and each race live, by default at speed 1"),
}


def add_view_options(parser: Parser) -> None:
    group = parser.add_argument_group("views").add_mutually_exclusive_group()
    for view, (flags, purpose) in _FLAGS.items():
        group.add_argument(*flags, dest="view", action="store_const", const=view, help=purpose)
