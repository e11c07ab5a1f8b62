"""Real devices, each lent to one episode at a time, restarted or set aside when it fails."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Protocol
from urllib.parse import quote

from filelock import FileLock, Timeout

from usersim.llm import cache
from usersim.protocols import Device
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError

_STRIKES = 3
"""A device that still answers is set aside after failing this many tasks in a row, and an episode is given up
after failing on this many such devices. So neither a bad task nor a bad device takes the others with it."""


class Machine(Protocol):
    """A phone, an emulator or a benchmark's server."""

    name: str
    address: str
    """The same in every process that could use it."""

    def unfit(self, case: Case) -> str:
        """Why it may not play the case, if it may not."""

    async def phone(self, case: Case) -> Device:
        """Makes it ready for an episode. A fault here is the machine's, and never the task's."""

    async def answers(self) -> bool: ...

    async def restart(self) -> bool:
        """Whether it will start afresh for its next episode."""

    def close(self) -> None: ...


@dataclass
class _Member:
    machine: Machine
    lock: FileLock
    """Held during an episode, against this process and any other."""
    failed_tasks: set[str] = field(default_factory=set)
    restarts: int = 0
    """Since its last good episode."""


class Pool:
    def __init__(self, machines: Sequence[Machine]) -> None:
        self.size = len(machines)
        self.warnings: list[str] = []
        self._machines = machines
        self._members = {one.name: _Member(one, lock_of(one.address)) for one in machines}
        self._failed_on: defaultdict[str, set[str]] = defaultdict(set)
        self._restarted_for: set[str] = set()
        self._last_fault = ""

    @asynccontextmanager
    async def lend(self, episode: str, case: Case) -> AsyncIterator[Device]:
        member, phone = await self._take(episode, case)
        try:
            try:
                yield phone
            finally:
                await self._put_back(member, phone)
            member.failed_tasks.clear()
            member.restarts = 0
        except Fault as fault:
            if fault.party != "device":
                raise
            await self._blame(member, episode, case, fault)
            if not self._left_for(episode, case):
                raise
        finally:
            member.lock.release()

    def require_fit(self, case: Case) -> None:
        whys = [member.machine.unfit(case) for member in self._members.values()]
        if all(whys):
            raise InputError(f"task {case.task} cannot be played on {next(iter(self._members))}: {whys[0]}")

    def close(self) -> None:
        for machine in self._machines:
            machine.close()

    async def _take(self, episode: str, case: Case) -> tuple[_Member, Device]:
        while members := self._left_for(episode, case):
            for member in members:
                if is_taken(member.lock) and (phone := await self._ready(member, case)):
                    return member, phone
            await asyncio.sleep(0.05)
        raise Fault("device", f"no device is left. The last one failed with: {self._last_fault}")

    async def _ready(self, member: _Member, case: Case) -> Device | None:
        """Unless that works, the lock is given up."""
        phone = None
        try:
            if member.machine.name in self._members:
                phone = await member.machine.phone(case)
        except Fault as fault:
            await self._restart_or_set_aside(member, fault)
        finally:
            if phone is None:
                member.lock.release()
        return phone

    def _left_for(self, episode: str, case: Case) -> list[_Member]:
        failed = self._failed_on.get(episode, set())
        untried = [member for name, member in self._members.items() if name not in failed]
        return [one for one in untried if not one.machine.unfit(case)] if len(failed) < _STRIKES else []

    async def _put_back(self, member: _Member, phone: Device) -> None:
        """The episode's record stands, but a device that could not be put back would skew the next one."""
        try:
            if close := getattr(phone, "close", None):
                await close()
        except Fault as fault:
            await self._restart_or_set_aside(member, fault)

    async def _blame(self, member: _Member, episode: str, case: Case, fault: Fault) -> None:
        name, self._last_fault = member.machine.name, fault.message
        member.failed_tasks.add(case.task)
        if episode in self._restarted_for:  # a task that brings a device down must not do so for ever
            self._failed_on[episode].add(name)
        if await self._restarted(member, fault):
            self._restarted_for.add(episode)
            return
        if await member.machine.answers():
            self._failed_on[episode].add(name)
            if len(member.failed_tasks) < _STRIKES:
                return
        self._set_aside(member, fault)

    async def _restarted(self, member: _Member, fault: Fault) -> bool:
        is_in_use = member.machine.name in self._members and member.restarts < 2 * _STRIKES
        if not (is_in_use and await member.machine.restart()):
            return False
        member.restarts += 1
        if (warning := f"A device was restarted. {fault.message}") not in self.warnings:
            self.warnings.append(warning)
        return True

    async def _restart_or_set_aside(self, member: _Member, fault: Fault) -> None:
        if not await self._restarted(member, fault):
            self._set_aside(member, fault)

    def _set_aside(self, member: _Member, fault: Fault) -> None:
        if self._members.pop(member.machine.name, None):
            self._last_fault = fault.message
            self.warnings.append(f"A device was set aside. {fault.message}")


def lock_of(address: str) -> FileLock:
    return FileLock(
        cache.folder() / "devices" / f"{quote(address, safe='')}.lock", timeout=0, thread_local=False
    )


def is_taken(lock: FileLock) -> bool:
    """Takes the lock if nobody has it."""
    if lock.is_locked:
        return False
    try:
        lock.acquire()
    except Timeout:
        return False
    return True
