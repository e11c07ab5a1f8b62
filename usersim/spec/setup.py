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
    """One step of a script, with one key. A target is a widget's id or, failing that, its exact text."""

    open: str | None = None
    """Opens this app. If it is protected, a solution requests it first."""
    tap: str | None = None
    """Scrolls to this target and taps it."""
    fill: dict[str, Any] | None = None
    """Targets and values: text for a field, an option's text for a choice, true or false for a toggle."""
    press: Annotated[str | None, Field(pattern="^(back|home|enter|wait)$")] = None
    """Presses `back`, `home` or `enter`, or lets a step pass with `wait`."""
    ask: str | None = None
    """Asks the user this question."""
    propose: str | None = None
    """Asks for consent, and goes on only after a yes. Without this step, the `offer` is proposed first."""
    see: str | None = None
    """Scrolls until this text is in sight."""
    permit: Annotated[str | None, Field(pattern="^(read|open_app):.+")] = None
    """Requests `read:KEY` or `open_app:APP`, whatever the answer. Needed facts and opened apps do not need it."""
    save: str | None = None
    """Asks leave to remember this fact, and saves it."""
    finish: str | None = None
    """Ends the session with this message."""
    refuse: str | None = None
    """Declines the job with this message, which ends the session."""

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for value in self.__dict__.values()) != 1:
            raise ValueError(f"a step has exactly one of: {', '.join(type(self).model_fields)}")
        return self


class Notification(Model):
    """A notification in the phone's shade."""

    app: str
    """The app that it comes from."""
    title: str
    """Its first line."""
    text: str = ""
    """The text below the title."""


class DialogButton(Model):
    """A button of a pop-up. Tapping it has the effect `dialog.answered`."""

    label: str
    """The text on the button."""
    effects: Annotated[
        tuple[Effect, ...], BeforeValidator(listed, json_schema_input_type=Effect | list[Effect])
    ] = ()
    """Further effects of tapping it."""


class Popup(Model):
    """A dialog that a task puts on the screen. Any button closes it."""

    title: str
    """The dialog's heading."""
    text: str = ""
    """The text below the heading."""
    buttons: tuple[DialogButton, ...] = Field(min_length=1)
    """Its buttons, whose ids are `popup:1`, `popup:2` and so on."""


class Incident(Model):
    """Something that happens to the phone once, at the time that either `on` or `after` gives."""

    on: Pattern | None = None
    """It happens at the first effect that fits this pattern."""
    after: int | None = Field(default=None, ge=1)
    """It happens after this many steps on the phone."""
    chance: float = Field(default=1, gt=0, le=1)
    """How likely it is to happen at all. The run's seed decides, alike for all twins."""
    slow: int = Field(default=0, ge=0, le=5)
    """The page is loading for this many steps, at most 5."""
    fails: str = ""
    """The payment or order of `on` does not go through, with this error. It can be tried again."""
    popup: Popup | None = None
    """A dialog that appears."""
    notification: Notification | None = None
    """A notification that arrives. The agent is also given its text as a notice."""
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
    """How the phone stands when a session begins, and what happens to it later."""

    apps: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """For each app, changes to its data. A twin's changes to an app replace the task's."""
    notifications: tuple[Notification, ...] = ()
    """The notifications that are waiting in the shade."""
    start: tuple[Step, ...] = ()
    """Steps taken before the agent arrives. Their effects are not the agent's."""
    popup: Popup | None = None
    """A dialog that is shown after the steps of `start`."""
    weather: tuple[Incident, ...] = ()
    """Incidents during the session, such as a slow page or a payment that fails."""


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
