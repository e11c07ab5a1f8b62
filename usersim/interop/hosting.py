"""A run whose agent is elsewhere and sets the pace. It is recorded and judged like any other."""

from collections import deque
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress

from usersim.engine.devices import device_fault
from usersim.engine.play import Job, recording
from usersim.engine.runner import finished_log, judge_twins_again, judged, unplayed
from usersim.llm import redact
from usersim.llm.budget import OverBudget, spending
from usersim.llm.replies import encodable
from usersim.prepare.budget import RunBudget, check_models, note
from usersim.prepare.devices import Devices
from usersim.prepare.run import prepare
from usersim.protocols import Device
from usersim.record.events import Faulted
from usersim.record.log import Log
from usersim.settings.model import Settings
from usersim.spec.actions import Move
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation


class HostedRun:
    """Hands out the episodes that have no score yet."""

    def __init__(self, settings: Settings, agent: str, devices: Devices | None = None) -> None:
        if not agent.strip():
            raise InputError("--name: needs a name")
        self.ready = prepare(settings, agent, devices)
        self.has_opened = self.is_spent = False
        self._devices = self.ready.devices
        self._loans: dict[str, AsyncExitStack] = {}
        self._closing = ExitStack()

    async def open(self) -> None:
        await check_models(self.ready.models, self.ready.settings)
        self.writer = self._closing.enter_context(self.ready.writing())
        self._closing.callback(self._devices.close)
        self._results = results = self.writer.folder.results()
        self.waiting = deque(job for job in self.ready.jobs if results[job.planned.id].status != "scored")
        self._budget = RunBudget(self.ready.path, self.ready.settings)
        self.has_opened = True

    async def next(self) -> "HostedEpisode | None":
        while self.waiting:
            job = self.waiting.popleft()
            episode = job.planned.id
            if log := finished_log(self.writer.folder, episode):
                await self.score(episode, log)
                continue
            loan = AsyncExitStack()
            try:
                device = await loan.enter_async_context(self._devices.lend(episode, job.case))
            except Fault as fault:
                self.writer.add(unplayed(episode, fault))
            else:
                self._loans[episode] = loan
                return HostedEpisode(self, job, device)
        return None

    async def score(self, episode: str, log: Log) -> None:
        with self.spending():
            self._results[episode] = await judged(self.writer.folder, episode, log, self.ready.panel.score)
            self.writer.add(self._results[episode])
            await judge_twins_again(self.writer, episode, self.ready.panel.score, self._results)

    @contextmanager
    def spending(self) -> Iterator[None]:
        """A model call past the run's cap ends the block and the run. What is unscored stays pending."""
        try:
            with spending(self._budget):
                yield
        except* OverBudget as refusals:
            note(f"The run stops, as {refusals.exceptions[0]}.")
            self.is_spent = True
            self.waiting.clear()

    async def take_back(self, job: Job, fault: Fault | None) -> None:
        """Ends a loan. After a fault of the device, the episode waits again if another one can redo it."""
        with suppress(Fault):
            async with self._loans.pop(job.planned.id, AsyncExitStack()):
                if fault:
                    raise fault
            if fault:
                self.waiting.appendleft(job)
        self.writer.warn(self._devices.warnings)

    async def recall(self) -> None:
        """Takes back the devices of episodes that were left unfinished."""
        while self._loans:
            await self._loans.popitem()[1].aclose()

    def close(self) -> None:
        self._closing.close()


class HostedEpisode:
    """One hosted episode. After its last step, or a fault, its result is saved."""

    def __init__(self, host: HostedRun, job: Job, device: Device) -> None:
        self._host, self.job = host, job
        self.episode = host.ready.context.episode(job.case, device, host.writer.episode(job.planned.id))

    @property
    def over(self) -> bool:
        return self.episode.done or self._faulted or self._host.is_spent

    async def observe(self) -> Observation | None:
        """None once the episode is over."""
        if not self.over:
            with recording(self.episode, self.job.planned.id):
                return await self.episode.observe()
            await self._settle()
        return None

    async def step(self, move: Move) -> None:
        if not self.over:
            with self._host.spending(), recording(self.episode, self.job.planned.id):
                await self.episode.step(move)
            if self.episode.done or self._faulted:
                await self._settle()

    async def fail(self, message: str) -> None:
        """Records a fault of the agent's, which takes the place of any score."""
        if not self._faulted:
            self.episode.record(Faulted(party="agent", message=redact(encodable(message))))
            self.episode.flush()
            await self._settle()

    @property
    def _faulted(self) -> bool:
        return self.episode.log.fault is not None

    async def _settle(self) -> None:
        await self._host.take_back(self.job, device_fault(self.episode.log))
        await self._host.score(self.job.planned.id, self.episode.log)
