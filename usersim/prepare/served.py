"""The episodes of a run on a benchmark's servers. The tasks are theirs, and are fetched."""

import re
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random

from pydantic import BaseModel, TypeAdapter, ValidationError

from usersim.blocking import wait
from usersim.engine.plan import Group
from usersim.phone.pool import lock_of
from usersim.phone.served.server import Server
from usersim.settings.model import Settings
from usersim.spec.case import BoundScene, Case
from usersim.spec.errors import Fault, InputError, unknown
from usersim.spec.profile import Profile
from usersim.spec.screen import Briefing
from usersim.spec.suite import TaskFile
from usersim.spec.task import Task

_NEEDS_MCP = "agent-mcp"
_NOT_THEIRS = ("user", "family", "history", "history_noise", "protocol", "suite")


class _Listed(BaseModel):
    name: str
    tags: list[str] = []


def served_groups(settings: Settings) -> tuple[list[Group], list[str]]:
    """A selector is a tag, a name or a glob of names."""
    kind, given = settings.device_kind, settings.model_dump(include=set(_NOT_THEIRS), exclude_defaults=True)
    if given:
        flag = f"--{next(iter(given)).replace('_', '-')}"
        raise InputError(f"--device {kind} has its own tasks, user and history, so leave out {flag}")
    failures = []
    for url in settings.serials:
        try:
            return wait(_groups(Server(kind, url), settings))
        except Fault as fault:
            failures.append(fault.message)
    raise InputError(f"--device: no usable server: {'; '.join(failures)}")


async def _groups(server: Server, settings: Settings) -> tuple[list[Group], list[str]]:
    try:
        listed = TypeAdapter(list[_Listed]).validate_python(await server.call("GET", "/task/list"))
    except ValidationError:
        raise server.fault(f"/task/list is not that of a {server.kind} server") from None
    for selector in settings.tasks:
        if not any(_fits(task, selector) for task in listed):
            known = {name for task in listed for name in (task.name, *task.tags)}
            raise InputError(unknown(f"task or tag of {server.name}", selector, sorted(known)))
    wanted = [task for task in listed if any(_fits(task, one) for one in settings.tasks or ["*"])]
    wanted = [
        task for task in wanted if not settings.profile or task.name.partition("@")[2] in settings.profile
    ]
    playable = sorted((task for task in wanted if _NEEDS_MCP not in task.tags), key=lambda task: task.name)
    if not playable:
        raise InputError(f"none of the chosen tasks of {server.name} can be played")
    left_out = [f"{len(wanted) - len(playable)} tasks need MCP tools, and were left out"] * (
        len(wanted) > len(playable)
    )
    if settings.limit and settings.limit < len(playable):
        playable = Random(settings.seed).sample(playable, settings.limit)
    with lock_of(server.address).acquire(timeout=-1):  # another run may be in the middle of a task
        await server.start_afresh()  # so that the goals have the whole, clean logs
        goals = [await server.call("GET", "/task/goal", task_name=task.name) for task in playable]
    groups = [_group(server, task, goal) for task, goal in zip(playable, goals, strict=True)]
    return [Group(one.file, one.cases, k) for one in groups for k in range(settings.repeat)], left_out


def _fits(task: _Listed, selector: str) -> bool:
    names = (task.name, task.name.partition("@")[0], *task.tags)
    return any(fnmatchcase(name.lower(), selector.lower()) for name in names)


def _group(server: Server, task: _Listed, goal: object) -> Group:
    if not (isinstance(goal, str) and re.fullmatch(r"\w[\w.-]{0,99}(@\w[\w.-]{0,99})?", task.name)):
        raise server.fault(f"the task {task.name[:80]!r} has no goal, or a name that cannot be a file's")
    name, _, persona = task.name.partition("@")
    told = Briefing.of_benchmark(goal)
    case = Case(
        task=name,
        family="general",
        served_as=task.name,
        tags=tuple(sorted(task.tags)),
        profile=Profile(id=persona or "unknown", name=persona or "unknown"),
        sessions=(BoundScene(goal=told.goal, history=told.history),),
    )
    return Group(TaskFile(Path(name), Task(id=name, family="general")), (case,))
