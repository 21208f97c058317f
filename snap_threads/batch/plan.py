"""A batch as it was asked for. A plan that exists has been checked."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from snap_threads import forecast
from snap_threads.errors import SettingError
from snap_threads.rules.limits import Limit
from snap_threads.rules.settings import Settings

GAMES_LIMIT = Limit("games", 1, 100_000_000)
JOBS_LIMIT = Limit("jobs", 1, 256)
TABLES_LIMIT = Limit("tables", 1, 1_000)
MOST_THREADS = 5_000  # that a user may ask of one machine


@dataclass(frozen=True)
class Plan:
    settings: Settings
    games: int = 1_000
    ideal: bool = False
    jobs: int | None = None  # workers; None: just this process, or all of a cluster's
    tables: int | None = None  # games at once in each worker; None: left to `pace`
    scheduler: str | None = None  # the address of a Dask cluster

    def __post_init__(self) -> None:
        keep = object.__setattr__  # the one way to set a frozen field
        keep(self, "games", GAMES_LIMIT.check(self.games))
        if self.ideal:  # it has no clock to set
            keep(self, "settings", replace(self.settings, speed=None))
        if self.jobs is not None:
            keep(self, "jobs", JOBS_LIMIT.check(self.jobs))
        if self.tables is not None:
            keep(self, "tables", TABLES_LIMIT.check(self.tables))
        jobs_here = 1 if self.scheduler else min(self.jobs or 1, self.games)
        if (threads := jobs_here * self.threads_per_job) > MOST_THREADS:
            reason = f"{threads:,} threads are over the limit of {MOST_THREADS:,}"
            raise SettingError("jobs and tables", (jobs_here, self.tables or 1), reason)

    @property
    def threads_per_job(self) -> int:
        """A table has its players, its referee and the thread that starts them."""
        return (
            1 if self.ideal else (self.tables or 1) * (len(self.settings.players) + 2)
        )

    def seconds_per_game(self, speed: float) -> float:
        """Roughly. Every game is played under perfect timing, and most on threads too."""
        threaded = 0 if self.ideal else forecast.threaded_seconds(self.settings, speed)
        return forecast.turns(self.settings) * forecast.IDEAL_TURN + threaded

    def settings_of(self, game: int) -> Settings:
        """Seeds count up from a hash, so the starting seat rotates and batches share no games."""
        digest = blake2b(
            str(self.settings.seed).encode(), digest_size=6
        ).digest()  # 15 digits
        return replace(self.settings, seed=int.from_bytes(digest) + game)
