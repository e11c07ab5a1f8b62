"""The attached devices, each lent to one episode at a time."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from urllib.parse import quote

from filelock import FileLock, Timeout

from usersim.llm import cache
from usersim.phone.android.browser import BrowserPhone
from usersim.phone.android.driver import Driver
from usersim.phone.android.native import NativePhone
from usersim.phone.android.setup import refusal
from usersim.phone.android.setup_journal import restore
from usersim.protocols import Device
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError

_STRIKES = 3
"""A device that still answers is set aside after failing this many tasks in a row, and an episode is given up
after failing on this many such devices. So neither a bad task nor a bad device takes the others with it."""


@dataclass
class _Member:
    driver: Driver
    lock: FileLock
    """Held during an episode, against this process and any other."""
    failed_tasks: set[str] = field(default_factory=set)


class Pool:
    def __init__(self, drivers: Sequence[Driver], allow_data_loss: bool = False) -> None:
        self.size = len(drivers)
        self.warnings: list[str] = []
        self._allow_data_loss = allow_data_loss
        self._members = {driver.serial: _Member(driver, _lock(driver)) for driver in drivers}
        self._failed_on: defaultdict[str, set[str]] = defaultdict(set)
        self._last_fault = ""

    @asynccontextmanager
    async def lend(self, episode: str, case: Case) -> AsyncIterator[Device]:
        member = await self._take(episode, case)
        try:
            phone = self._phone(member.driver, case)
            try:
                yield phone
            finally:
                await self._close(member, phone)
            member.failed_tasks.clear()
        except Fault as fault:
            if fault.party != "device":
                raise
            await self._blame(member, episode, case, fault)
            if not self._left_for(episode, case):
                raise
        finally:
            member.lock.release()

    def require_fit(self, case: Case) -> None:
        whys = [self._unfit(member.driver, case) for member in self._members.values()]
        if all(whys):
            raise InputError(f"task {case.task} {whys[0]}")

    def _unfit(self, driver: Driver, case: Case) -> str:
        """Why this device may not play the case, if it may not."""
        natives = [scene.native for scene in case.sessions if scene.native]
        whys = (refusal(native, driver.is_emulator, self._allow_data_loss) for native in natives)
        return next((f"cannot be played on {driver.serial}: {why}" for why in whys if why), "")

    def _phone(self, driver: Driver, case: Case) -> Device:
        if case.is_native:
            return NativePhone(driver, may_destroy=self._allow_data_loss)
        return BrowserPhone(driver)

    async def _take(self, episode: str, case: Case) -> _Member:
        while members := self._left_for(episode, case):
            for member in members:
                if _locked(member.lock) and await self._restored(member):
                    return member
            await asyncio.sleep(0.05)
        raise Fault("device", f"no device is left. The last one failed with: {self._last_fault}")

    async def _restored(self, member: _Member) -> bool:
        """Undoes the set-up that a crashed run left behind. Unless that works, the lock is given up."""
        is_ready = False
        try:
            if member.driver.serial in self._members:
                await asyncio.to_thread(restore, member.driver)
                is_ready = True
        except Fault as fault:
            self._set_aside(member, fault)
        finally:
            if not is_ready:
                member.lock.release()
        return is_ready

    def _left_for(self, episode: str, case: Case) -> list[_Member]:
        failed = self._failed_on.get(episode, set())
        untried = [member for serial, member in self._members.items() if serial not in failed]
        return (
            [each for each in untried if not self._unfit(each.driver, case)] if len(failed) < _STRIKES else []
        )

    async def _close(self, member: _Member, phone: Device) -> None:
        """The episode's record stands, but a device that could not be put back would skew the next one."""
        try:
            if close := getattr(phone, "close", None):
                await close()
        except Fault as fault:
            self._set_aside(member, fault)

    async def _blame(self, member: _Member, episode: str, case: Case, fault: Fault) -> None:
        member.failed_tasks.add(case.task)
        self._last_fault = fault.message
        if await asyncio.to_thread(_answers, member.driver):
            self._failed_on[episode].add(member.driver.serial)
            if len(member.failed_tasks) < _STRIKES:
                return
        self._set_aside(member, fault)

    def _set_aside(self, member: _Member, fault: Fault) -> None:
        if self._members.pop(member.driver.serial, None):
            self._last_fault = fault.message
            self.warnings.append(f"A device was set aside. {fault.message}")


def _lock(driver: Driver) -> FileLock:
    name = quote(f"{driver.client.host} {driver.client.port} {driver.serial}", safe="")
    return FileLock(cache.folder() / "devices" / f"{name}.lock", timeout=0, thread_local=False)


def _locked(lock: FileLock) -> bool:
    """Takes the lock if nobody has it."""
    if lock.is_locked:
        return False
    try:
        lock.acquire()
    except Timeout:
        return False
    return True


def _answers(driver: Driver) -> bool:
    try:
        return driver.is_booted() and bool(driver.screenshot())
    except Fault:
        return False
