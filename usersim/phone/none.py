"""No phone at all, for an assistant that acts through its own tools."""

from collections.abc import Callable, Sequence

from usersim.protocols import ActionResult
from usersim.spec.actions import Action
from usersim.spec.effects import Effect
from usersim.spec.errors import InputError
from usersim.spec.screen import Screen
from usersim.spec.setup import Boot


class NoPhone:
    kind = "none"

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        return ()

    async def observe(self) -> Screen:
        return Screen(app="", elements=())

    def screenshot(self) -> bytes:
        raise InputError("a session with no phone has no screenshot")

    async def perform(self, action: Action) -> ActionResult:
        return ActionResult()

    def app_id(self, name: str) -> str | None:
        return None
