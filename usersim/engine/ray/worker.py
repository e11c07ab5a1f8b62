"""The process on a Ray node that plays episodes, many at a time, and sends back what happens."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from usersim.engine.devices import DevicePool, Unlimited, play_on
from usersim.engine.play import Job, RunContext
from usersim.engine.ray.bundle import Bundle
from usersim.llm.budget import Budget, OverBudget, spending
from usersim.record.events import Event, Usage
from usersim.settings.model import Settings
from usersim.spec.errors import Fault, InputError

WorkerMessage = list[Event] | tuple[int, bytes] | Usage | Fault | InputError | OverBudget
"""Events, a step's image, what a call cost, or why the episode could not go on."""


def _android(settings: Settings, serial: str) -> DevicePool:
    from usersim.phone.android.attached import attached
    from usersim.phone.android.machine import AttachedDevice
    from usersim.phone.pool import Pool

    found = attached([serial] if settings.serials else [])
    if not (drivers := [driver for driver in found.drivers if driver.serial == serial]):
        raise InputError(f"--device: {serial} is not a running emulator on the node that offers it")
    return Pool([AttachedDevice(driver, settings.allow_data_loss) for driver in drivers])


@dataclass(frozen=True)
class _RemoteSink:
    episode: str
    send: Callable[[WorkerMessage], object]

    def write(self, events: Sequence[Event]) -> None:
        self.send(list(events))

    def image(self, step: int, png: bytes) -> str:
        self.send((step, png))
        return f"images/{self.episode}/{step}.png"


class _RemoteBudget(Budget):
    """Stands in for the run's budget, which is told of each call and says when to stop."""

    def __init__(self, send: Callable[[WorkerMessage], object], refusal: Callable[[], str | None]) -> None:
        super().__init__()
        self._send, self._refusal = send, refusal

    def spend(self, usage: Usage) -> None:
        self._send(usage)

    @property
    def exhausted(self) -> str | None:
        return self._refusal()


class Worker:
    def __init__(self, bundle: Bundle, context: bytes, serial: str) -> None:
        self._folder = TemporaryDirectory(prefix="usersim-")
        bundle.unpack(Path(self._folder.name))
        self._context: RunContext = pickle.loads(context)
        self._refusal: str | None = None
        self._phones = _android(self._context.settings, serial) if serial else Unlimited()

    async def start(self, concurrency: int) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(concurrency + 4))

    async def refuse(self, why: str) -> None:
        self._refusal = why

    async def play(self, job: Job, refusal: str | None) -> AsyncIterator[list[WorkerMessage]]:
        self._refusal = self._refusal or refusal
        queue = asyncio.Queue[WorkerMessage | None]()
        loop = asyncio.get_running_loop()

        def send(message: WorkerMessage | None) -> None:
            loop.call_soon_threadsafe(queue.put_nowait, message)

        async def work() -> None:
            try:
                with spending(_RemoteBudget(send, lambda: self._refusal)):
                    await play_on(self._phones, self._context, job, lambda: _RemoteSink(job.planned.id, send))
            except* (Fault, InputError, OverBudget) as errors:
                send(cast(WorkerMessage, errors.exceptions[0]))
            finally:
                send(None)

        task = asyncio.create_task(work())
        try:
            while True:
                batch = [await queue.get(), *(queue.get_nowait() for _ in range(queue.qsize()))]
                yield [message for message in batch if message is not None]
                if batch[-1] is None:
                    await task
                    return
        finally:
            task.cancel()
            await asyncio.wait([task])
