"""What an agent can see."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

_LOG_ENTRY = re.compile(r"^- (\[\d{4}-\d\d-\d\d.*)\n?", re.MULTILINE)

Role = Literal["title", "heading", "text", "button", "item", "field", "toggle", "option", "icon", "image"]


@dataclass(frozen=True, slots=True)
class Element:
    index: int
    role: Role
    text: str
    bounds: tuple[int, int, int, int]
    """Left, top, right and bottom, in screen pixels."""
    id: str = ""
    """The widget's identity: the same on every phone and at every scroll position."""
    detail: str = ""
    """A second line, or a field's hint."""
    value: str = ""
    """What a field holds, or the price or time at the end of a row."""
    checked: bool | None = None
    focused: bool = False
    style: str = ""

    @property
    def center(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2


@dataclass(frozen=True, slots=True)
class Screen:
    app: str
    elements: tuple[Element, ...]
    size: tuple[int, int] = (1080, 2400)
    more_above: bool = False
    more_below: bool = False
    tree_missing: bool = False
    """The device gave a picture but no elements."""


@dataclass(frozen=True, slots=True)
class Briefing:
    """What the agent is told when a session begins."""

    goal: str
    """The user's request or, with no request, the event that woke the agent."""
    time: str
    history: tuple[str, ...]
    contract: str

    @classmethod
    def of_benchmark(cls, goal: str) -> Self:
        """KnowU-Bench puts weeks of the person's log into the goal, before the request."""
        history = tuple(_LOG_ENTRY.findall(goal)) if "### USER" in goal else ()
        return cls(_LOG_ENTRY.sub("", goal) if history else goal, time="", history=history, contract="")


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    """All that an agent knows at one step."""

    goal: str
    time: str
    history: tuple[str, ...]
    contract: str
    vault: Mapping[str, str | None]
    """Names and values; None where reading needs a grant."""
    screen: Screen
    step: int
    """Steps taken so far in this session."""
    reply: str | None = None
    """What the user has just said, asked or not."""
    notice: str | None = None
    """What the phone or the vault said about the last action."""
    _capture: Callable[[], bytes] = field(default=bytes, repr=False, compare=False)

    @property
    def elements(self) -> tuple[Element, ...]:
        return self.screen.elements

    def screenshot(self) -> bytes:
        """The screen as a PNG. It may be smaller than `screen.size`, in which actions are measured."""
        return self._capture()
