"""How far a share that was counted may lie from the true one."""

import math

# 95% of a normal curve lies within this many standard deviations of its middle.
Z_95 = 1.959963984540054


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a rate. Unlike the usual one, it holds near 0% and 100%."""
    return _wilson_floor(wins, games), 1 - _wilson_floor(games - wins, games)


def _wilson_floor(wins: int, games: int) -> float:
    if wins == 0:
        return 0.0
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return (wins + Z_95**2 / 2 - spread) / (games + Z_95**2)
