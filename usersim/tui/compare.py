"""Two episodes side by side, from where they diverge: two agents on one episode, or two twins."""

from itertools import zip_longest
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widgets import Footer, Static

from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.story import StoryStep
from usersim.report.text import plain
from usersim.tui import replay_text as text
from usersim.tui.phone import PhoneView
from usersim.tui.replay import ReplayScreen
from usersim.tui.replay_base import SteppingScreen
from usersim.tui.replay_pane import Pane
from usersim.tui.replay_steps import Reel, following
from usersim.tui.timeline import Timeline, legend

Episode = tuple[RunFolder, Planned, Result]


def differences(left: list[StoryStep], right: list[StoryStep]) -> list[int]:
    """The places at which something else was done, said or brought about. Reasoning may differ freely."""

    def deed(step: StoryStep | None) -> object:
        return step and (step.action, step.target and step.target.id, step.replies, step.effects)

    return [place for place, (a, b) in enumerate(zip_longest(left, right)) if deed(a) != deed(b)]


class _Side(Vertical):
    def __init__(self, reel: Reel, other: Reel, label: str) -> None:
        super().__init__()
        self._reel, self._other, self._label = reel, other, label
        facts = other.story.hidden.facts
        self._own_facts = {key for key, fact in reel.story.hidden.facts.items() if facts.get(key) != fact}

    def compose(self) -> ComposeResult:
        planned, other = self._reel.story.planned, self._other.story.planned
        # What sets it apart comes first, since a narrow heading is cut short.
        label = self._label or (planned.twin if planned.twin != other.twin else "")
        yield Static(
            Content.assemble((plain(label and f"{label} · "), "bold"), text.heading(self._reel)),
            classes="heading",
        )
        yield Static(Content("  ").join(self._own_scores()) or text.outcome(self._reel), classes="scores")
        with Container(classes="body"):
            yield PhoneView().set_class(not self._reel.has_screens, "-absent")
            with Vertical(classes="panes"):
                yield Pane(classes="step")
                yield Pane("Conversation", classes="talk", tail=True)
                yield Pane("Hidden from the agent", classes="hidden")
        yield Timeline(self._reel.steps, length=len(self._other.steps))

    def _own_scores(self) -> list[Content]:
        theirs = {(score.metric, score.value) for score in self._other.story.scores}
        scores = text.ranked(self._reel.story.scores)
        return [text.score_name(score) for score in scores if (score.metric, score.value) not in theirs]

    def show(self, place: int, *, hidden: bool) -> None:
        reel = self._reel
        ended, place = place > reel.last, min(place, reel.last)
        self.query_one(PhoneView).show(reel.step(place))
        self.query_one(Timeline).show(place)
        step, talk = self.query_one(".step", Pane), self.query_one(".talk", Pane)
        step.border_title = "Over. " * ended + text.step_title(reel, place)
        step.show(text.step_text(reel, place))
        talk.show(text.conversation(reel, place))
        if hidden:
            self.query_one(".hidden", Pane).show(text.hidden_text(reel, place, stressed=self._own_facts))


class CompareScreen(SteppingScreen):
    DEFAULT_CSS = """
    CompareScreen {
        #sides { height: 1fr; }
        #status, #legend { height: 1; padding: 0 1; }
        #status { background: $panel; text-style: bold; }
        .heading, .scores { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        .hidden { display: none; border: dashed $warning; }
        .hidden:focus { border: heavy $accent; }
        &.-hidden .hidden { display: block; height: 2fr; }
        &.-hidden .talk, &.-narrow .talk, &.-narrow.-hidden PhoneView { display: none; }
        &.-narrow PhoneView { width: 1fr; height: 3fr; }
        &.-narrow .panes { height: 2fr; }
        &.-wide .body { layout: horizontal; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "difference", "Differ", tooltip="The next step at which they differ"),
        Binding("D", "divergence", "Where they first diverge", show=False),
        Binding("h", "hidden", "Hidden", tooltip="What the agents could not see"),
        Binding("1", "replay(0)", "Replay", tooltip="Replay the left one from here"),
        Binding("2", "replay(1)", "Replay the right one from here", show=False),
    ]

    def __init__(self, left: Episode, right: Episode, labels: tuple[str, str] = ("", "")) -> None:
        self._episodes, self._labels = (left, right), labels
        one, other = Reel(*left), Reel(*right)
        self._differences = differences(one.steps, other.steps)
        super().__init__(one, other, place=min(self._differences, default=0))

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        with Horizontal(id="sides"):
            yield from map(_Side, self.reels, reversed(self.reels), self._labels)
        yield Static(legend(), id="legend")
        yield Footer(compact=True, show_command_palette=False)

    def draw(self) -> None:
        self.query_one("#status", Static).update(self._status() + " Playing." * self.playing, layout=False)
        for side in self.query(_Side):
            side.show(self.place, hidden=self.has_class("-hidden"))

    def _status(self) -> str:
        if not all(reel.steps for reel in self.reels):
            return "Nothing to compare: an episode has no steps."
        if not self._differences:
            return "They never diverge: the same actions, replies and effects."
        first = self._differences[0]
        number = next(step.number for reel in self.reels if (step := reel.step(first)))
        if self.place == first:
            return f"≠ They diverge here, at step {number}."
        here = "≠ This step differs." if self.place in self._differences else "= This step is the same."
        return f"{here} They diverge at step {number}."

    def action_difference(self) -> None:
        if self._differences:
            self.action_go(following(self._differences, self.place))

    def action_divergence(self) -> None:
        self.action_go(min(self._differences, default=0))

    def action_hidden(self) -> None:
        self.toggle_class("-hidden")
        self.set_focus(None)
        self.draw()

    def action_replay(self, side: int) -> None:
        self.app.push_screen(ReplayScreen(*self._episodes[side], place=self.place))
