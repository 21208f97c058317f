"""What a batch will play. `plans_for` makes plans, with a seed and a window each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings, default_window_ms, fill_in, new_seed

GAMES_LIMIT = Limit("games", 1, 100_000_000)
SEED_BYTES = 6  # which make at most 15 digits, all that a spreadsheet keeps


@dataclass(frozen=True)
class Plan:
    settings: Settings
    games: int = 1_000
    ideal: bool = False
    batch_number: int = 0  # its place in a sweep

    def __post_init__(self) -> None:
        keep = object.__setattr__  # the one way to set a frozen field
        keep(self, "games", GAMES_LIMIT.check(self.games))
        if self.ideal:  # perfect timing has no clock, and so no speed
            keep(self, "settings", replace(self.settings, speed=None))

    def seed_of(self, game: int) -> int:
        """Seeds count up, so the starting seat rotates.

        They start from a hash, so batches with neighbouring seeds share no games.
        """
        batch_seed = str(self.settings.seed).encode()
        digest = blake2b(batch_seed, digest_size=SEED_BYTES).digest()
        return int.from_bytes(digest) + game


def plans_for(variants: Sequence[Settings], games: int, ideal: bool) -> list[Plan]:
    """A batch for each of a sweep's settings. `simulate` has just one.

    Unless chosen, the seed is one for them all, and the window fits the slowest.
    """
    seed = new_seed()
    window_ms = max(default_window_ms(settings.ranges) for settings in variants)
    return [
        Plan(fill_in(settings, seed, window_ms), games, ideal, batch_number)
        for batch_number, settings in enumerate(variants)
    ]
