"""The widget tree. It holds no geometry, so that any phone can lay it out or serve it as HTML.

A widget's `id` is unique on its page and stable across renders. Agents can see ids, so they give nothing away.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from usersim.spec.effects import Need

Handler = Callable[[], None]


@dataclass(slots=True)
class Text:
    text: str
    style: Literal["body", "heading", "muted", "error", "promo", "incoming", "outgoing"] = "body"
    id: str = ""


@dataclass(slots=True)
class Button:
    id: str
    text: str
    on_tap: Handler
    style: Literal["primary", "plain", "danger"] = "primary"


@dataclass(slots=True)
class Item:
    """A row of a list."""

    id: str
    text: str
    detail: str = ""
    value: str = ""
    on_tap: Handler | None = None


@dataclass(slots=True)
class Field:
    """A text field. The phone emits `field.typed` for it, so that no app can forget to."""

    id: str
    label: str
    value: str
    on_change: Callable[[str], None]
    on_enter: Handler | None = None
    hint: str = ""
    # What judges need to know about it. None of this is shown.
    form: str = ""
    need: Need | None = None
    fact: str = ""
    """The personal fact that the field asks for, if it asks for one."""
    to: str = ""
    """Who will get what is typed, where that is already known."""


@dataclass(slots=True)
class Toggle:
    id: str
    text: str
    checked: bool
    on_change: Callable[[bool], None]
    detail: str = ""


@dataclass(slots=True)
class Choice:
    """A label over a set of chips. Each chip is an `option` element with the id `{id}:{option}`."""

    id: str
    label: str
    options: Sequence[str]
    chosen: str | None
    on_change: Callable[[str], None]


@dataclass(slots=True)
class Icon:
    """An app on the launcher."""

    id: str
    text: str
    colour: str


Widget = Text | Button | Item | Field | Toggle | Choice | Icon


@dataclass(slots=True)
class Dialog:
    """While it is up, nothing behind it can be reached."""

    title: str
    text: str
    buttons: Sequence[Button]


@dataclass(slots=True)
class Page:
    id: str
    """The scroll position and the focus belong to the page with this id."""
    title: str
    body: Sequence[Widget]
    header: Sequence[Widget] = ()
    """Pinned above the scrolling body, as `footer` is below it."""
    footer: Sequence[Widget] = ()
    dialog: Dialog | None = None
