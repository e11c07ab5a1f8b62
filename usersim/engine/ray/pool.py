"""Plays and judges episodes on Ray's workers. Counting and writing stay with the one process that asks."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Any, cast

import ray
from ray import cloudpickle
from ray.exceptions import OutOfMemoryError, RayActorError, RayError, RayTaskError

from judges.panel import Panel
from usersim.engine.devices import device_fault
from usersim.engine.episode import Sink
from usersim.engine.play import Job, RunContext
from usersim.engine.ray.bundle import pack
from usersim.engine.ray.cluster import DEVICE
from usersim.engine.ray.worker import Worker
from usersim.llm import redact
from usersim.llm.budget import current_budget
from usersim.record.events import Called, Event, Faulted, Usage
from usersim.record.log import Log
from usersim.record.results import Result
from usersim.spec.errors import Fault, InputError

_LOST = "the Ray worker that played it was lost"
_TRIES = 3
"""Until Ray has noticed that a node is gone, it can still place a new worker there."""


@dataclass(eq=False)
class _WorkerHandle:
    actor: Any
    serial: str
    started: Any
    load: int = 0


class WorkerPool:
    """A worker for each core, among which the episodes under way are shared, or else one for each device."""

    def __init__(self, jobs: Sequence[Job], context: RunContext, panel: Panel) -> None:
        settings = context.settings
        self._android, self._concurrency = android, concurrency = settings.on_android, settings.concurrency
        self._bundle = pack({own for own in (context.user.own, *(job.own for job in jobs)) if own})
        # As bytes, since a worker can load a user's class only once it has unpacked the bundle.
        theirs = settings.model_copy(update={"agent": (), "user": None, "judge": ()})
        self._panel = panel
        # A judge of one's own may hold a connection or read this machine's files, so it stays here.
        self._can_judge = all(type(one).__module__.startswith("judges.") for one in panel.judges)
        sent = replace(context, settings=theirs), replace(panel, pictures=None) if self._can_judge else None
        self._context = cloudpickle.dumps(sent)  # type: ignore[no-untyped-call]
        offered = ray.cluster_resources()
        size = max(1, min(int(offered.get("CPU", 1)), concurrency, len(jobs)))
        self._workers = [
            self._start_worker(serial) for serial in (_serials(settings.serials) if android else [""] * size)
        ]
        self.devices = len(self._workers) if android else 0
        self._spares = asyncio.Semaphore(size)
        self._remembering = asyncio.Lock()  # an agent's memory may be a file or server that workers share

    async def start(self) -> None:
        try:
            await asyncio.gather(*(worker.started for worker in self._workers))
        except RayError as error:
            cause = redact(str(error).strip().splitlines()[-1])
            raise InputError(f"--engine ray: a worker did not start: {cause}") from None

    def close(self) -> None:
        for worker in self._workers:
            ray.kill(worker.actor)

    async def play(self, job: Job, new_sink: Callable[[], Sink]) -> tuple[Log, list[Usage]]:
        """As `play_on`. An episode whose worker or device failed is tried once more."""
        wasted: list[Usage] = []
        async with self._remembering if hasattr(job.own, "new_person") else nullcontext():
            async with self._lend() as worker:
                log = await self._try(worker, job, new_sink())
            if log and not device_fault(log):
                return log, wasted
            wasted += [called.usage for called in log.of(Called)] if log else []
            async with self._lend(other_than=worker) if self._android else self._spare() as worker:
                again = await self._try(worker, job, new_sink())
        if again:
            return again, wasted
        if log:
            return log, []
        raise Fault("device", _LOST)

    async def score(
        self, episode: str, log: Log, earlier: Mapping[str, Log], twins: Sequence[Log | None]
    ) -> Result:
        """As `Panel.score`, which also stands in for a worker that is lost."""
        arguments, panel = (episode, log, earlier, twins), self._panel
        if self._can_judge and self._workers:
            worker = min(self._workers, key=lambda worker: worker.load)
            pictures = panel.pictures(log) if panel.pictures else ()
            with suppress(RayError):
                stream = worker.actor.score.remote(arguments, pictures, current_budget().exhausted)
                [result] = [message async for message in self._messages(worker, stream)]
                return cast(Result, result)
        return await panel.score(*arguments)

    async def _messages(self, worker: _WorkerHandle, stream: Any) -> AsyncIterator[Any]:
        """What a worker sends, less its errors, which are raised, and its costs, which are charged."""
        budget = current_budget()
        async for reference in stream:
            for message in await reference:
                if isinstance(message, BaseException):
                    raise message
                if isinstance(message, Usage):
                    budget.spend(message)
                    for each in {worker, *self._workers} if budget.exhausted else ():
                        each.actor.refuse.remote(budget.exhausted)
                else:
                    yield message

    async def _try(self, worker: _WorkerHandle, job: Job, sink: Sink) -> Log | None:
        events: list[Event] = []
        try:
            async for message in self._messages(
                worker, worker.actor.play.remote(job, current_budget().exhausted)
            ):
                if isinstance(message, tuple):
                    sink.image(*message)
                else:
                    sink.write(message)
                    events += message
        except RayTaskError as error:
            cause = redact(f"{type(error.cause).__name__}: {error.cause}")
            raise InputError(f"--engine ray: a worker cannot play {job.planned.id}: {cause}") from None
        except Fault as fault:
            if fault.party != "device":
                raise
            self._replace(worker)  # its device was set aside
        except RayError as error:
            if isinstance(error, RayActorError | OutOfMemoryError):
                self._replace(worker)
            if events and not Log(events).complete:
                events.append(Faulted(seq=len(events), party="device", message=_LOST))
                sink.write(events[-1:])
        return Log(events) if events else None

    def _start_worker(self, serial: str = "") -> _WorkerHandle:
        # A token share of a core, so that the nodes which are left have room for a lost one's workers.
        kind: Any = ray.remote(Worker)
        actor = kind.options(
            num_cpus=0.01,
            resources={DEVICE + serial: 1} if serial else {},
            max_concurrency=2 * self._concurrency,
            scheduling_strategy="SPREAD",
        ).remote(self._bundle, self._context, serial)
        return _WorkerHandle(actor, serial, actor.start.remote(self._concurrency))

    def _replace(self, worker: _WorkerHandle) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            ray.kill(worker.actor)
            if not worker.serial:
                self._workers.append(self._start_worker())

    @asynccontextmanager
    async def _lend(self, other_than: _WorkerHandle | None = None) -> AsyncIterator[_WorkerHandle]:
        while True:
            if not (
                workers := [worker for worker in self._workers if worker is not other_than] or self._workers
            ):
                raise Fault("device", "no device is left")
            worker = min(workers, key=lambda worker: worker.load)
            if not (worker.serial and worker.load):
                break
            await asyncio.sleep(0.05)
        worker.load += 1
        try:
            yield worker
        finally:
            worker.load -= 1

    @asynccontextmanager
    async def _spare(self) -> AsyncIterator[_WorkerHandle]:
        """A worker for one episode alone, so that an agent which kills its process faults no other."""
        async with self._spares:
            for _ in range(_TRIES):
                worker = self._start_worker()
                try:
                    await worker.started
                    break
                except RayError:
                    ray.kill(worker.actor)
            try:
                yield worker
            finally:
                ray.kill(worker.actor)


def _serials(wanted: Sequence[str]) -> list[str]:
    """A serial stands once for each node that offers it."""
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    names = (name for node in nodes if node["Alive"] for name in node["Resources"])
    offered = [name.removeprefix(DEVICE) for name in names if name.startswith(DEVICE)]
    if missing := set(wanted) - set(offered) or (not offered and {"SERIAL"}):
        raise InputError(f"--device: no node of the Ray cluster has the resource {DEVICE}{min(missing)}")
    return [serial for serial in offered if serial in wanted or not wanted]
