"""What the live table shows, laid out to fit the screen."""

import math

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from snap_threads.cli.live import drawing, timeline
from snap_threads.rules.cards import MEANINGS, Card
from snap_threads.rules.events import Dealt, Race
from snap_threads.rules.game import Game

_HEADER = f"  {'Player':{drawing.NAME_WIDTH}}  Card   Stack  Snaps    Hand"
_CELL_WIDTH = 4  # of a card in the grid that a crowd gets


class Scene:
    """Follows a game on a rules object of its own."""

    def __init__(self, dealt: Dealt, speed: float) -> None:
        self._settings = dealt.settings
        self._speed = speed
        self._game = Game(dealt.settings)
        self._game.deal(dealt)
        self._placer = self._game.still_in[0]
        self._matching: dict[int, Card] = {}  # by seat; lit until the next card lands
        self._race: Race | None = None  # the latest
        self.now_ms = math.inf  # how much of that race to show

    def place(self) -> None:
        self._placer = self._game.still_in[0]
        self._game.place()
        self._matching = {seat: self._game.seats[seat].stack[-1] for seat in self._game.at_stake}

    def start_race(self, race: Race) -> float:
        """Returns how many ms it lasts."""
        self._race = race
        return timeline.end_ms(race, self._settings)

    def settle(self, race: Race) -> None:
        self.now_ms = math.inf
        self._game.settle(race.winner, race.called_ms, race.drawn_ms)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.max_width, options.max_height
        race = timeline.lines(self._race, self._settings, self.now_ms, width)
        table = self._table(width, height - timeline.HEIGHT - 3)
        for line in (self._title(), Text(), *table, Text(), *race):
            yield drawing.fit(line, width, options.encoding)

    def _title(self) -> Text:
        return Text.assemble(
            (f"Turn {self._game.turn:,}", "bold"),
            f"   Snap on {MEANINGS[self._settings.match]}",
            f"   {len(self._game.still_in)} players in" if len(self._game.seats) > 2 else "",
            (f"   speed {self._speed:g}   Ctrl-C stops", "dim"),
        )

    def _table(self, width: int, height: int) -> list[Text]:
        """A row for each seat. A crowd gets a grid of cards, and rows for those who matter now."""
        seats = list(range(len(self._game.seats)))
        grid = self._grid(width) if len(seats) >= height else []
        shown = sorted(seats, key=self._importance, reverse=True)[: max(1, height - len(grid) - 1)]
        header = Text(_HEADER + ("   (above: all seats; x is out)" if grid else ""), "dim")
        return [*grid, header, *(self._row(seat, width) for seat in sorted(shown))]

    def _importance(self, seat: int) -> tuple[bool, bool, bool, int]:
        won = self._race is not None and seat == self._race.winner and self.now_ms == math.inf
        return seat == self._placer, won, seat in self._matching, len(self._game.seats[seat].hand)

    def _grid(self, width: int) -> list[Text]:
        cells = [self._card(seat) for seat in range(len(self._game.seats))]
        across = max(1, width // _CELL_WIDTH)
        return [Text().join(cells[at : at + across]) for at in range(0, len(cells), across)]

    def _row(self, seat: int, width: int) -> Text:
        state = self._game.seats[seat]
        is_in = seat in self._game.still_in
        room = width - len(_HEADER) - len(" match ")
        bar = "━" * math.ceil(room * len(state.hand) / self._settings.cards)
        return Text.assemble(
            "▶ " if seat == self._placer else "  ",
            drawing.name(self._settings, seat, "bold" if is_in else "dim"),
            "  ",
            self._card(seat),
            f"{len(state.stack):8,}{state.snaps:7,}",
            f"{len(state.hand):8,} " if is_in else (f"{'out':>8} ", "dim"),
            (bar, "blue"),
            (" match", "bold yellow") if seat in self._matching else "",
        )

    def _card(self, seat: int) -> Text:
        stack = self._game.seats[seat].stack
        top = self._matching.get(seat) or (stack[-1] if stack else None)
        return drawing.card(top, lit=seat in self._matching, out=seat not in self._game.still_in)
