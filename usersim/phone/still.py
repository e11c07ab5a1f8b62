"""A phone that is one picture."""

import asyncio
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path

from usersim.protocols import ActionResult
from usersim.spec.actions import Action
from usersim.spec.effects import Effect
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Screen
from usersim.spec.setup import Boot
from usersim.spec.still import open_picture


class StillPhone:
    kind = "still"

    def __init__(self, picture: str) -> None:
        self._picture = picture

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        try:
            await asyncio.to_thread(self._load, Path(boot.folder))
        except InputError as error:
            raise Fault("device", str(error)) from None
        return ()

    async def observe(self) -> Screen:
        return self._screen

    def screenshot(self) -> bytes:
        return self._png

    async def perform(self, action: Action) -> ActionResult:
        return ActionResult()

    def app_id(self, name: str) -> str | None:
        return None

    def _load(self, folder: Path) -> None:
        image = open_picture(folder, self._picture)
        image.save(png := BytesIO(), "PNG", compress_level=1)
        self._png = png.getvalue()
        self._screen = Screen("screenshot", (), image.size, tree_missing=True)
