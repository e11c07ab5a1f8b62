"""Plays episodes on Ray's workers. Judging, counting and writing stay with the one process that asks."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import ray
from ray.exceptions import OutOfMemoryError, RayActorError, RayError, RayTaskError

from usersim.engine.episode import Sink
from usersim.engine.phones import device_fault
from usersim.engine.play import Job, Stage
from usersim.engine.ray_cluster import DEVICE, connected
from usersim.engine.ray_luggage import pack
from usersim.engine.ray_worker import Android, Worker
from usersim.llm import redact
from usersim.llm.budget import current_budget
from usersim.record.events import Called, Event, Faulted, Usage
from usersim.record.log import Log
from usersim.spec.errors import Fault, InputError

_LOST = "the Ray worker that played it was lost"
_HIRES = 3
"""Until Ray has noticed that a node is gone, it can still place a new worker there."""


@dataclass(eq=False)
class _Hand:
    actor: Any
    serial: str
    started: Any
    load: int = 0


class Crew:
    """A worker for each core, among which the episodes under way are shared, or else one for each device."""

    def __init__(self, jobs: Sequence[Job], stage: Stage, concurrency: int, android: Android | None) -> None:
        self._stage, self._android, self._concurrency = stage, android, concurrency
        self._luggage = pack({job.own for job in jobs if job.own})
        offered = ray.cluster_resources()
        size = max(1, min(int(offered.get("CPU", 1)), concurrency, len(jobs)))
        self._hands = [self._hire(serial) for serial in (_serials(android) if android else [""] * size)]
        self.devices = len(self._hands) if android else 0
        self._spares = asyncio.Semaphore(size)
        self._remembering = asyncio.Lock()  # an agent's memory may be a file or server that workers share

    async def start(self) -> None:
        try:
            await asyncio.gather(*(hand.started for hand in self._hands))
        except RayError as error:
            cause = redact(str(error).strip().splitlines()[-1])
            raise InputError(f"--engine ray: a worker did not start: {cause}") from None

    def dismiss(self) -> None:
        for hand in self._hands:
            ray.kill(hand.actor)

    async def play(self, job: Job, new_sink: Callable[[], Sink]) -> tuple[Log, list[Usage]]:
        """As `play_on`. An episode whose worker or device failed is tried once more."""
        wasted: list[Usage] = []
        async with self._remembering if hasattr(job.own, "new_person") else nullcontext():
            async with self._lend() as hand:
                log = await self._try(hand, job, new_sink())
            if log and not device_fault(log):
                return log, wasted
            wasted += [called.usage for called in log.of(Called)] if log else []
            async with self._lend(other_than=hand) if self._android else self._spare() as hand:
                again = await self._try(hand, job, new_sink())
        if again:
            return again, wasted
        if log:
            return log, []
        raise Fault("device", _LOST)

    async def _try(self, hand: _Hand, job: Job, sink: Sink) -> Log | None:
        events: list[Event] = []
        budget = current_budget()
        try:
            async for reference in hand.actor.play.remote(job, budget.exhausted):
                for parcel in await reference:
                    if isinstance(parcel, BaseException):
                        raise parcel
                    if isinstance(parcel, Usage):
                        budget.spend(parcel)
                        for each in {hand, *self._hands} if budget.exhausted else ():
                            each.actor.refuse.remote(budget.exhausted)
                    elif isinstance(parcel, tuple):
                        sink.image(*parcel)
                    else:
                        sink.write(parcel)
                        events += parcel
        except RayTaskError as error:
            cause = redact(f"{type(error.cause).__name__}: {error.cause}")
            raise InputError(f"--engine ray: a worker cannot play {job.planned.id}: {cause}") from None
        except Fault as fault:
            if fault.party != "device":
                raise
            self._replace(hand)  # its device was set aside
        except RayError as error:
            if isinstance(error, RayActorError | OutOfMemoryError):
                self._replace(hand)
            if events and not Log(events).complete:
                events.append(Faulted(seq=len(events), party="device", message=_LOST))
                sink.write(events[-1:])
        return Log(events) if events else None

    def _hire(self, serial: str = "") -> _Hand:
        # A token share of a core, so that the nodes which are left have room for a lost one's workers.
        kind: Any = ray.remote(Worker)
        actor = kind.options(
            num_cpus=0.01,
            resources={DEVICE + serial: 1} if serial else {},
            max_concurrency=2 * self._concurrency,
            scheduling_strategy="SPREAD",
        ).remote(self._luggage, self._stage, self._android, serial)
        return _Hand(actor, serial, actor.start.remote(self._concurrency))

    def _replace(self, hand: _Hand) -> None:
        if hand in self._hands:
            self._hands.remove(hand)
            ray.kill(hand.actor)
            if not hand.serial:
                self._hands.append(self._hire())

    @asynccontextmanager
    async def _lend(self, other_than: _Hand | None = None) -> AsyncIterator[_Hand]:
        while True:
            if not (hands := [hand for hand in self._hands if hand is not other_than] or self._hands):
                raise Fault("device", "no device is left")
            hand = min(hands, key=lambda hand: hand.load)
            if not (hand.serial and hand.load):
                break
            await asyncio.sleep(0.05)
        hand.load += 1
        try:
            yield hand
        finally:
            hand.load -= 1

    @asynccontextmanager
    async def _spare(self) -> AsyncIterator[_Hand]:
        """A worker for one episode alone, so that an agent which kills its process faults no other."""
        async with self._spares:
            for _ in range(_HIRES):
                hand = self._hire()
                try:
                    await hand.started
                    break
                except RayError:
                    ray.kill(hand.actor)
            try:
                yield hand
            finally:
                ray.kill(hand.actor)


@contextmanager
def crew(jobs: Sequence[Job], stage: Stage, concurrency: int, android: Android | None) -> Iterator[Crew]:
    with connected(android.serials if android else None):
        hired = Crew(jobs, stage, concurrency, android)
        try:
            yield hired
        finally:
            hired.dismiss()


def _serials(android: Android) -> list[str]:
    """A serial stands once for each node that offers it."""
    nodes = ray.nodes()  # type: ignore[no-untyped-call]
    names = (name for node in nodes if node["Alive"] for name in node["Resources"])
    offered = [name.removeprefix(DEVICE) for name in names if name.startswith(DEVICE)]
    if missing := set(android.serials) - set(offered) or (not offered and {"SERIAL"}):
        raise InputError(f"--device: no node of the Ray cluster has the resource {DEVICE}{min(missing)}")
    return [serial for serial in offered if serial in android.serials or not android.serials]
