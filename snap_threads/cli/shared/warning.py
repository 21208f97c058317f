"""A warning: what is wrong, and which flags could mend it."""

import sys
from dataclasses import dataclass
from typing import Any, NamedTuple

from snap_threads.cli.shared.flags import Flag


class Remedy(NamedTuple):
    flag: Flag[Any]  # that the user would have to give
    words: str  # which follow "try"


@dataclass(frozen=True)
class Advice:
    problem: str
    remedies: list[Remedy]  # any one of them will do

    def __str__(self) -> str:
        if not self.remedies:
            return self.problem
        choices = " or ".join(remedy.words for remedy in self.remedies)
        return f"{self.problem}; try {choices}"


def warn(*warnings: Advice | None) -> None:
    """Print each one once. None is a check that found nothing wrong."""
    lines = [f"warning: {advice}" for advice in warnings if advice]
    for line in dict.fromkeys(lines):
        print(line, file=sys.stderr)
