"""The screen on which a rater labels a run, blind."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from usersim.calibration.criteria import READING
from usersim.calibration.labelling.queue import LabelItem, LabelQueue
from usersim.calibration.labelling.store import Answer, Draw, LabelStore
from usersim.record.events import Spoke
from usersim.record.folder import RunFolder
from usersim.report.text import plain
from usersim.spec.errors import InputError
from usersim.tui import label_text
from usersim.tui.dialogs import Choices
from usersim.tui.label_batch import Batch, BatchRequest, note_of, signed
from usersim.tui.label_dialogs import NoteDialog, OrderDialog, TurnsDialog

_CYCLE: dict[Answer, Answer] = {"pass": "fail", "fail": None, None: "pass"}
_ON_AN_EPISODE = ("answer", "cycle", "note", "skip", "turns", "history")


class _Page(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "scroll_down", "Down", show=False),
        Binding("k", "scroll_up", "Up", show=False),
        Binding("space", "page_down", "Page down", show=False),
    ]


class _Questions(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "screen.forward", "Next")]


class LabelScreen(Screen[None]):
    """It has no header, since a run's name may give its agent away."""

    DEFAULT_CSS = """
    LabelScreen #progress {
        height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; text-overflow: ellipsis;
    }
    LabelScreen #page, LabelScreen #questions {
        border: round $foreground 50%; border-title-color: $text-muted; border-subtitle-color: $text;
        padding: 0 1; background: $background; scrollbar-size-vertical: 1;
        &:focus { border: heavy $primary; border-title-color: $text; }
    }
    LabelScreen #page { height: 1fr; }
    LabelScreen #questions { height: auto; max-height: 45%; }
    LabelScreen.-wide #panes { layout: horizontal; }
    LabelScreen.-wide #page { width: 3fr; }
    LabelScreen.-wide #questions { width: 2fr; height: 1fr; max-height: 100%; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    AUTO_FOCUS = "#page"
    BINDINGS: ClassVar[list[BindingType]] = [
        # None has priority, or it would overtake an answer typed before it, which would go to another episode.
        Binding("y", "answer('pass')", "Yes"),
        Binding("n", "answer('fail')", "No"),
        Binding("x", "answer(None)", "Unsure"),
        *(
            Binding(str(n), f"cycle({n - 1})", "That question: yes, no, unsure", show=False)
            for n in range(1, 10)
        ),
        Binding("enter,right", "forward", "Next", key_display="⏎"),
        Binding("left", "backward", "Previous episode", show=False),
        Binding("c", "note", "Note"),
        Binding("s", "skip", "Skip"),
        Binding("u", "undo", "Undo"),
        Binding("m", "turns", "Misread"),
        Binding("h", "history", "The history that the agent saw", show=False),
        Binding("tab", "app.focus_next", "Transcript or questions", show=False),
        Binding("b", "order", "Another rater or batch", show=False),
        Binding("escape", "dismiss", "Back"),
    ]

    def __init__(self, folder: RunFolder, rater: str | None = None, by_model: bool = False) -> None:
        super().__init__()
        self.folder, self.order = folder, BatchRequest(rater or "", by_model)
        self.current: Batch
        self.items: list[LabelItem] = []
        self.at = 0
        """One past the last item is the summary."""
        self.in_history = False
        self.page, self.questions = _Page(Static(), id="page"), _Questions(id="questions")

    def compose(self) -> ComposeResult:
        yield Static(id="progress")
        yield Container(self.page, self.questions, id="panes")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.page.display = self.questions.display = False
        with suppress(InputError, OSError):  # drawing the batch says what is wrong
            seeds = [entry.seed for entry in LabelStore(self.folder).entries() if isinstance(entry, Draw)]
            self.order = self.order._replace(seed=seeds[-1] if seeds else 0)
        self.action_order()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in _ON_AN_EPISODE:
            return self.at < len(self.items)
        return bool(self.items) or action not in ("forward", "backward", "undo")

    @property
    def item(self) -> LabelItem:
        return self.items[self.at]

    def action_order(self, trouble: str = "") -> None:
        self.app.push_screen(OrderDialog(self.order, self._draw, trouble), self._begin)

    def action_answer(self, value: Answer) -> None:
        item, row = self.item, self.questions.highlighted or 0
        with self._saving():
            self.current.answer(item, item.questions[row].criterion, value)
            left = [item.questions.index(question) for question in self.current.open(item)]
            self._show_questions(next((n for n in left if n > row), left[0] if left else row))

    def action_cycle(self, row: int) -> None:
        if row < len(self.item.questions):
            criterion = self.item.questions[row].criterion
            earlier = self.current.given(self.item, criterion)
            with self._saving():
                self.current.answer(self.item, criterion, _CYCLE[earlier.value if earlier else None])
                self._show_questions(row)

    def action_note(self) -> None:
        item, row = self.item, self.questions.highlighted or 0
        question = item.questions[row]
        earlier = self.current.given(item, question.criterion)
        before = note_of(earlier)

        def save(note: str | None) -> None:
            if note not in (None, before):
                with self._saving():
                    self.current.answer(item, question.criterion, earlier.value if earlier else None, note)
                    self._show_questions(row)

        self.app.push_screen(NoteDialog(plain(question.text), before), save)

    def action_skip(self) -> None:
        with self._saving():
            self.current.skip(self.item)
            self._go(self.at + 1)

    def action_undo(self) -> None:
        with self._saving():
            if not (undone := self.current.undo()):
                self.notify("Nothing to undo in this batch.")
                return
            at = [item.episode for item in self.items].index(undone.episode)
            if at != self.at:
                self._go(at)
            if undone.criterion == READING:
                self.notify("Took back the mark on a turn of the user.")
            criteria = [question.criterion for question in self.item.questions]
            self._show_questions(criteria.index(undone.criterion) if undone.criterion in criteria else 0)

    def action_turns(self) -> None:
        def mark(turn: int, misread: bool) -> None:
            with self._saving():
                self.current.mark(self.item, turn, misread)
                self._show_progress()

        if self.item.log.of(Spoke):
            self.app.push_screen(TurnsDialog(self.current, self.item, mark))
        else:
            self.notify("The user says nothing in this episode.")

    def action_history(self) -> None:
        if self.item.history:
            self._show_page(in_history=not self.in_history)
        else:
            self.notify("The assistant was shown no history.")

    def action_forward(self) -> None:
        if self.at == len(self.items):
            self._next_batch()
        elif self.current.open(self.item):
            self.notify("Answer every question first, or press s to skip the rest.")
        else:
            self._go(self.at + 1)

    def action_backward(self) -> None:
        if self.at:
            self._go(self.at - 1)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            yield
        except (InputError, OSError) as error:
            # An error's own words may hold the run's path or the episode's id.
            cause = error.strerror if isinstance(error, OSError) else "the run's files are damaged or changed"
            self.notify(f"Not saved: {cause}.", severity="error", markup=False)

    def _draw(self, order: BatchRequest) -> Batch:
        batch = Batch(LabelQueue(self.folder), order)
        if batch.items:
            return batch
        if batch.drawn:
            queue = "doubtful question" if order.chosen == "doubtful" else "finished episode"
            raise InputError(f"{batch.order.rater} has labelled every {queue} of this run.")
        if order.chosen == "doubtful":
            raise InputError("Nothing is doubtful: no judge model was unsure, or at odds with a rule.")
        raise InputError("This run has no finished episode to label.")

    def _next_batch(self) -> None:
        try:
            self._begin(self._draw(self.order))
        except (InputError, OSError) as error:
            self.action_order(str(error))

    def _begin(self, batch: Batch | None) -> None:
        if batch:
            self.current, self.order, self.items = batch, batch.order, batch.items
            self._go(batch.start)
        elif not self.items:
            self.dismiss()

    def _go(self, at: int) -> None:
        self.app.clear_notifications()
        done = at == len(self.items)
        if done:
            self.page.query_one(Static).update(label_text.summary(self.current))
            self.page.border_title = f"Batch {self.current.number} is done"
            self.page.border_subtitle = "Enter: the next batch · b: another kind · Esc: leave"
        self.at, self.questions.display = at, not done
        if done:
            self._show_progress()
        else:
            self._show_page(in_history=False)
            left = self.current.open(self.item)
            self._show_questions(self.item.questions.index(left[0]) if left else 0)
        self.page.display = True
        self.page.scroll_home(animate=False)
        self.page.focus()
        self.refresh_bindings()

    def _show_page(self, in_history: bool) -> None:
        item, self.in_history = self.item, in_history
        self.page.query_one(Static).update((label_text.history if in_history else label_text.episode)(item))
        self.page.border_title = f"Episode {self.at + 1} of {len(self.items)}"
        other = "h: transcript" if in_history else f"h: history ({len(item.history)})"
        self.page.border_subtitle = other if item.history else ""
        self.page.scroll_home(animate=False)

    def _show_questions(self, row: int) -> None:
        item, batch = self.item, self.current
        self.questions.set_options(
            label_text.question(number, question, batch.given(item, question.criterion))
            for number, question in enumerate(item.questions, 1)
        ).highlighted = row
        left = len(batch.open(item))
        self.questions.border_subtitle = (
            f"{left} open · y, n or its number" if left else "Saved · Enter goes on"
        )
        self._show_progress()

    def on_option_list_option_highlighted(self) -> None:
        row = self.questions.highlighted or 0
        self.questions.border_title = f"Question {row + 1} of {self.questions.option_count}"

    def _show_progress(self) -> None:
        order, count = self.order, len(self.items)
        done = sum(not self.current.open(item) for item in self.items)
        bar = ("█" * (10 * done // count)).ljust(10, "░")
        kind = f"random, seed {order.seed}" if order.chosen == "random" else "doubtful"
        words = f"{bar} {done}/{count} done · batch {self.current.number} ({kind}) · "
        words += f"{plain(order.criterion)} · " * bool(order.criterion)
        if misread := sum(r.criterion == READING and r.value == "fail" for r in self.current.ratings()):
            words += f"{misread} misread · "
        rater = plain(signed(order.rater, order.by_model))
        self.query_one("#progress", Static).update(Text.assemble(words, (rater, "bold")))
