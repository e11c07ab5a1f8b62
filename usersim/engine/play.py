"""Plays one episode with one agent."""

import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from usersim.agents.parse import UnreadableReply, to_move
from usersim.engine.bind import boot
from usersim.engine.episode import Episode, Sink, Terms
from usersim.engine.own import Crash, calling
from usersim.llm import ChatModel, metering, redact
from usersim.llm.clock import timing
from usersim.phone import apps
from usersim.protocols import Agent, Device, User
from usersim.record.events import Called, Faulted
from usersim.record.log import Log
from usersim.record.results import Planned
from usersim.spec.case import Case
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation
from usersim.spec.things import Thing
from usersim.user import make_user

NewAgent = Callable[[int], Agent]
"""Builds the agent for a session."""


@dataclass(frozen=True)
class Job:
    planned: Planned
    case: Case
    new_agent: NewAgent
    own: type | None = None
    """The agent's class, if it is the user's own."""


@dataclass(frozen=True)
class Stage:
    """What all the episodes of a run share."""

    terms: Terms
    user: str | ChatModel = "offline"
    timeout: float | None = None
    """An episode's time limit, in seconds."""

    def episode(self, case: Case, device: Device, sink: Sink | None = None) -> Episode:
        return Episode(case, device, lambda session: self.user_of(case, session), self.terms, sink)

    def user_of(self, case: Case, session: int) -> User:
        def things() -> Iterator[Thing]:
            return apps.things(boot(case, session), case.sessions[session].apps)

        return make_user(case, session, brain=self.user, things=things, seed=self.terms.seed)


async def play(job: Job, stage: Stage, device: Device, sink: Sink | None = None) -> Log:
    episode = stage.episode(job.case, device, sink)
    with recording(episode, job.planned.id), timing(stage.timeout) as clock:
        async with calling(job.own) as call:
            await episode.observe()
            clock.restart()  # setting a device up is not the agent's time
            while not episode.done:
                observation = await episode.observe()
                if observation.step == 0:
                    agent = await call(job.new_agent, episode.session)
                reply = await _reply(call(_act, agent, observation))
                await episode.step(to_move(reply, observation.screen.size))
    return episode.log


@contextmanager
def recording(episode: Episode, name: str) -> Iterator[None]:
    """Logs the model calls made inside it. A fault is logged too, and goes no further."""
    try:
        with metering(lambda usage: episode.record(Called(usage=usage)), salt=f"{episode.terms.seed} {name}"):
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
