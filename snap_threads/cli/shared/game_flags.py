"""The flags that describe a game, and the Settings that they add up to."""

from snap_threads.cli.shared import readers, text
from snap_threads.cli.shared.flags import Given, Group
from snap_threads.errors import UsageError
from snap_threads.rules import limits
from snap_threads.rules.cards import MODES
from snap_threads.rules.settings import USUAL_REACTION, Player, Settings, random_seed

_MEANINGS = "; ".join(f"{match}: {mode.meaning}" for match, mode in MODES.items())

GAME_FLAGS = Group("game options")
DECKS = GAME_FLAGS.add(
    "--decks",
    "N",
    readers.count_within(limits.DECKS),
    default=Settings.decks,
    help=f"52-card decks to shuffle together, {limits.DECKS}"
    f" (default {Settings.decks})",
)
MATCH = GAME_FLAGS.add(
    "--match",
    "MODE",
    readers.read_match,
    default=Settings.match,
    help=f"{_MEANINGS} (default {Settings.match})",
)
PLAYERS = GAME_FLAGS.add(
    "--players",
    "N",
    readers.read_number_of_players,
    default=limits.PLAYERS.least,
    help=f"seats at the table, {limits.PLAYERS} (default {limits.PLAYERS.least})",
)
MAX_CARDS = GAME_FLAGS.add(
    "--max-cards",
    "N",
    readers.read_max_cards,
    default=None,
    help="end once each player has placed N cards; the largest hand wins"
    " (default no limit)",
)
REACTION = GAME_FLAGS.add(
    "--reaction",
    "MIN-MAX",
    readers.read_range,
    default=USUAL_REACTION,
    help="how long a player takes to call, in ms or as 0.25-0.4s"
    f" (default {text.label(USUAL_REACTION)})",
)
PLAYER = GAME_FLAGS.add(
    "--player",
    "NAME[=MIN-MAX]",
    readers.read_player,
    default=readers.NamedSeat("Player 1"),
    help="name the next seat, and give it a reaction range of its own; repeatable",
)
WINDOW = GAME_FLAGS.add(
    "--window",
    "MS",
    readers.read_window,
    default=Settings.window_ms,
    help=f"how long the referee leaves a match standing (default {Settings.window_ms})",
)
SPEED = GAME_FLAGS.add(
    "--speed",
    "X",
    readers.read_speed,
    default=None,
    help="run the clock X times faster than real time"
    " (default: as fast as keeps good time)",
)
SEED = GAME_FLAGS.add(
    "--seed",
    "N",
    readers.count_within(limits.SEED),
    default=random_seed(),  # drawn once, so that the batches of a sweep share it
    help="fixes the deal and the delays, but not what the threads do (default random)",
)


def settings_from(given: Given) -> Settings:
    """Each value was checked as it was read, but they may yet not go together."""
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
    """Those who were named, and then enough others to fill the seats."""
    shared_range = given[REACTION]
    players = [
        Player(seat.name, seat.own_range or shared_range) for seat in given.all(PLAYER)
    ]
    seats = given[PLAYERS]
    if PLAYERS in given and len(players) > seats:
        reason = f"the other flags name {len(players)} players"
        raise UsageError(f"bad --players {seats}: {reason}")
    while len(players) < seats:
        players.append(Player(f"Player {len(players) + 1}", shared_range))
    return players
