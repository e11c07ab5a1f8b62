"""Android's own apps, or the user's, as a device. Effects come from probes and from watching what is typed."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from usersim.phone.android.driver import Driver
from usersim.phone.android.native_session import NativeSession
from usersim.phone.android.native_start import start
from usersim.phone.android.setup import Setup, refusal
from usersim.phone.android.setup_journal import Journal
from usersim.protocols import ActionResult
from usersim.spec.actions import Action
from usersim.spec.effects import Effect
from usersim.spec.errors import InputError
from usersim.spec.screen import Screen
from usersim.spec.setup import Boot

T = TypeVar("T")


class NativePhone:
    kind = "native"
    _session: NativeSession

    def __init__(self, driver: Driver, may_destroy: bool = False) -> None:
        self._driver, self._may_destroy = driver, may_destroy
        self._journal: Journal | None = None
        self._busy = threading.Lock()

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        return await self._alone(lambda: self._reset(boot, may_open))

    async def observe(self) -> Screen:
        return self._session.screen

    def screenshot(self) -> bytes:
        return self._session.picture

    async def perform(self, action: Action) -> ActionResult:
        return await self._alone(lambda: self._session.perform(action))

    def app_id(self, name: str) -> str | None:
        package = self._session.apps.find(name)
        return package and self._session.apps.name(package)

    async def close(self) -> None:
        """What cannot be restored now is a fault, and stays in the journal for the device's next use."""
        await self._alone(self._tear_down)

    async def _alone(self, work: Callable[[], T]) -> T:
        """A thread outlives its cancelled caller, and tear-down must not overtake it."""

        def locked() -> T:
            with self._busy:
                return work()

        return await asyncio.to_thread(locked)

    def _reset(self, boot: Boot, may_open: Callable[[str], bool]) -> list[Effect]:
        driver, native = self._driver, boot.native
        assert native
        if why := refusal(native, driver, self._may_destroy):
            raise InputError(f"{driver.serial}: {why}")
        self._tear_down()
        self._journal = Journal(driver)
        self._journal.replay()
        opened = [step.open for step in boot.setup.start if step.open]
        used = dict.fromkeys([*opened, *(probe.app for probe in native.all_probes if probe.app)])
        apps = Setup(driver, self._journal, native, Path(boot.folder)).run(boot.time, list(used))
        driver.key("wakeup", "home")
        session = self._session = NativeSession(driver, apps, native)
        start(boot.setup.start, lambda: session.screen, session.perform, driver.fault)
        return session.begin(boot, may_open)

    def _tear_down(self) -> None:
        journal, self._journal = self._journal, None
        if journal:
            try:
                if hasattr(self, "_session"):
                    self._session.leave()
            finally:
                journal.replay()
