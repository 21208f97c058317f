"""How fast the game's clock can run before late threads, and not delays, decide the races."""

from snap_threads.rules.settings import Settings

# The real time over which rivals' calls must be spread, for each player. Found by `make bench`.
SPREAD_MS_PER_PLAYER = 2.0


def automatic_speed(settings: Settings) -> float:
    speed = _spread_ms(settings) / (SPREAD_MS_PER_PLAYER * len(settings.players))
    return max(1, int(speed))


def _spread_ms(settings: Settings) -> float:
    """The span of time shared by the favourite to end a race and its closest rival."""
    referee = (settings.window_ms, settings.window_ms)
    ranges = [referee, *(player.reaction_ms for player in settings.players)]
    (earliest, _), *rivals = sorted(ranges, key=lambda ms: ms[1])
    spans = [high - min(low, earliest) for low, high in rivals]
    # A span of nothing is a tie between fixed delays, which no clock can separate.
    return min([settings.window_ms, *(span for span in spans if span > 0)])
