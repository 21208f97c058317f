"""What a batch is to play. A plan that exists has been checked."""

from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b

from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings

GAMES = Limit("games", 1, 100_000_000)
JOBS = Limit("jobs", 1, 256)
TABLES = Limit("tables", 1, 1_000)


@dataclass(frozen=True)
class Plan:
    settings: Settings
    games: int = 1_000
    ideal: bool = False
    jobs: int | None = None  # workers; None: as many as help
    tables: int | None = None  # games at once in each worker; None: each chooses

    def __post_init__(self) -> None:
        GAMES.check(self.games)
        if self.jobs is not None:
            JOBS.check(self.jobs)
        if self.tables is not None:
            TABLES.check(self.tables)

    @cached_property
    def first_seed(self) -> int:
        """A hash, so that neighbouring seeds share no games. Short enough for a spreadsheet."""
        return int.from_bytes(blake2b(str(self.settings.seed).encode(), digest_size=6).digest())

    def settings_of(self, game: int) -> Settings:
        """Seeds count up, so the starting seat rotates and its edge cancels out."""
        return replace(self.settings, seed=self.first_seed + game)
