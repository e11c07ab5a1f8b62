"""Where an engine gets its devices, and what it does when one fails."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Protocol

from usersim.engine.episode import Sink
from usersim.engine.play import Job, RunContext, play
from usersim.phone.still import StillPhone
from usersim.phone.virtual import VirtualPhone
from usersim.protocols import Device
from usersim.record.events import Called, Usage
from usersim.record.log import Log
from usersim.spec.case import Case
from usersim.spec.errors import Fault


class DevicePool(Protocol):
    @property
    def size(self) -> int | None:
        """How many episodes can have a device at once; None for any number."""

    @property
    def warnings(self) -> Sequence[str]:
        """What has gone wrong with the devices so far."""

    def lend(self, episode: str, case: Case) -> AbstractAsyncContextManager[Device]:
        """A device for this episode alone, once one is free. With none left, it raises a device fault.

        A device fault raised inside is swallowed if another device can redo the episode.
        """

    def close(self) -> None:
        """Shuts down whatever it started."""


@dataclass(frozen=True)
class Unlimited:
    """A new device for every episode."""

    new: Callable[[], Device] = VirtualPhone
    size = None
    warnings = ()

    def lend(self, episode: str, case: Case) -> AbstractAsyncContextManager[Device]:
        return nullcontext(StillPhone(case.still.picture) if case.still else self.new())

    def close(self) -> None:
        pass


@dataclass
class OneAtATime:
    """A single device, which plays one episode after another."""

    new: Callable[[], Device]
    size = 1
    warnings = ()
    _free: asyncio.Lock = field(default_factory=asyncio.Lock)

    @asynccontextmanager
    async def lend(self, episode: str, case: Case) -> AsyncIterator[Device]:
        async with self._free:
            yield self.new()

    def close(self) -> None:
        pass


def device_fault(log: Log) -> Fault | None:
    return Fault("device", log.fault.message) if log.fault and log.fault.party == "device" else None


async def play_on(
    devices: DevicePool, context: RunContext, job: Job, new_sink: Callable[[], Sink | None] = lambda: None
) -> tuple[Log, list[Usage]]:
    """The log of the last try, and what the earlier ones cost. Raises a device fault if there was no try."""
    logs: list[Log] = []
    try:
        while not logs or device_fault(logs[-1]):
            async with devices.lend(job.planned.id, job.case) as device:
                logs.append(await play(job, context, device, new_sink()))
                if fault := device_fault(logs[-1]):
                    raise fault
    except Fault:
        if not logs:
            raise
    return logs[-1], [called.usage for log in logs[:-1] for called in log.of(Called)]
