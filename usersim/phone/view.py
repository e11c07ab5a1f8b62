"""What the system shows at one moment, for a device to lay out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from usersim.widgets import Button, Choice, Dialog, Page, Text, Widget

LAUNCHER = "launcher"
SHADE = "notifications"
# The system's own controls. No app may use these ids.
STATUS_BAR = "phone:status"
BACK = "phone:back"


class StatusBar(NamedTuple):
    time: str
    signs: str
    """What is on, and how many notifications wait, joined by commas."""
    battery: str


@dataclass(eq=False, slots=True)
class Visit:
    """One stay on a page, from opening it to leaving it backwards. Devices key scroll positions by it."""

    focus: str = ""


@dataclass(slots=True)
class View:
    app: str
    """An app's id, `LAUNCHER` or `SHADE`."""
    colour: str
    status: StatusBar
    page: Page
    dialog: Dialog | None
    visit: Visit

    def controls(self) -> Iterator[Widget]:
        """All that can be reached, scrolled into sight or not. A choice's options follow it, as buttons."""
        if self.dialog:
            yield from self.dialog.buttons
            return
        for widget in (*self.page.header, *self.page.body, *self.page.footer):
            if not isinstance(widget, Text):
                yield widget
            if isinstance(widget, Choice):
                for option in widget.options:
                    yield Button(option_id(widget.id, option), option, partial(widget.on_change, option))

    def find(self, widget_id: str) -> Widget | None:
        return next((widget for widget in self.controls() if widget.id == widget_id), None)


def option_id(choice_id: str, option: str) -> str:
    return f"{choice_id}:{option}"
