"""A scene laid out to fit the screen."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from snap_threads.cli.live import drawing, seats
from snap_threads.cli.live.scene import Scene
from snap_threads.rules.cards import MODES

LINES_BESIDE_ROWS = 4  # the title, the heading, a notice and the outcome of a race


class Room:
    """The lines of the screen that are still free."""

    def __init__(self, lines: int) -> None:
        self.lines = lines

    def take(self, lines: list[Text]) -> list[Text]:
        """All of them if they fit, or else none."""
        if len(lines) > self.lines:
            return []
        self.lines -= len(lines)
        return lines


def lay_out(scene: Scene, console: Console) -> list[Text]:
    """The top cards come first. The rest get what room is left, in order of need."""
    width, height = console.size
    has_height = len(scene.names) + LINES_BESIDE_ROWS <= height
    if has_height and width >= seats.NARROWEST_ROW:
        heading = seats.rows_heading(scene)
        cards = seats.as_rows(scene, width)
    else:
        heading = seats.GRID_HEADING
        cards = seats.as_grid(scene, width)

    room = Room(height - len(cards))
    notice = room.take(_wrapped([_notice(scene)], console))
    headings = room.take([_title(scene), Text(heading, "dim")])
    if scene.timeline:
        outcome = room.take(_wrapped(scene.timeline.outcome(), console))
        bars = room.take(scene.timeline.bars(width))
    else:
        outcome = room.take([Text()])
        bars = room.take([Text("No race yet.", "dim")])
    lines = headings + cards + notice + bars + outcome
    return [drawing.fit(line, width, console.encoding) for line in lines]


def _notice(scene: Scene) -> Text:
    if scene.penalty:
        return Text(scene.penalty, "bold red")
    return Text(scene.prompt)


def _title(scene: Scene) -> Text:
    title = Text()
    title.append(f"Turn {scene.game.turn:,}", "bold")
    if scene.settings.max_cards:
        title.append(f" of {_last_turn(scene, scene.settings.max_cards):,}")
    title.append(f"   Snap on {MODES[scene.settings.match].meaning}")
    if len(scene.names) > 2:
        title.append(f"   {len(scene.still_in)} players in")
    title.append("   Ctrl-C stops", "dim")
    return title


def _last_turn(scene: Scene, max_cards: int) -> int:
    """If nobody else goes out."""
    to_place = [max_cards - scene.game.seats[seat].placed for seat in scene.still_in]
    return scene.game.turn + sum(to_place)


def _wrapped(paragraphs: Iterable[Text], console: Console) -> list[Text]:
    """No paragraphs at all still take one empty line."""
    return list(Text("\n").join(paragraphs).wrap(console, console.width))
