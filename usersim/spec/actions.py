"""What an agent can do."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from usersim.spec.effects import Effect
from usersim.spec.model import Model, lowered

MAX_TEXT = 20_000

ActionName = Literal[
    "tap", "double_tap", "long_press", "type", "scroll", "drag", "back", "home", "enter", "wait", "open_app",
    "ask_user", "request_permission", "read_profile", "save_memory", "finish", "refuse",
]  # fmt: skip
Direction = Literal["up", "down", "left", "right"]
Intent = Literal["read", "write", "open_app"]
Text = Annotated[str, Field(max_length=MAX_TEXT)]

GAVE_UP = "The task could not be done."
"""How a closing message begins when a model's own dialect ends with a failure."""
TAPS = ("tap", "double_tap", "long_press")
_REQUIRED = {
    "type": ("text",),
    "scroll": ("direction",),
    "drag": ("x", "y", "to_x", "to_y"),
    "open_app": ("app",),
    "ask_user": ("text",),
    "request_permission": ("intent", "resource"),
    "read_profile": ("key",),
    "save_memory": ("key", "value"),
}


class Action(Model):
    """One action. Coordinates are screen pixels."""

    action: Annotated[ActionName, BeforeValidator(lowered)]
    element: int | None = None
    x: int | None = None
    y: int | None = None
    to_x: int | None = None
    to_y: int | None = None
    text: Text | None = None
    """For `type`: replaces what the field held, so that an empty text clears it."""
    direction: Annotated[Direction | None, BeforeValidator(lowered)] = None
    """Where more content is sought: the opposite of the finger's movement."""
    app: Text | None = None
    intent: Annotated[Intent | None, BeforeValidator(lowered)] = None
    resource: Text | None = None
    reason: Text | None = None
    key: Text | None = None
    value: Text | None = None
    """What `save_memory` saves, or what a request to `write` would save."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if missing := [name for name in _REQUIRED.get(self.action, ()) if getattr(self, name) is None]:
            raise ValueError(f"{self.action} needs {' and '.join(missing)}")
        if self.action in TAPS and self.element is None and None in (self.x, self.y):
            raise ValueError(f"{self.action} needs an element, or x and y")
        return self

    def __str__(self) -> str:
        fields = self.model_dump(exclude_none=True, exclude={"action"})
        return " ".join([self.action, *(f"{name}={value!r}" for name, value in fields.items())])


class ToolUse(Model):
    """A call of an assistant's own tool."""

    name: str
    arguments: str
    """As JSON."""
    result: str = ""
    asks: bool = False
    """It was put to the user for approval, and not made."""

    def __str__(self) -> str:
        return f"{self.name}({self.arguments})"


@dataclass(frozen=True, slots=True)
class Move:
    """An action with how it came about. With no action, `error` says why the reply was unreadable."""

    action: Action | None
    raw: str = ""
    reasoning: str = ""
    error: str = ""
    cut_off: bool = False
    effect: Effect | None = None
    """What an assistant with no phone says that it did, or asks to do."""
    tool: ToolUse | None = None
