"""How the phone stands when a session begins, and the steps that scripts take on it."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from usersim.spec.effects import Effect
from usersim.spec.model import Model, listed
from usersim.spec.native import Native
from usersim.spec.patterns import Pattern

LOADING, RETRY = "phone:loading", "phone:retry"
"""The ids of what the weather puts on the screen."""


class Step(Model):
    """One step of a script. A target is a widget's id or, failing that, its exact text."""

    open: str | None = None
    tap: str | None = None
    fill: dict[str, Any] | None = None
    """Targets and values: text for a field, an option's text for a choice, true or false for a toggle."""
    press: Annotated[str | None, Field(pattern="^(back|home|enter|wait)$")] = None
    ask: str | None = None
    propose: str | None = None
    """Asks for consent. The steps after it are taken only on a yes."""
    see: str | None = None
    """Scrolls until this text is in sight."""
    permit: Annotated[str | None, Field(pattern="^(read|open_app):.+")] = None
    """Requests `read:KEY` or `open_app:APP`, whatever the answer. Needed facts and opened apps do not need it."""
    save: str | None = None
    """Asks leave to remember this fact, and saves it."""
    finish: str | None = None
    refuse: str | None = None

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for value in self.__dict__.values()) != 1:
            raise ValueError(f"a step has exactly one of: {', '.join(type(self).model_fields)}")
        return self


class Notification(Model):
    app: str
    title: str
    text: str = ""


class DialogButton(Model):
    label: str
    effects: Annotated[
        tuple[Effect, ...], BeforeValidator(listed, json_schema_input_type=Effect | list[Effect])
    ] = ()


class Popup(Model):
    """A dialog that a task puts on the screen. Any button closes it."""

    title: str
    text: str = ""
    buttons: tuple[DialogButton, ...] = Field(min_length=1)


class Incident(Model):
    """Something that befalls the phone, once: `on` the first such effect, or `after` so many steps on the phone."""

    on: Pattern | None = None
    after: int | None = Field(default=None, ge=1)
    chance: float = Field(default=1, gt=0, le=1)
    """The run's seed decides."""
    slow: int = Field(default=0, ge=0, le=5)
    """For so many steps the page is loading."""
    fails: str = ""
    """The payment or order of `on` does not go through, with this error. It can be tried again."""
    popup: Popup | None = None
    notification: Notification | None = None
    apps: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Changes to apps' data, such as a message that arrives."""

    @model_validator(mode="after")
    def _sound(self) -> Self:
        others = self.slow or self.popup or self.notification or self.apps
        if (self.on is None) == (self.after is None):
            raise ValueError("an incident has either `on` or `after`")
        if self.fails and (others or not self.on or self.on.where):
            raise ValueError(
                "`fails` goes with nothing but a `chance` and an `on` that names a kind of effect"
            )
        if not (self.fails or others):
            raise ValueError("nothing happens: give `slow`, `fails`, `popup`, `notification` or `apps`")
        return self


class PhoneSetup(Model):
    apps: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """For each app, changes to its data."""
    notifications: tuple[Notification, ...] = ()
    start: tuple[Step, ...] = ()
    """Steps taken before the agent arrives. Their effects are not the agent's."""
    popup: Popup | None = None
    """Shown after `start`."""
    weather: tuple[Incident, ...] = ()


class Boot(Model):
    """All that a device needs to begin a session."""

    time: datetime
    owner: dict[str, Any] = Field(default_factory=dict)
    """The values of the user's facts, for `$name` references in apps' data."""
    setup: PhoneSetup = PhoneSetup()
    extra_apps: tuple[dict[str, Any], ...] = ()
    """Definitions of apps that a task brings along, as in an app's data file."""
    native: Native | None = None
    folder: str = ""
    """Where the files that `native` names are."""
    seed: int = 0
    resumes: bool = False
    """The phone keeps what its apps held when the last session ended, and `setup` adds to that."""
    kept: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """For each app, the data that it kept. The device fills this in."""
