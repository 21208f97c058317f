"""The flags that describe a game, and the Settings that they add up to."""

from snap_threads.cli.shared import values
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.errors import UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import USUAL_REACTION, Player, Settings, random_seed

GAME = Group("game options")
DECKS = GAME.add(
    "--decks N",
    values.count_within(limits.DECKS),
    default=Settings.decks,
    help=f"52-card decks to shuffle together, {limits.DECKS} (default {{default}})",
)
MATCH = GAME.add(
    "--match MODE",
    values.read_match,
    default=Settings.match,
    help="; ".join(f"{match}: {mode.meaning}" for match, mode in MODES.items())
    + " (default {default})",
)
PLAYERS = GAME.add(
    "--players N",
    values.count_within(limits.PLAYERS),
    default=limits.PLAYERS.least,
    help=f"seats at the table, {limits.PLAYERS} (default {{default}})",
)
MAX_CARDS = GAME.add(
    "--max-cards N",
    values.read_max_cards,
    default=None,
    help="end once each player has placed N cards; the largest hand wins (default {default})",
)
REACTION = GAME.add(
    "--reaction MIN-MAX",
    values.read_range,
    default=USUAL_REACTION,
    help="how long a player takes to call, in ms or as 0.25-0.4s (default {default})",
)
PLAYER = GAME.add(
    "--player NAME[=MIN-MAX]",
    values.read_player,
    default=values.NamedSeat("Player 1"),
    help="name the next seat, and give it a reaction range of its own; repeatable",
)
WINDOW = GAME.add(
    "--window MS",
    values.read_window,
    default=Settings.window_ms,
    help="how long the referee leaves a match standing (default {default})",
)
SPEED = GAME.add(
    "--speed X",
    values.read_speed,
    default=None,
    help="run the clock X times faster than real time (default: as fast as keeps good time)",
)
SEED = GAME.add(
    "--seed N",
    values.count_within(limits.SEED),
    default=random_seed(),  # drawn once, so that the batches of a sweep share it
    help="fixes the deal and the delays, but not what the threads do (default random)",
)


def settings_from(given: Given) -> Settings:
    """Each value was checked as it was read. What can still be wrong is how they combine."""
    return Settings(
        decks=given[DECKS],
        match=given[MATCH],
        max_cards=given[MAX_CARDS],
        window_ms=given[WINDOW],
        speed=given[SPEED],
        seed=given[SEED],
        players=_players(given),
    )


def _players(given: Given) -> list[Player]:
    named = [Player(name, own or given[REACTION]) for name, own in given.all(PLAYER)]
    seats = given[PLAYERS]
    if PLAYERS in given and len(named) > seats:
        raise UsageError(
            f"bad --players {seats}: the other flags name {len(named)} players"
        )
    unnamed = range(len(named) + 1, seats + 1)
    return named + [Player(f"Player {number}", given[REACTION]) for number in unnamed]
