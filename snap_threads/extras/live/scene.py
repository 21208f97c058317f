"""What the live table shows."""

from snap_threads.extras.human.game import HUMAN, game_for
from snap_threads.extras.live.drawing import short_name
from snap_threads.extras.live.terminal import check_room
from snap_threads.extras.live.timeline import Timeline
from snap_threads.rules.cards import Card
from snap_threads.rules.events import Dealt, FailedCall, Race
from snap_threads.views.commentary import about_call, sits_out_next_race


class Scene:
    """Follows the events on a Game of its own, and may hold back what it knows.

    Each turn is a `place`, and then a `settle` if there is a race. An onlooker also
    gets `reveal` and `start_race` between them, which would give the match away to a
    human player.
    """

    def __init__(self, dealt: Dealt, speed: float | None = None) -> None:
        check_room(len(dealt.hands))
        self.settings = dealt.settings
        self.speed = speed  # at which it is watched; None for a human at the table
        self.names = [short_name(player.name) for player in dealt.settings.players]
        self.game = game_for(dealt)
        self.placer: int | None = None  # of the newest card
        self.still_in = set(self.game.still_in)  # as far as has been revealed
        self.matching: dict[int, Card] = {}  # by seat; lit until the next card lands
        self.timeline: Timeline | None = None  # of the latest race
        self.prompt = ""
        self._refused_call: FailedCall | None = None  # the human's, on the newest card
        self._sits_out_next_race = False  # as shown: until that race is revealed

    def place(self) -> None:
        """Show the next card, but not yet what follows from it."""
        self.placer = self.game.still_in[0]  # whose turn it is
        self.still_in = set(self.game.still_in)
        self.matching = {}
        if self._refused_call and self._refused_call.ruling == "wrong":
            self._sits_out_next_race = True
        self._refused_call = None
        self.game.place()

    def reveal(self) -> None:
        """Show whether that card matched, or has put its player out."""
        self.still_in = set(self.game.still_in)
        for seat in self.game.at_stake:
            self.matching[seat] = self.game.seats[seat].stack[-1]

    def start_race(self, race: Race) -> Timeline:
        self.timeline = Timeline(race, self.names, self.settings.window_in_force_ms)
        return self.timeline

    def settle(self, race: Race) -> None:
        """Show the whole race, whether or not it was shown starting."""
        self.reveal()  # the match, before its cards are taken
        self.start_race(race).finish()
        self.game.settle(race.winner, race.lock_won_ms, race.drawn_ms)
        self._sits_out_next_race = False
        self.reveal()  # whoever is now out

    def show_call(self, call: FailedCall) -> None:
        if call.ruling == "late" and self.timeline:
            self.timeline.add_late_call(call)
        else:
            self._refused_call = call

    def penalty(self) -> str:
        """What the human is told in place of the prompt, if anything."""
        name = self.names[HUMAN]
        is_out = HUMAN not in self.still_in
        if self._refused_call:
            return about_call(self._refused_call, name, race_ended_ms=0, is_out=is_out)
        if self._sits_out_next_race and not is_out:
            return sits_out_next_race(name)
        return ""

    def set_prompt(self, prompt: str) -> None:
        """Show this prompt, in place of any penalty."""
        self.prompt = prompt
        self._refused_call = None
        self._sits_out_next_race = False
