"""One episode, a step at a time."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.widgets import Footer, OptionList, Static

from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.text import plain
from usersim.tui import replay_text as text
from usersim.tui.dialogs import Choices
from usersim.tui.phone import PhoneView
from usersim.tui.phone_picture import show_picture
from usersim.tui.replay_base import SteppingScreen
from usersim.tui.replay_pane import Pane
from usersim.tui.replay_steps import Reel, following
from usersim.tui.timeline import Timeline, legend


class Verdicts(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "Go to the verdict's evidence", show=False)
    ]


class ReplayScreen(SteppingScreen):
    DEFAULT_CSS = """
    ReplayScreen {
        #top { height: 1; padding: 0 1; background: $panel; }
        #heading { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        #outcome { width: auto; }
        #legend { height: 1; padding: 0 1; }
        #body { height: 1fr; }
        #panes { layout: grid; grid-size: 1; grid-rows: 1fr; }
        #verdicts {
            height: 1fr;
            max-height: 100%;
            padding: 0;
            background: $background;
            border: round $foreground 50%;
            border-title-color: $foreground;
            scrollbar-size-vertical: 1;
            &:focus { border: heavy $accent; }
        }
        #hidden { display: none; border: dashed $warning; }
        #hidden:focus { border: heavy $accent; }
        &.-hidden #hidden { display: block; }
        &.-narrow #verdicts { display: none; }
        &.-narrow.-verdicts #verdicts { display: block; }
        &.-narrow.-verdicts #talk, &.-narrow.-hidden #talk { display: none; }
        &.-narrow.-verdicts #panes, &.-narrow.-hidden #panes { grid-rows: 1fr 2fr; }
        &.-wide PhoneView { width: 44; }
        &.-wide #panes { grid-size: 2 2; }
        &.-wide #verdicts { row-span: 2; }
        &.-wide.-hidden #verdicts { row-span: 1; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("e", "verdicts", "Verdicts", tooltip="Choose a verdict, and Enter goes to its evidence"),
        Binding("h", "hidden", "Hidden", tooltip="What the agent could not see"),
        Binding("s", "picture", "Picture", tooltip="The real screenshot"),
        Binding("f", "app.fork", "Fork: play on from this step yourself", show=False),
    ]

    def __init__(self, folder: RunFolder, planned: Planned, result: Result, *, place: int = 0) -> None:
        self.reel = Reel(folder, planned, result)
        super().__init__(self.reel, place=place)
        self._entries = text.verdict_entries(self.reel)

    def compose(self) -> ComposeResult:
        story = self.reel.story
        with Horizontal(id="top"):
            yield Static(text.heading(self.reel), id="heading")
            yield Static(text.outcome(self.reel), id="outcome")
        with Horizontal(id="body"):
            yield PhoneView().set_class(not self.reel.has_screens, "-absent")
            with Container(id="panes"):
                yield Pane(id="step")
                prompts = [prompt for prompt, _ in self._entries]
                verdicts = Verdicts(*prompts or [Content(plain(story.trouble) or "None.")], id="verdicts")
                verdicts.border_title = "Verdicts (Enter: evidence)"
                yield verdicts
                yield Pane("Conversation", id="talk", tail=True)
                yield Pane("Hidden from the agent", id="hidden")
        yield Timeline(self.reel.steps)
        yield Static(legend(), id="legend")
        yield Footer(compact=True, show_command_palette=False)

    def draw(self) -> None:
        reel, place = self.reel, self.place
        self.query_one(PhoneView).show(reel.step(place))
        self.query_one(Timeline).show(place)
        step, talk = self.query_one("#step", Pane), self.query_one("#talk", Pane)
        step.border_title = text.step_title(reel, place) + " · playing" * self.playing
        step.show(text.step_text(reel, place))
        talk.show(text.conversation(reel, place))
        if self.has_class("-hidden"):
            self.query_one("#hidden", Pane).show(text.hidden_text(reel, place))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        cited = self._entries[event.option_index][1] if self._entries else ()
        if places := self.reel.numbered(cited):
            self.action_go(following(places, self.place))
        else:
            self.notify("It rests on no one step.")

    def action_verdicts(self) -> None:
        verdicts = self.query_one(Verdicts)
        opening = not verdicts.has_focus
        self.set_class(opening, "-verdicts")
        if opening and self.has_class("-narrow"):
            self.remove_class("-hidden")
        self.set_focus(verdicts if opening else None)

    def action_hidden(self) -> None:
        self.toggle_class("-hidden").remove_class("-verdicts")
        self.set_focus(None)
        self.draw()

    def action_picture(self) -> None:
        self.action_go(self.place)
        show_picture(self.app, self.reel.folder, self.reel.step(self.place))

    def action_back(self) -> None:
        self.remove_class("-verdicts")
        super().action_back()
