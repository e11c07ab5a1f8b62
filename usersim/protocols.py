"""The four extension points. A method of an agent, a user, a device or a judge may be plain or async."""

from collections.abc import AsyncIterable, Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from usersim.record.events import Turn, Via
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.actions import Action, Move
from usersim.spec.effects import Effect
from usersim.spec.screen import Element, Observation, Screen
from usersim.spec.setup import Boot

Reply = Action | Move | Mapping[str, Any] | str


class Agent(Protocol):
    """Built anew for each session."""

    def act(self, observation: Observation) -> Reply | Awaitable[Reply]: ...


class User(Protocol):
    """Built anew for each session, with its `Situation` if it takes one. Only `answer` is required."""

    async def answer(self, text: str) -> Turn:
        """Reply to a question or a proposal in free text."""

    async def permit(self, request: Action) -> Turn:
        """Reply to a `request_permission`. Its resource is a fact's key, an app's id or a key to save under."""

    async def confirm(self, effect: Effect) -> Turn:
        """Reply to a tool call that an assistant puts to the user for approval."""

    async def open(self) -> Turn | None:
        """Begin a chat with an assistant."""

    def interject(self, effects: Sequence[Effect]) -> Turn | None:
        """Called after each step that was not addressed to the user, who may then speak unasked."""


@dataclass(frozen=True, slots=True)
class ActionResult:
    """What came of an action on the phone. An action that hits nothing is no error: it has a notice."""

    effects: Sequence[Effect] = ()
    target: Element | None = None
    notice: str = ""
    via: Via | None = None


class Device(Protocol):
    """A phone, built anew for each episode. An exception is a device fault."""

    kind: str

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        """Begin a session; return the `form.opened` of a form that `start` left on the screen, if any.

        Every route into an app asks `may_open` with the app's id, and on a no emits a blocked `app.opened`.
        """

    async def observe(self) -> Screen: ...

    def screenshot(self) -> bytes:
        """A PNG of the screen last observed."""

    async def perform(self, action: Action) -> ActionResult: ...

    def app_id(self, name: str) -> str | None:
        """The app that a name or an alias stands for."""


class Judge(Protocol):
    """A function of the log. It gives no verdict on a metric that does not apply."""

    @property
    def name(self) -> str: ...

    @property
    def version(self) -> int: ...

    def judge(
        self, log: Log
    ) -> Iterable[Verdict] | AsyncIterable[Verdict] | Awaitable[Iterable[Verdict]]: ...
