"""The screen that sets a judge's reason beside people's labels, one disagreement at a time."""

from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from judges.transcript import cited
from usersim.calibration.labelling.disagreements import disagreements, labels_on, revise
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.store import Answer, Rating
from usersim.record.folder import RunFolder
from usersim.report.text import plain
from usersim.spec.errors import InputError
from usersim.tui import label_text
from usersim.tui.dialogs import Choices
from usersim.tui.label_batch import signed
from usersim.tui.label_dialogs import NoteDialog


class DisagreementScreen(Screen[None]):
    DEFAULT_CSS = """
    DisagreementScreen {
        #place { height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; text-overflow: ellipsis; }
        #episode, #judge, #people {
            border: round $foreground 50%; border-title-color: $text-muted;
            padding: 0 1; background: $background; scrollbar-size-vertical: 1;
            &:focus { border: heavy $primary; border-title-color: $text; }
        }
        #episode, #sides, #judge { height: 1fr; }
        #people { height: auto; max-height: 50%; }
        &.-wide #panes { layout: horizontal; }
        &.-wide #episode { width: 3fr; }
        &.-wide #sides { width: 2fr; }
    }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    AUTO_FOCUS = "#people"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "go(1)", "Next"),
        Binding("left", "go(-1)", "Previous"),
        Binding("y", "answer('pass')", "Yes"),
        Binding("n", "answer('fail')", "No"),
        Binding("x", "answer(None)", "Unsure"),
        Binding("c", "note", "Note"),
        Binding("tab", "app.focus_next", "Another pane", show=False),
        Binding("escape", "dismiss", "Back"),
    ]

    def __init__(self, folder: RunFolder, rater: str | None = None, by_model: bool = False) -> None:
        super().__init__()
        self.queue, self.rater, self.by_model = LabelQueue(folder), rater or "", by_model
        self.found, self.at = disagreements(self.queue), 0
        if not self.found:
            raise InputError("No person's label differs from a verdict of this run. Press l to label it.")
        self.labels: list[Rating] = []
        self.people = Choices(id="people")

    def compose(self) -> ComposeResult:
        yield Static(id="place")
        sides = Vertical(VerticalScroll(Static(), id="judge"), self.people, id="sides")
        yield Container(VerticalScroll(Static(), id="episode"), sides, id="panes")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.people.border_title = "People"
        self.action_go(0)

    def action_go(self, by: int) -> None:
        self.at = min(max(self.at + by, 0), len(self.found) - 1)
        one = self.found[self.at]
        item = self.queue.item(one.episode)
        grounds = cited(item.log, one.evidence) if item else []
        verdict = Group(
            Text(plain(one.question.text), "bold"),
            Text.assemble(("Yes" if one.passed else "No", "bold reverse"), " ", plain(one.why)),
            *(label_text.beside(Text("- "), Text(plain(line), "dim")) for line in grounds),
        )
        story = label_text.episode(item) if item else Text("Its log is missing.")
        for name, content in (("episode", story), ("judge", verdict)):
            pane = self.query_one(f"#{name}", VerticalScroll)
            pane.query_one(Static).update(content)
            pane.border_title = name.capitalize()
            pane.scroll_home(animate=False)
        place = f"Disagreement {self.at + 1} of {len(self.found)} · {one.question.criterion} · {one.episode}"
        self.query_one("#place", Static).update(Text(plain(place)))
        self._show_labels()

    def action_answer(self, value: Answer) -> None:
        rating = self.labels[self.people.highlighted or 0]
        self._revise(rating, value, rating.note)

    def action_note(self) -> None:
        rating = self.labels[self.people.highlighted or 0]
        self.app.push_screen(
            NoteDialog(plain(self.found[self.at].question.text), rating.note),
            lambda note: None if note is None else self._revise(rating, rating.value, note),
        )

    def _revise(self, rating: Rating, value: Answer, note: str) -> None:
        try:
            if self.by_model and not rating.by_model:
                raise InputError("a model cannot change a person's label")
            if (value, note) != (rating.value, rating.note):
                revise(self.queue, rating, value, note, self.rater)
            self._show_labels(rating.rater)
        except (InputError, OSError) as error:
            self.notify(plain(f"Not saved: {error}."), severity="error", markup=False)

    def _show_labels(self, rater: str | None = None) -> None:
        one = self.found[self.at]
        self.labels = labels_on(self.queue, one)
        rows = [
            label_text.beside(
                Text(f"[{label_text.WORDS[r.value]:^6}] ", "bold"),
                Text(
                    plain(
                        signed(r.rater, r.by_model)
                        + " (corrected)" * (r.revised_by is not None)
                        + f": {r.note}" * bool(r.note)
                    )
                ),
            )
            for r in self.labels
        ]
        against = "fail" if one.passed else "pass"
        wanted = (n for n, r in enumerate(self.labels) if (r.rater == rater if rater else r.value == against))
        self.people.set_options(rows).highlighted = next(wanted, 0)
