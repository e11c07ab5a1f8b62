"""A phone or an emulator that somebody else started, as a member of a pool."""

import asyncio

from usersim.phone.android.browser import BrowserPhone
from usersim.phone.android.driver import Driver
from usersim.phone.android.native import NativePhone
from usersim.phone.android.setup import refusal
from usersim.phone.android.setup_journal import restore
from usersim.protocols import Device
from usersim.spec.case import Case
from usersim.spec.errors import Fault


class AttachedDevice:
    def __init__(self, driver: Driver, allow_data_loss: bool = False) -> None:
        self.driver, self._allow_data_loss = driver, allow_data_loss
        self.name, self.address = driver.serial, f"{driver.client.host} {driver.client.port} {driver.serial}"

    def unfit(self, case: Case) -> str:
        natives = (scene.native for scene in case.sessions if scene.native)
        return next(filter(None, (refusal(one, self.driver, self._allow_data_loss) for one in natives)), "")

    async def phone(self, case: Case) -> Device:
        await asyncio.to_thread(restore, self.driver)  # what a crashed run left behind
        return (
            NativePhone(self.driver, self._allow_data_loss) if case.is_native else BrowserPhone(self.driver)
        )

    async def answers(self) -> bool:
        try:
            return await asyncio.to_thread(lambda: self.driver.is_booted() and bool(self.driver.screenshot()))
        except Fault:
            return False

    async def restart(self) -> bool:
        return False

    def close(self) -> None:
        pass
