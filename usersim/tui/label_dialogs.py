"""What the labelling screen asks on the side: who labels what, a note, and which turns were misread."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Checkbox, Footer, Input, Label, Static

from usersim.calibration.criteria import READING
from usersim.calibration.labelling.queue import LabelItem
from usersim.record.events import Spoke
from usersim.report.text import plain
from usersim.spec.errors import InputError
from usersim.tui.dialogs import Choices, Modal
from usersim.tui.label_batch import Batch, BatchRequest
from usersim.tui.label_text import beside

_LARGEST_BATCH = 200
_START = Binding("enter", "screen.start", "Start")
"""With priority, it would overtake what was typed before it."""


class OrderDialog(Modal[Batch]):
    DEFAULT_CSS = """
    OrderDialog Horizontal { height: 1; margin-bottom: 1; }
    OrderDialog Label { width: 12; }
    OrderDialog Input { width: 1fr; background: $panel; }
    OrderDialog Checkbox { margin-left: 12; }
    OrderDialog #trouble { color: $text-error; }
    """
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        # Keys may arrive together. These act at once, so that the next key finds its field.
        Binding("tab,down", "app.focus_next", "Next field", priority=True),
        Binding("shift+tab,up", "app.focus_previous", "Previous field", show=False, priority=True),
        _START,
    ]

    def __init__(self, order: BatchRequest, draw: Callable[[BatchRequest], Batch], trouble: str = "") -> None:
        super().__init__()
        self.order, self.draw, self.trouble = order, draw, trouble

    def compose(self) -> ComposeResult:
        order = self.order
        with self.box("Label a batch"):
            yield Static(
                "Give the same name and seed as before to carry on where you stopped.", classes="hint"
            )
            yield Horizontal(Label("Your name"), _Field(order.rater, id="rater", max_length=60, compact=True))
            yield _Tick("I am a model: my labels never count as people's", order.by_model, id="model")
            for name, title, value in (("size", "Episodes", order.size), ("seed", "Seed", order.seed)):
                field = _Field(str(value), id=name, type="integer", max_length=18, compact=True)
                yield Horizontal(Label(title), field)
            yield _Tick("Only what the judge model doubted", order.chosen == "doubtful", id="doubtful")
            yield Static("Otherwise the batch is random. Only random labels correct a rate.", classes="hint")
            only = _Field(
                order.criterion, placeholder="all of them", id="criterion", max_length=200, compact=True
            )
            yield Horizontal(Label("Criterion"), only)
            yield Static(Text(plain(self.trouble)), id="trouble")
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        first_open = "#rater" if not self.order.rater else "#size" if self.order.by_model else "#model"
        self.set_focus(self.query_one(first_open))

    def action_start(self) -> None:
        try:
            self.dismiss(self.draw(self._order()))
        except (InputError, OSError) as error:
            self.query_one("#trouble", Static).update(Text(plain(str(error))))

    def _order(self) -> BatchRequest:
        rater, size, seed = (self.query_one(f"#{name}", Input).value for name in ("rater", "size", "seed"))
        if not (size.isdecimal() and 1 <= int(size) <= _LARGEST_BATCH):
            raise InputError(f"A batch has from 1 to {_LARGEST_BATCH} episodes.")
        if not seed.removeprefix("-").isdecimal():
            raise InputError("The seed is a whole number.")
        by_model, doubtful = (self.query_one(f"#{name}", Checkbox).value for name in ("model", "doubtful"))
        only = self.query_one("#criterion", Input).value.strip()
        return BatchRequest(rater, by_model, "doubtful" if doubtful else "random", int(size), int(seed), only)


class _Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [_START]


class _Tick(Checkbox):
    """Textual's own shows its state by colour alone."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space", "toggle_button", "Tick", priority=True), _START]

    def __init__(self, label: str, value: bool, id: str) -> None:
        super().__init__(label, value, id=id, compact=True)

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "X" if self.value else " "


class NoteDialog(Modal[str]):
    def __init__(self, question: str, note: str) -> None:
        super().__init__()
        self.question, self.note = question, note

    def compose(self) -> ComposeResult:
        with self.box("Note"):
            yield Static(Text(self.question), classes="hint")
            yield Input(plain(self.note), placeholder="Enter saves it", select_on_focus=False)
        yield Footer(show_command_palette=False)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip())


class TurnsDialog(Modal[None]):
    DEFAULT_CSS = "TurnsDialog Choices { height: auto; max-height: 60vh; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("m", "mark(True)", "Misread"),
        Binding("r", "mark(False)", "Read right"),
    ]

    def __init__(self, batch: Batch, item: LabelItem, mark: Callable[[int, bool], None]) -> None:
        super().__init__()
        self._labelled, self.item, self.mark = batch, item, mark
        self.turns = list(item.log.of(Spoke))

    def compose(self) -> ComposeResult:
        with self.box("The user's turns"):
            yield Static(
                "Did the simulated user take the assistant's words as they were meant?", classes="hint"
            )
            yield Choices(compact=True)
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self._show(0)

    def action_mark(self, misread: bool) -> None:
        at = self.query_one(Choices).highlighted or 0
        self.mark(self.turns[at].seq, misread)
        self._show(at)

    def _show(self, at: int) -> None:
        actions = {step.number: step.action for step in self.item.story.steps}
        rows = []
        for spoke in self.turns:
            rating = self._labelled.given(self.item, READING, spoke.seq)
            state = "[ ]" if not rating else "[misread]" if rating.value == "fail" else "[right]"
            said = (f"{spoke.step}. {actions.get(spoke.step, '')}", f"User: {spoke.turn.reply}")
            words = "\n".join(plain(self.item.masked(line)) for line in said)
            rows.append(beside(Text(f"{state:<10}", "bold"), Text(words)))
        self.query_one(Choices).set_options(rows).highlighted = at
