"""A scene laid out to fit the screen."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from snap_threads.extras.live import drawing, seats
from snap_threads.extras.live.scene import Scene
from snap_threads.extras.live.timeline import LINES_BESIDE_PLAYERS, Timeline
from snap_threads.rules.cards import MODES
from snap_threads.views import text

HOW_TO_STOP = "   Ctrl-C stops"

TEXT_LINES = 4  # the title, a heading, a notice and the outcome of a race
UPSET_LINES = 2
SHORTEST_TIMELINE = LINES_BESIDE_PLAYERS + 2  # two players make a race
TEXT_AND_TIMELINE_LINES = TEXT_LINES + UPSET_LINES + SHORTEST_TIMELINE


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
    heading, cards = _top_cards(scene, width, height)
    room = Room(height - len(cards))
    notice = room.take(_wrapped([_notice(scene)], console))
    headings = room.take([_title(scene, width), Text(heading, "dim")])
    if scene.timeline:
        outcome = room.take(_outcome(scene.timeline, console))
        bars = scene.timeline.bars(width, height=room.lines)
    else:
        outcome = []
        bars = room.take([Text("No race yet.", "dim")])
    lines = headings + cards + notice + bars + outcome
    return [drawing.fit(line, width, console.encoding) for line in lines]


def _top_cards(scene: Scene, width: int, height: int) -> tuple[str, list[Text]]:
    """A heading and its lines: a row for each player, or else a grid.

    Rows tell more, but are given up if that makes room for a timeline.
    """
    row_count = len(scene.names)
    grid = seats.as_grid(scene, width)
    rows_fit = row_count + TEXT_LINES <= height and width >= seats.NARROWEST_ROW
    rows_leave_timeline = row_count + TEXT_AND_TIMELINE_LINES <= height
    grid_leaves_timeline = len(grid) + TEXT_AND_TIMELINE_LINES <= height
    if not rows_fit or (grid_leaves_timeline and not rows_leave_timeline):
        return seats.GRID_HEADING, grid
    return seats.rows_heading(scene), seats.as_rows(scene, width)


def _outcome(timeline: Timeline, console: Console) -> list[Text]:
    """Its lines are kept blank while the race runs, so that the bars stay put."""
    lines = _wrapped(timeline.outcome(), console)
    return lines if timeline.is_over else [Text() for _ in lines]


def _notice(scene: Scene) -> Text:
    if penalty := scene.penalty():
        return Text(penalty, "bold red")
    return Text(scene.prompt)


def _title(scene: Scene, width: int) -> Text:
    title = Text()
    title.append(f"Turn {scene.game.turn:,}", "bold")
    if scene.settings.max_cards:
        title.append(f" of {_last_turn(scene, scene.settings.max_cards):,}")
    title.append(f"   Snap on {MODES[scene.settings.match].meaning}")
    if len(scene.names) > 2:
        title.append(f"   {len(scene.still_in)} players in")
    if scene.speed:
        title.append(f"   Speed {text.label(scene.speed)}")
    if title.cell_len + len(HOW_TO_STOP) <= width:
        title.append(HOW_TO_STOP, "dim")
    return title


def _last_turn(scene: Scene, max_cards: int) -> int:
    """The turn on which the game will end, if nobody else goes out."""
    to_place = [max_cards - scene.game.seats[seat].placed for seat in scene.still_in]
    return scene.game.turn + sum(to_place)


def _wrapped(paragraphs: Iterable[Text], console: Console) -> list[Text]:
    return list(Text("\n").join(paragraphs).wrap(console, console.width))
