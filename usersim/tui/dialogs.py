"""What every dialog shares, and the small ones: a list to choose from, and a prompt for a step."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

from usersim.report.text import plain

T = TypeVar("T")


class Modal(ModalScreen[T | None]):
    DEFAULT_CSS = """
    Modal { align: center middle; }
    Modal .box {
        width: 76; max-width: 100%; height: auto; max-height: 90%; padding: 1 2;
        border: round $primary; background: $surface;
    }
    Modal .hint { color: $text-muted; margin-bottom: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss", "Back")]

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Only once: a second Enter or click, already on its way, would close the screen below."""
        return super().dismiss(result) if self.is_active else AwaitComplete()

    def box(self, title: str) -> VerticalScroll:
        box = VerticalScroll(classes="box", can_focus=False)
        box.border_title = title
        return box


class Choices(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("j", "cursor_down", "Down", show=False),
        Binding("k", "cursor_up", "Up", show=False),
    ]


class Picker(Modal[int]):
    """Gives the place of the choice, or None."""

    DEFAULT_CSS = """
    Picker > Choices, Picker > Choices:focus {
        width: 72; max-width: 95%; max-height: 80%; border: round $primary;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "dismiss", "Back")]

    def __init__(self, heading: str, choices: Sequence[str]) -> None:
        super().__init__()
        self._list = Choices(*(Content(plain(choice)) for choice in choices))
        self._list.border_title, self._list.border_subtitle = heading, "Enter chooses, Escape goes back"

    def compose(self) -> ComposeResult:
        yield self._list

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class StepPrompt(Modal[str]):
    DEFAULT_CSS = "StepPrompt Input { width: 30; }"

    def compose(self) -> ComposeResult:
        yield Input(placeholder="Go to step", restrict="[0-9]*", max_length=7)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value)
