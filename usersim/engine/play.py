"""Plays one episode with one agent."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from usersim.agents.parse import UnreadableReply, to_move
from usersim.engine.adapters import OwnUser
from usersim.engine.bind import boot
from usersim.engine.episode import Episode, Sink
from usersim.engine.isolation import Crash, calling
from usersim.llm import metering, redact
from usersim.llm.clock import timing
from usersim.phone import apps
from usersim.plugins.resolve import Part
from usersim.protocols import Agent, Device, User
from usersim.record.events import Called, Faulted
from usersim.record.log import Log
from usersim.record.results import Planned
from usersim.settings.model import Settings
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation
from usersim.spec.suite import TaskFile
from usersim.spec.things import Thing
from usersim.spec.tools import Tools
from usersim.user.embedding import similarities
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation

USERS: dict[str, Callable[[Situation], User]] = {
    "offline": SimulatedUser,
    "local": partial(SimulatedUser, similarities=similarities),
}
NewAgent = Callable[[int], Agent]
"""Builds the agent for a session."""


@dataclass(frozen=True, slots=True)
class Job:
    planned: Planned
    case: Case
    new_agent: NewAgent
    own: type | None = None
    """The agent's class, if it is the user's own."""
    file: TaskFile | None = None
    is_scripted: bool = False

    @property
    def tools(self) -> Tools | None:
        return self.file.tools if self.file else None


@dataclass(frozen=True)
class RunContext:
    """What all the episodes of a run share."""

    settings: Settings = field(default_factory=Settings)
    user: Part = field(default_factory=lambda: Part("offline", USERS["offline"]))

    def episode(self, case: Case, device: Device, sink: Sink | None = None) -> Episode:
        return Episode(
            case, device, partial(self.user_of, case, in_chat=device.kind == "none"), self.settings, sink
        )

    def user_of(self, case: Case, session: int, in_chat: bool = False) -> User:
        def things() -> Iterator[Thing]:
            yield from apps.things(boot(case, session), case.sessions[session].apps)
            for earlier in range(session if case.keeps_phone else 0):
                changed = case.sessions[earlier].phone.apps
                yield from (one for one in apps.things(boot(case, earlier), ()) if one.app in changed)

        situation = Situation(
            case, session, things, self.settings.seed, in_chat, bool(self.settings.assistant)
        )
        return OwnUser(self.user.build, situation) if self.user.own else self.user.build(situation)


async def play(job: Job, context: RunContext, device: Device, sink: Sink | None = None) -> Log:
    episode = context.episode(job.case, device, sink)
    # Scripts on the virtual phone are done in milliseconds, cost nothing, and do the same when played again.
    episode.flushes_each_step = not (
        job.is_scripted and context.user.is_scripted and device.kind == "virtual"
    )
    with recording(episode, job.planned.id), timing(context.settings.episode_timeout) as clock:
        async with calling(job.own) as call:
            await episode.observe()
            await give_way()
            clock.restart()  # setting a device up is not the agent's time
            while not episode.done:
                observation = await episode.observe()
                if observation.step == 0:
                    agent = await call(job.new_agent, episode.session)
                reply = await _reply(call(_act, agent, observation))
                await episode.step(to_move(reply, observation.screen.size))
        await give_way()
    return episode.log


async def give_way() -> None:
    """Lets other episodes reach the same phase, whose code then stays in the CPU's caches from one to the next."""
    await asyncio.sleep(0)


@contextmanager
def recording(episode: Episode, name: str) -> Iterator[None]:
    """Logs the model calls made inside it. A fault is logged too, and goes no further."""
    try:
        with metering(
            lambda usage: episode.record(Called(usage=usage)), salt=f"{episode.settings.seed} {name}"
        ):
            yield
    except Fault as fault:
        trace = "".join(traceback.format_exception(fault.__cause__)) if isinstance(fault, Crash) else ""
        episode.record(Faulted(party=fault.party, message=redact(fault.message), traceback=redact(trace)))
    except InputError as error:
        raise InputError(f"task {episode.case.task}: {error}") from None
    finally:
        episode.flush()


async def _reply(acting: Awaitable[Any]) -> Any:
    try:
        return await acting
    except Crash as crash:
        if isinstance(crash.__cause__, UnreadableReply):
            return crash.__cause__.move
        raise


def _act(agent: Agent, observation: Observation) -> object:
    return agent.act(observation)
