"""What the live table shows, laid out to fit the screen."""

import math
from collections.abc import Sequence

from rich.cells import set_cell_size
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from snap_threads.cli.live import drawing
from snap_threads.cli.live.terminal import CARD_WIDTH, check_room
from snap_threads.cli.live.timeline import Timeline
from snap_threads.cli.shared import commentary
from snap_threads.human.game import game_for
from snap_threads.rules.cards import MODES, Card
from snap_threads.rules.events import Dealt, FailedCall, Race

_HEADER = f"  {'Player':{drawing.NAME_WIDTH}}  Card   Hand  Stack  Snaps"
_GRID_HEADER = "Top cards (< is the newest, x is out)"
_LINES_BESIDE_ROWS = 4  # the title, the header, a notice and the outcome of a race


class Scene:
    """Follows a game on a rules object of its own."""

    def __init__(self, dealt: Dealt) -> None:
        check_room(len(dealt.hands))
        self._settings = dealt.settings
        self._names = [
            drawing.short_name(player.name) for player in dealt.settings.players
        ]
        self._game = game_for(dealt)
        self._placer: int | None = None
        self._still_in = set(self._game.still_in)  # as far as has been revealed
        self._matching: dict[int, Card] = {}  # by seat; lit until the next card lands
        self._timeline: Timeline | None = None  # of the latest race
        self.penalty = ""  # told in place of the prompt, until the next race is over
        self.prompt = ""

    def place(self) -> None:
        """Show the next card, but not yet what follows from it."""
        self._placer, self._still_in = self._game.still_in[0], set(self._game.still_in)
        self._matching = {}
        self._game.place()

    def reveal(self) -> None:
        """Show whether that card matched, or has put its player out."""
        self._still_in = set(self._game.still_in)
        self._matching |= {
            seat: self._game.seats[seat].stack[-1] for seat in self._game.at_stake
        }

    def start_race(self, race: Race) -> Timeline:
        self._timeline = Timeline(race, self._names, self._settings.window_ms)
        return self._timeline

    def settle(self, race: Race) -> None:
        self.reveal()
        self.start_race(race)  # shown to its end
        self._game.settle(race.winner, race.called_ms, race.drawn_ms)
        self.penalty = ""
        self.reveal()

    def hear(self, call: FailedCall) -> None:
        if call.ruling == "late" and self._timeline:
            self._timeline.add_late_call(call)
        elif call.ruling == "wrong":
            self.penalty = commentary.about_call(
                call, self._names[call.seat], race_ended_ms=0
            )

    def __rich_console__(
        self, console: Console, options: ConsoleOptions
    ) -> RenderResult:
        """The top cards come first. The rest get the room that is left, in order of need."""
        width, seats = options.max_width, range(len(self._names))
        if len(
            seats
        ) + _LINES_BESIDE_ROWS <= options.max_height and width >= _HEADER.index("Hand"):
            heading, cards = _HEADER, [self._row(seat, width) for seat in seats]
        else:
            heading, cards = _GRID_HEADER, self._grid(width)
        room = options.max_height - len(cards)

        def if_room(*lines: Text) -> Sequence[Text]:
            nonlocal room
            kept = lines if len(lines) <= room else ()
            room -= len(kept)
            return kept

        race = self._timeline
        notice = Text(self.penalty, "bold red") if self.penalty else Text(self.prompt)
        notices = if_room(*notice.wrap(console, width))
        above = if_room(self._title(), Text(heading, "dim"))
        outcome = if_room(
            *Text("\n").join(race.outcome() if race else []).wrap(console, width)
        )
        bars = if_room(*race.bars(width) if race else [Text("No race yet.", "dim")])
        for line in (*above, *cards, *notices, *bars, *outcome):
            yield drawing.fit(line, width, options.encoding)

    def _title(self) -> Text:
        limit, seats = self._settings.max_cards, self._game.seats
        left = (
            sum(limit - seats[seat].placed for seat in self._still_in) if limit else 0
        )
        return Text.assemble(
            (f"Turn {self._game.turn:,}", "bold"),
            f" of {self._game.turn + left:,}" if limit else "",
            f"   Snap on {MODES[self._settings.match].meaning}",
            f"   {len(self._still_in)} players in" if len(seats) > 2 else "",
            ("   Ctrl-C stops", "dim"),
        )

    def _grid(self, width: int) -> list[Text]:
        cells = list(map(self._card, range(len(self._names))))
        across = max(1, width // CARD_WIDTH)
        return [
            Text().join(cells[at : at + across]) for at in range(0, len(cells), across)
        ]

    def _row(self, seat: int, width: int) -> Text:
        state = self._game.seats[seat]
        is_in = seat in self._still_in
        room = width - len(_HEADER) - len(" match ")
        bar = "━" * math.ceil(room * len(state.hand) / self._settings.cards)
        return Text.assemble(
            "  ",
            (
                set_cell_size(self._names[seat], drawing.NAME_WIDTH + 2),
                "bold" if is_in else "dim",
            ),
            self._card(seat),
            f"{len(state.hand):7,}" if is_in else (f"{'out':>7}", "dim"),
            f"{len(state.stack):7,}{state.snaps:7,} ",
            (bar, "blue"),
            (" match", "bold yellow") if seat in self._matching else "",
        )

    def _card(self, seat: int) -> Text:
        stack = self._game.seats[seat].stack
        top = self._matching.get(seat) or (stack[-1] if stack else None)
        mark = (
            "x" if seat not in self._still_in else "<" if seat == self._placer else " "
        )
        return drawing.card(top, seat in self._matching, mark)
