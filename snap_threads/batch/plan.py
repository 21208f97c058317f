"""A batch as it was asked for. A plan that exists has been checked."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings

GAMES_LIMIT = Limit("games", 1, 100_000_000)
TABLES_LIMIT = Limit("tables", 1, 1_000)
SEED_BYTES = 6  # which make at most 15 digits, all that a spreadsheet keeps


@dataclass(frozen=True)
class Plan:
    settings: Settings
    games: int = 1_000
    ideal: bool = False
    tables: int | None = None  # games at once in each worker; None: left to `sizing`

    def __post_init__(self) -> None:
        keep = object.__setattr__  # the one way to set a frozen field
        keep(self, "games", GAMES_LIMIT.check(self.games))
        if self.ideal:  # it has no clock to set
            keep(self, "settings", replace(self.settings, speed=None))
        if self.tables is not None:
            keep(self, "tables", TABLES_LIMIT.check(self.tables))

    def settings_of(self, game: int) -> Settings:
        """Seeds count up, so the starting seat rotates.

        They start from a hash, so batches with neighbouring seeds share no games.
        """
        batch_seed = str(self.settings.seed).encode()
        digest = blake2b(batch_seed, digest_size=SEED_BYTES).digest()
        return replace(self.settings, seed=int.from_bytes(digest) + game)


def with_one_window(variants: list[Settings]) -> list[Settings]:
    """Give them all the widest of their default windows, so that they compare."""
    if any(settings.window_was_chosen for settings in variants):
        return variants
    widest_ms = max(settings.window_ms for settings in variants)
    chosen_ms = int(widest_ms)  # a default would be fitted to each one's players again
    return [replace(settings, window_ms=chosen_ms) for settings in variants]
