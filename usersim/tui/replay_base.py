"""Moving through steps, as a replay and a comparison both do."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.screen import Screen

from usersim.report.story import Mark
from usersim.tui.dialogs import StepPrompt
from usersim.tui.phone import PhoneView
from usersim.tui.replay_steps import Reel, following
from usersim.tui.timeline import Timeline

SECONDS_A_STEP = 0.8


class SteppingScreen(Screen[None]):
    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (130, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down,j", "move(1)", "Step", tooltip="The next step"),
        Binding("left,up,k", "move(-1)", "The step before", show=False),
        Binding("pagedown", "move(10)", "Ten steps on", show=False),
        Binding("pageup", "move(-10)", "Ten steps back", show=False),
        Binding("home,g", "go(0)", "First step", show=False),
        Binding("end,G", "last", "Last step", show=False),
        Binding("colon", "prompt", "Go to a step by its number", show=False),
        Binding("space", "play", "Play or pause", show=False),
        Binding("v", "seek(1, 'violation')", "Violation", tooltip="The next violation"),
        Binding("V", "seek(-1, 'violation')", "Previous violation", show=False),
        Binding("n", "seek(1)", "Next mark on the timeline", show=False),
        Binding("N", "seek(-1)", "Previous mark on the timeline", show=False),
        Binding("right_square_bracket", "slide(4)", "Scroll the phone down", show=False),
        Binding("left_square_bracket", "slide(-4)", "Scroll the phone up", show=False),
        Binding("tab", "app.focus_next", "Into the next pane, to scroll it", show=False),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, *reels: Reel, place: int = 0) -> None:
        super().__init__()
        self.reels = reels
        self.last = max(reel.last for reel in reels)
        self.place = min(place, self.last)
        self.playing = False

    def draw(self) -> None:
        """Shows the step at `place`."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self._clock = self.set_interval(SECONDS_A_STEP, self._tick, pause=True)
        self.draw()

    def on_screen_suspend(self) -> None:
        if self.playing:
            self.action_go(self.place)

    def on_timeline_picked(self, event: Timeline.Picked) -> None:
        self.action_go(event.place)

    def action_go(self, place: int, playing: bool = False) -> None:
        """Any move by hand pauses."""
        self.place = max(0, min(place, self.last))
        self.playing = playing and self.place < self.last
        if not self.playing:
            self._clock.pause()
        self.draw()

    def action_move(self, by: int) -> None:
        self.action_go(self.place + by)

    def action_last(self) -> None:
        self.action_go(self.last)

    def action_play(self) -> None:
        again = self.place == self.last
        self.action_go(0 if again else self.place, playing=not self.playing)
        if self.playing:
            self._clock.reset()

    def _tick(self) -> None:
        if self.playing:
            self.action_go(self.place + 1, playing=True)

    def action_seek(self, direction: int, mark: Mark | None = None) -> None:
        if places := sorted({place for reel in self.reels for place in reel.marked(mark)}):
            self.action_go(following(places, self.place, direction))
        else:
            self.notify(f"No step has a {mark or 'mark'}.")

    def action_slide(self, lines: int) -> None:
        for phone in self.query(PhoneView):
            phone.slide(lines)

    def action_prompt(self) -> None:
        def go(typed: str | None) -> None:
            if not typed:
                return
            if places := [place for reel in self.reels for place in reel.numbered([int(typed)])]:
                self.action_go(places[0])
            else:
                self.notify(f"There is no step {int(typed)}.")

        self.app.push_screen(StepPrompt(), go)

    def action_back(self) -> None:
        """Out of a pane first."""
        if self.focused:
            self.set_focus(None)
        else:
            self.dismiss()
