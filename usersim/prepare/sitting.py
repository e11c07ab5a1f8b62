"""A run in which a person takes a part, or which forks an episode of another run."""

from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from inspect import isawaitable
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from usersim.agents.chat import ChatAgent
from usersim.engine.devices import Unlimited
from usersim.engine.plan import tasks_of
from usersim.engine.play import Job, NewAgent, RunContext
from usersim.plugins.resolve import Part
from usersim.prepare.judges import judging_of
from usersim.prepare.parts import agents_of, preset_of, user_of
from usersim.prepare.run import Prepared, new_folder, prepare
from usersim.protocols import Agent, Reply
from usersim.record.events import Acted, Observed, Spoke, Turn
from usersim.record.folder import RUN_FORMAT, RunFolder
from usersim.record.log import Log
from usersim.record.results import Planned
from usersim.settings.model import Settings
from usersim.spec.actions import Move
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation
from usersim.spec.suite import SUITES, load_tasks
from usersim.user.embedding import similarities
from usersim.user.seated import Ask, SeatedUser

PERSON = "person"
Act = Callable[[Observation], Awaitable[Reply]]
_SPOKEN = ("ask_user", "request_permission")


class Fork(NamedTuple):
    folder: RunFolder
    planned: Planned
    step: int

    @property
    def log(self) -> Log:
        log = self.folder.log(self.planned.id)
        if log is None or log.started.device != "virtual":
            raise InputError(
                f"{self.planned.id}: only an episode that was played on the virtual phone can be forked"
            )
        if not 1 <= self.step <= (steps := len(log.of(Acted))):
            raise InputError(f"--step {self.step}: {self.planned.id} has {steps} steps")
        return log

    @property
    def is_a_question(self) -> bool:
        action = self.log.of(Acted)[self.step - 1].action
        return bool(action and action.action in _SPOKEN)


@dataclass(frozen=True)
class _Person:
    act: Act


def seated(options: dict[str, Any], act: Act | None, ask: Ask | None) -> Prepared:
    """With `act` a person is the agent, and with `ask` the user."""
    if ask and not options.get("agent"):
        raise InputError("--as user needs an --agent to answer")
    settings = Settings.of(**{"user": "offline"} | options)
    if not settings.limit:  # one task, with its twins
        files = tasks_of(settings.tasks, settings.family, suite=settings.suite)
        settings = settings.model_copy(update={"limit": min(len(one.task.twins) or 1 for one in files)})
    ready = prepare(settings, PERSON if act else "")
    if act:
        person = _Person(act)
        return replace(ready, jobs=[replace(job, new_agent=lambda _: person, own=None) for job in ready.jobs])
    user = _user(ready.context.user, deque(), ask)
    ready.header.settings.user = user.name
    return replace(ready, context=RunContext(ready.settings, user))


def forked(fork: Fork, options: dict[str, Any], act: Act | None, ask: Ask | None) -> Prepared:
    """The steps before the fork are played as recorded. As the user, a person answers that step's question."""
    log, old, planned = fork.log, fork.folder.header, fork.planned
    was, preset = old.settings, old.settings.preset
    inherited = was.model_dump(include={"seed", "protocol", "history", "history_noise", "user"}) | {
        "agent": "idle" if act else was.chat.get(planned.agent, {}).get("model", planned.agent),
        "observe": preset.get("observe"),
        "max_steps": preset.get("max_steps") if preset.get("max_steps_is_fixed") else None,
    }
    if was.user.startswith(PERSON):
        inherited["user"] = "offline"
    run = uuid4().hex
    settings = Settings.of(**inherited | options).of_run(run)
    path = Path(settings.out).expanduser() if settings.out else new_folder()
    if path.exists() and any(path.iterdir()):
        raise InputError(f"{path}: a fork needs a new folder, so that it never enters another run's scores")
    [(folder, agent), *others] = agents_of(settings, preset_of(settings)).items()
    if others:
        raise InputError("a fork takes one --agent")
    kept = log.of(Acted)[: fork.step - (ask is None)]
    spoken = {one.step for one in kept[: fork.step - 1] if one.action and one.action.action in _SPOKEN}
    turns = deque(one.turn for one in log.of(Spoke) if one.step in spoken)
    user = _user(user_of(settings), turns, ask)
    judging = judging_of(settings, path, reader=user.model)
    name = PERSON if act else agent.name
    new = replace(planned, agent=name, id=f"{PERSON if act else folder}/{planned.id.partition('/')[2]}")
    build: NewAgent = (
        (lambda _: _Person(act)) if act else partial(agent.build, _file(agent, settings, planned), log.case)
    )
    origin = f"step {fork.step} of {planned.id} in {fork.folder.path}"
    header = old.model_copy(
        update={
            "format": RUN_FORMAT,
            "id": run,
            "created": datetime.now(UTC).isoformat(timespec="seconds"),
            "episodes": 1,
            "settings": was.model_copy(
                update=judging.recorded
                | {"agents": (name,), "user": user.name, "judged_under": None, "fork": origin}
            ),
            "builtin": (name,) if agent.is_scripted and not act else (),
            "warnings": (
                f"This is a fork from {origin}. The earlier steps were copied, so it measures no agent.",
            ),
        }
    )
    past = deque(kept)
    job = Job(new, log.case, lambda session: _AfterPast(build(session), past, log))
    models = [one for one in (None if act else agent.model, user.model, judging.panel.model) if one]
    return Prepared(
        RunContext(settings, user), path, header, [new], [job], judging.panel, models, Unlimited()
    )


def _file(agent: Part, settings: Settings, planned: Planned) -> Any:
    """Only a scripted agent reads the task's file."""
    if not agent.is_scripted:
        return None
    files = (file for suite in SUITES for file in load_tasks(settings.tasks, suite=suite))
    if found := next((file for file in files if file.task.id == planned.task), None):
        return found
    raise InputError(f"{agent.name} needs the file of the task {planned.task}: give it as TASK")


def _user(part: Part, past: deque[Turn], ask: Ask | None) -> Part:
    if part.own:
        raise InputError("play needs our own user: give --user a model, `local` or `offline`")
    matching = similarities if part.name == "local" else None
    build = partial(SeatedUser, past=past, ask=ask, model=part.model, similarities=matching)
    return Part(f"{PERSON}, read by {part.name}" if ask else part.name, build, part.model)


@dataclass
class _AfterPast:
    """Repeats the recorded actions while the agent looks on, and then lets it act."""

    agent: Agent
    past: deque[Acted]
    log: Log

    async def act(self, observation: Observation) -> Reply:
        if not self.past:
            return await self._reply(observation)
        acted = self.past.popleft()
        shown = [one.screen for one in self.log.of(Observed) if one.step <= acted.step][-1]
        if shown != observation.screen:
            raise Fault(
                "device", f"step {acted.step} no longer shows the recorded screen, so this is another past"
            )
        move = Move(
            acted.action, acted.raw, acted.reasoning, "" if acted.action else acted.notice, acted.cut_off
        )
        if isinstance(self.agent, ChatAgent):
            await self.agent.recall(observation, move)
        elif not isinstance(self.agent, _Person):
            await self._reply(observation)
        return move

    async def _reply(self, observation: Observation) -> Reply:
        reply = self.agent.act(observation)
        return await reply if isawaitable(reply) else reply
