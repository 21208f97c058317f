"""The players' top cards: a row for each, or where that will not fit, a grid."""

import math

from rich.text import Text

from snap_threads.extras.live import drawing
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.terminal import CARD_WIDTH

GRID_HEADING = "Top cards (< is the newest, x is out)"
NARROWEST_ROW = drawing.NAME_COLUMN_WIDTH + len("Card   ")
COUNT_WIDTH = 7
MATCH_LABEL = " match"
OUT = "out"  # in place of a hand


def rows_heading(scene: Scene) -> str:
    names = drawing.name_column("Player").plain
    counts = [heading.rjust(COUNT_WIDTH) for heading in _counts(scene, seat=0)]
    return names + "Card" + "".join(counts)


def as_rows(scene: Scene, width: int) -> list[Text]:
    return [_row(scene, seat, width) for seat in range(len(scene.names))]


def as_grid(scene: Scene, width: int) -> list[Text]:
    cards = [_top_card(scene, seat) for seat in range(len(scene.names))]
    across = max(1, width // CARD_WIDTH)
    starts = range(0, len(cards), across)
    return [Text().join(cards[start : start + across]) for start in starts]


def _row(scene: Scene, seat: int, width: int) -> Text:
    is_in = seat in scene.still_in
    row = drawing.name_column(scene.names[seat], "bold" if is_in else "dim")
    row += _top_card(scene, seat)
    for count in _counts(scene, seat).values():
        row.append(count.rjust(COUNT_WIDTH), "dim" if count == OUT else "")
    row.append(" ")

    share_of_cards = len(scene.game.seats[seat].hand) / scene.settings.cards
    longest_bar = width - row.cell_len - len(MATCH_LABEL)
    row.append("━" * math.ceil(longest_bar * share_of_cards), "blue")
    if seat in scene.matching:
        row.append(MATCH_LABEL, "bold yellow")
    return row


def _counts(scene: Scene, seat: int) -> dict[str, str]:
    cards = scene.game.seats[seat]
    return {
        "Hand": f"{len(cards.hand):,}" if seat in scene.still_in else OUT,
        "Stack": f"{len(cards.stack):,}",
        "Snaps": f"{cards.snaps:,}",
    }


def _top_card(scene: Scene, seat: int) -> Text:
    """A card that matched stays in sight after it is won, until the next one lands."""
    mark = _mark(scene, seat)
    if seat in scene.matching:
        return drawing.card(scene.matching[seat], lit=True, mark=mark)
    return drawing.card(scene.game.tops[seat], lit=False, mark=mark)


def _mark(scene: Scene, seat: int) -> str:
    if seat not in scene.still_in:
        return "x"
    return "<" if seat == scene.placer else " "
