"""What the live table shows, laid out to fit the screen."""

import math

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from snap_threads.cli.live import drawing, timeline
from snap_threads.cli.live.timeline import Timeline
from snap_threads.cli.shared import commentary
from snap_threads.human.game import game_for
from snap_threads.rules.cards import MEANINGS, Card
from snap_threads.rules.events import Dealt, FailedCall, Race

_HEADER = f"  {'Player':{drawing.NAME_WIDTH}}  Card   Hand  Stack  Snaps"
_CELL_WIDTH = 4  # of a card in the grid that a crowd gets


class Scene:
    """Follows a game on a rules object of its own."""

    def __init__(self, dealt: Dealt, speed: float) -> None:
        self._settings = dealt.settings
        self._names = [drawing.short_name(player.name) for player in dealt.settings.players]
        self._speed = speed
        self._game = game_for(dealt)
        self._placer = self._game.still_in[0]
        self._still_in = set(self._game.still_in)  # as far as has been revealed
        self._matching: dict[int, Card] = {}  # by seat; lit until the next card lands
        self._timeline: Timeline | None = None  # of the latest race
        self._winner: int | None = None  # of that race, once it is over
        self._wrong_call: FailedCall | None = None  # until its race has been sat out
        self._penalty = ""  # told in place of the prompt
        self.prompt = ""

    def place(self) -> None:
        """Show the next card, but not yet what follows from it."""
        self._placer, self._still_in = self._game.still_in[0], set(self._game.still_in)
        self._matching = {}
        if not self._wrong_call:
            self._penalty = ""
        self._game.place()

    def reveal(self) -> None:
        """Show whether that card matched, or has put its player out."""
        self._still_in = set(self._game.still_in)
        self._matching |= {seat: self._game.seats[seat].stack[-1] for seat in self._game.at_stake}

    def start_race(self, race: Race) -> Timeline:
        self._timeline = Timeline(race, self._names, self._settings.window_ms)
        self._winner = None
        return self._timeline

    def settle(self, race: Race) -> None:
        self.start_race(race)  # shown to its end
        self._game.settle(race.winner, race.called_ms, race.drawn_ms)
        self._winner = race.winner
        if (call := self._wrong_call) and call.turn < race.turn:
            self._wrong_call, self._penalty = None, f"{self._names[call.seat]} sat out that race."
        self.reveal()

    def hear(self, call: FailedCall) -> None:
        if call.ruling == "late" and self._timeline:
            self._timeline.add_late_call(call)
        elif call.ruling == "wrong":
            self._wrong_call = call
            self._penalty = commentary.about_call(call, self._names[call.seat], race_ended_ms=0)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        width, height = options.max_width, options.max_height
        notice = Text(self._penalty, "bold red") if self._penalty else Text(self.prompt)
        table = self._table(width, height - timeline.HEIGHT - 3)
        race = self._timeline.lines(width) if self._timeline else [Text("No race yet.", "dim")]
        for line in (self._title(), notice, *table, Text(), *race):
            yield drawing.fit(line, width, options.encoding)

    def _title(self) -> Text:
        return Text.assemble(
            (f"Turn {self._game.turn:,}", "bold"),
            f"   Snap on {MEANINGS[self._settings.match]}",
            f"   {len(self._still_in)} players in" if len(self._names) > 2 else "",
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
        hand = len(self._game.seats[seat].hand)
        return seat == self._placer, seat == self._winner, seat in self._matching, hand

    def _grid(self, width: int) -> list[Text]:
        cells = [self._card(seat) for seat in range(len(self._game.seats))]
        across = max(1, width // _CELL_WIDTH)
        return [Text().join(cells[at : at + across]) for at in range(0, len(cells), across)]

    def _row(self, seat: int, width: int) -> Text:
        state = self._game.seats[seat]
        is_in = seat in self._still_in
        room = width - len(_HEADER) - len(" match ")
        bar = "━" * math.ceil(room * len(state.hand) / self._settings.cards)
        return Text.assemble(
            "▶ " if seat == self._placer else "  ",
            drawing.name(self._names[seat], "bold" if is_in else "dim"),
            "  ",
            self._card(seat),
            f"{len(state.hand):7,}" if is_in else (f"{'out':>7}", "dim"),
            f"{len(state.stack):7,}{state.snaps:7,} ",
            (bar, "blue"),
            (" match", "bold yellow") if seat in self._matching else "",
        )

    def _card(self, seat: int) -> Text:
        stack = self._game.seats[seat].stack
        top = self._matching.get(seat) or (stack[-1] if stack else None)
        return drawing.card(top, lit=seat in self._matching, out=seat not in self._still_in)
