"""Lets a user or a device of anybody's be plain or async, leave methods out, and fail without ending the run."""

import asyncio
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from usersim.llm.budget import OverBudget
from usersim.protocols import ActionResult
from usersim.record.events import Turn
from usersim.spec.actions import Action
from usersim.spec.effects import Effect
from usersim.spec.errors import Fault, Party
from usersim.spec.screen import Screen
from usersim.spec.setup import Boot
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation

T = TypeVar("T")


class OwnUser:
    """What it leaves out, such as answering a typed request, the offline user does."""

    def __init__(self, build: Callable[[Situation], Any], situation: Situation) -> None:
        with _blamed("user"):
            self._own = build(situation)
        self._ours = SimulatedUser(situation)

    async def answer(self, text: str) -> Turn:
        return self._turn(text, await _call("user", self._own.answer, text))

    async def permit(self, request: Action) -> Turn:
        permit = getattr(self._own, "permit", self._ours.permit)
        return self._turn(str(request), await _call("user", permit, request))

    async def confirm(self, effect: Effect) -> Turn:
        return self._turn("", await _call("user", getattr(self._own, "confirm", self._ours.confirm), effect))

    async def open(self) -> Turn | None:
        said = await _call("user", getattr(self._own, "open", self._ours.open))
        return None if said is None else self._turn("", said)

    def interject(self, effects: Sequence[Effect]) -> Turn | None:
        with _blamed("user"):
            said = getattr(self._own, "interject", self._ours.interject)(effects)
        return None if said is None else self._turn("", said)

    def _turn(self, question: str, said: object) -> Turn:
        turn = _checked("user", Turn(reply=said) if isinstance(said, str) else said, Turn)
        return turn.model_copy(update={"question": question})


class OwnDevice:
    def __init__(self, build: Callable[[], Any]) -> None:
        with _blamed("device"):
            self._own = build()
        self.kind = str(getattr(self._own, "kind", type(self._own).__name__))

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        return [
            _checked("device", one, Effect)
            for one in await _call("device", self._own.reset, boot, may_open) or ()
        ]

    async def observe(self) -> Screen:
        screen = _checked("device", await _call("device", self._own.observe), Screen)
        return replace(screen, elements=tuple(screen.elements))

    async def perform(self, action: Action) -> ActionResult:
        return _checked(
            "device", await _call("device", self._own.perform, action) or ActionResult(), ActionResult
        )

    def screenshot(self) -> bytes:
        with _blamed("device"):
            return _checked("device", self._own.screenshot(), bytes)

    def app_id(self, name: str) -> str | None:
        with _blamed("device"):
            return self._own.app_id(name) if hasattr(self._own, "app_id") else None


async def _call(party: Party, method: Callable[..., Any], *arguments: object) -> Any:
    with _blamed(party):
        is_async = inspect.iscoroutinefunction(method)
        result = method(*arguments) if is_async else await asyncio.to_thread(method, *arguments)
        return await result if inspect.isawaitable(result) else result


def _checked(party: Party, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise Fault(party, f"the {party} gave {type(value).__name__} where {kind.__name__} is needed")
    return value


@contextmanager
def _blamed(party: Party) -> Iterator[None]:
    try:
        yield
    except (Fault, OverBudget):
        raise
    except (Exception, SystemExit) as error:
        raise Fault(party, f"{type(error).__name__}: {error}") from error
