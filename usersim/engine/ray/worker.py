"""The process on a Ray node that plays and judges episodes, many at a time, and sends back what happens."""

import asyncio
import os
import pickle
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

from judges.panel import Panel
from usersim.engine.devices import DevicePool, Unlimited, play_on
from usersim.engine.play import Job, RunContext
from usersim.engine.ray.bundle import Bundle
from usersim.engine.ray.cluster import OWN_HOME
from usersim.llm.budget import Budget, OverBudget, spending
from usersim.record.events import Event, Usage
from usersim.record.results import Result
from usersim.settings.model import Settings
from usersim.spec.errors import Fault, InputError

WorkerMessage = list[Event] | tuple[int, bytes] | Usage | Result | Fault | InputError | OverBudget
"""Events, a step's image, what a call cost, a result, or why the episode could not go on."""
Send = Callable[[WorkerMessage], object]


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
    send: Send

    def write(self, events: Sequence[Event]) -> None:
        self.send(list(events))

    def image(self, step: int, png: bytes) -> str:
        self.send((step, png))
        return f"images/{self.episode}/{step}.png"


class _RemoteBudget(Budget):
    """Stands in for the run's budget, which is told of each call and says when to stop."""

    def __init__(self, send: Send, refusal: Callable[[], str | None]) -> None:
        super().__init__()
        self._send, self._refusal = send, refusal

    def spend(self, usage: Usage) -> None:
        self._send(usage)

    @property
    def exhausted(self) -> str | None:
        return self._refusal()


class Worker:
    def __init__(self, bundle: Bundle, context: bytes, serial: str) -> None:
        if home := os.environ.get(OWN_HOME):
            os.environ.update(HOME=home, USERPROFILE=home)
        self._folder = TemporaryDirectory(prefix="usersim-")
        bundle.unpack(Path(self._folder.name))
        self._context: RunContext
        self._panel: Panel
        self._context, self._panel = pickle.loads(context)
        self._refusal: str | None = None
        self._phones = _android(self._context.settings, serial) if serial else Unlimited()

    async def start(self, concurrency: int) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(concurrency + 4))

    async def refuse(self, why: str) -> None:
        self._refusal = why

    async def play(self, job: Job, refusal: str | None) -> AsyncIterator[list[WorkerMessage]]:
        async def work(send: Send) -> None:
            await play_on(self._phones, self._context, job, lambda: _RemoteSink(job.planned.id, send))

        async for batch in self._messages(work, refusal):
            yield batch

    async def score(
        self, arguments: tuple[Any, ...], pictures: Sequence[bytes], refusal: str | None
    ) -> AsyncIterator[list[WorkerMessage]]:
        async def work(send: Send) -> None:
            send(await replace(self._panel, pictures=lambda _: pictures).score(*arguments))

        async for batch in self._messages(work, refusal):
            yield batch

    async def _messages(
        self, work: Callable[[Send], Awaitable[None]], refusal: str | None
    ) -> AsyncIterator[list[WorkerMessage]]:
        self._refusal = self._refusal or refusal
        queue = asyncio.Queue[WorkerMessage | None]()
        loop = asyncio.get_running_loop()

        def send(message: WorkerMessage | None) -> None:
            loop.call_soon_threadsafe(queue.put_nowait, message)

        async def guarded() -> None:
            try:
                with spending(_RemoteBudget(send, lambda: self._refusal)):
                    await work(send)
            except* (Fault, InputError, OverBudget) as errors:
                send(cast(WorkerMessage, errors.exceptions[0]))
            finally:
                send(None)

        task = asyncio.create_task(guarded())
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
