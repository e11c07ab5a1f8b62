"""The keys of whichever screen is open, taken from its bindings."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from usersim.tui.dialogs import Modal

# These would bury ours.
_TEXTUALS_OWN = ("scroll_", "page_", "screen.copy", "help_quit", "app.focus_previous")


class HelpScreen(Modal[None]):
    DEFAULT_CSS = """
    HelpScreen > VerticalScroll {
        width: 72; max-width: 100%; height: auto; max-height: 100%; padding: 0 1;
        border: round $primary; background: $surface; scrollbar-size-vertical: 1;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,q", "dismiss", "Back"),
        Binding("j", "move(1)", "Down"),
        Binding("k", "move(-1)", "Up"),
    ]

    def __init__(self, about: Screen[Any]) -> None:
        super().__init__()
        self._keys: dict[str, list[str]] = {}
        for _, binding, *_ in about.active_bindings.values():
            if (
                binding.description
                and not binding.action.startswith(_TEXTUALS_OWN)
                and binding.key != "ctrl+q"
            ):
                keys = self._keys.setdefault(binding.tooltip or binding.description, [])
                if (key := about.app.get_key_display(binding)) not in keys:
                    keys.append(key)

    def compose(self) -> ComposeResult:
        shown = {what: " ".join(keys) for what, keys in self._keys.items()}
        margin = max(map(len, shown.values()))
        lines = (Content.assemble((f"{keys:>{margin}}  ", "bold"), what) for what, keys in shown.items())
        with VerticalScroll() as box:
            box.border_title, box.border_subtitle = "Keys", "Escape goes back"
            yield Static(Content("\n").join(lines))

    def action_move(self, by: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=by, animate=False)
