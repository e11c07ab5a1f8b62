"""Everything that a run needs, worked out and checked before anything is written or paid for."""

import platform
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, closing
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

from judges.panel import Panel, sure_metrics
from usersim.agents.preset import Preset
from usersim.engine.devices import DevicePool, play_on
from usersim.engine.episode import MAX_STEPS, MAX_UNREADABLE
from usersim.engine.plan import Group, select
from usersim.engine.play import Job, RunContext
from usersim.engine.ray.cluster import connected
from usersim.engine.runner import Player, Scorer
from usersim.llm import ChatModel, without_keys
from usersim.plugins.resolve import Part
from usersim.prepare.devices import Devices, devices_of
from usersim.prepare.digests import digest, name_of_suite, of_inputs, of_parts
from usersim.prepare.judges import judging_of
from usersim.prepare.parts import agents_of, folder_name, preset_of, user_of
from usersim.prepare.served import served_groups
from usersim.record.folder import Header, RunFolder, RunSettings
from usersim.record.results import Planned
from usersim.record.writer import RunWriter, writing
from usersim.report.outcome import has_failed
from usersim.settings.model import Settings
from usersim.spec.errors import InputError, require_extra, unknown
from usersim.spec.tools import Tools
from usersim.user import embedding
from usersim.user.retrieval import HistoryView

TOUR_EPISODES = 60
"""How many episodes each built-in agent plays when neither an agent nor a selection is given."""
_SCRIPTS_AT_ONCE = 32
"""They load no server, and go quicker through each phase together."""
_CALLS = {"user": "one to four a question", "judge": "a few an episode"}


@dataclass(frozen=True)
class Prepared:
    context: RunContext
    path: Path
    header: Header
    plan: list[Planned]
    jobs: list[Job]
    """In the order of play, which is shuffled so that it tells an agent nothing of the twin that it is in.

    Scripts alone learn nothing from it, and are quicker with a task's episodes together.
    """
    panel: Panel
    models: list[ChatModel]
    devices: DevicePool

    @property
    def settings(self) -> Settings:
        return self.context.settings

    def writing(self) -> AbstractContextManager[RunWriter]:
        return writing(self.path, self.header, self.plan, self.settings.fresh)

    def estimate(self, writer: RunWriter) -> str:
        results = writer.folder.results()
        left = [job for job in self.jobs if results[job.planned.id].status != "scored"]
        steps = sum(len(job.case.sessions) for job in left) * (self.settings.max_steps or MAX_STEPS)
        calls = _CALLS | {"agent": f"one a step, up to about {steps:,}"}
        roles = dict.fromkeys(f"{model.role}, {calls[model.role]}" for model in self.models)
        return f"{len(left):,} episodes to play. Model calls: {'; '.join(roles)}."

    @asynccontextmanager
    async def engine(self) -> AsyncIterator[tuple[Player, Scorer, int]]:
        """Who plays, who judges, and how many at once: unless told otherwise, enough to keep every device busy."""
        settings = self.settings
        least = "concurrency" not in settings.model_fields_set
        if settings.engine == "local":
            player = partial(play_on, self.devices, self.context)
            with closing(self.devices):
                yield player, self.panel.score, max(settings.concurrency, least * (self.devices.size or 0))
            return
        with connected(settings.serials if settings.on_android else None):
            from usersim.engine.ray.pool import WorkerPool

            with closing(WorkerPool(self.jobs, self.context, self.panel)) as pool:
                await pool.start()
                yield pool.play, pool.score, max(settings.concurrency, least * pool.devices)


def prepare(settings: Settings, outside_agent: str = "", devices: Devices | None = None) -> Prepared:
    """`outside_agent` names an agent that drives itself, and so is never built here."""
    if settings.engine == "ray":
        if outside_agent:
            raise InputError("--engine ray cannot play an agent that drives itself")
        require_extra("ray", "--engine ray", "ray")
    path = Path(settings.out).expanduser() if settings.out else new_folder()
    run = RunFolder(path).header.id if (path / "run.json").exists() and not settings.fresh else uuid4().hex
    view, preset = HistoryView.parse(settings.history, settings.history_noise), preset_of(settings)
    settings = settings.model_copy(update={"history": str(view)}).of_run(run)
    outsider = {folder_name(outside_agent): Part(outside_agent, object, own=object)}
    agents = outsider if outside_agent else agents_of(settings, preset)
    if settings.assistant and not settings.tasks:
        raise InputError(
            "name the tasks, since the bundled ones need a phone; `usersim new assistant` starts some"
        )
    tools = None if settings.tool_map is None else Tools.of(settings.tool_map)
    limit = settings.limit or (None if outside_agent or settings.agent or settings.tasks else TOUR_EPISODES)
    if settings.is_served and not (settings.agent or outside_agent):
        raise InputError("name an --agent, since the built-in ones know only our own tasks")
    if settings.is_served:
        groups, warnings = served_groups(settings)
    else:
        chosen = settings.tasks, settings.profile, settings.family, limit, settings.repeat, settings.seed
        groups, warnings = select(*chosen, tools, settings.suite)
    if settings.failed_in:
        groups = _failed_in(RunFolder(Path(settings.failed_in).expanduser()), groups)
        warnings = [
            *warnings,
            f"These episodes were chosen for failing in {settings.failed_in}, so they are no sample.",
        ]
    if not (settings.user or settings.is_served or all(agent.is_scripted for agent in agents.values())):
        raise InputError(
            "choose who plays the user, since that shapes the scores: --user MODEL (recommended), "
            "--user local (a small embedding model) or --user offline (no model; it reads only plain questions)"
        )
    devices = devices or devices_of(settings, [case for group in groups for case in group.cases])
    user = user_of(settings)
    judging = judging_of(settings, path, imported=settings.is_served, reader=user.model)
    models = [
        model for model in (*(part.model for part in (*agents.values(), user)), judging.panel.model) if model
    ]
    known = {
        "agent",
        "user",
        "judge",
        *(name for one in models for name in (one.name, one.name.partition("@")[0])),
    }
    if strays := [name for text in settings.price if (name := text.rpartition("=")[0]) not in known]:
        raise InputError(f"--price: {unknown('role or model', strays[0], sorted(known))}")
    digests = of_inputs(groups) | of_parts([*agents.values(), user, *devices.parts], models)
    if preset.system_prompt:
        digests["the system prompt"] = digest([preset.system_prompt.encode()])
    if view.method == "embedding" or user.name == "local":
        embedding.embed([])  # a missing model stops the run before it begins
        digests["the embedding model"] = embedding.model_name()
    header = Header(
        id=run,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={
            "usersim": version("phone-usersim"),
            "python": platform.python_version(),
            "litellm": version("litellm"),
        },
        settings=RunSettings(
            **settings.recorded(),
            **judging.recorded,
            **_of_agents(settings, preset, list(agents.values())),
            device=devices.name,
            user="the server's" if settings.is_served else user.name,
            user_params=without_keys(settings.user_param),
            digests=digests,
        ),
        builtin=tuple(agent.name for agent in agents.values() if agent.is_scripted),
        suite=name_of_suite(groups, settings.device_kind),
        warnings=tuple(warnings),
    )
    jobs = list(_jobs(agents, groups))
    plan = [job.planned for job in jobs]
    if settings.judge or not all(part.is_scripted for part in (*agents.values(), user)):
        Random(settings.seed).shuffle(jobs)
    elif settings.device_kind == "virtual" and "concurrency" not in settings.model_fields_set:
        settings = settings.model_copy(update={"concurrency": _SCRIPTS_AT_ONCE})
    return Prepared(RunContext(settings, user), path, header, plan, jobs, judging.panel, models, devices.pool)


def _failed_in(folder: RunFolder, groups: Sequence[Group]) -> list[Group]:
    """Twins stay together, since they are scored together."""
    results = folder.results()
    failed = {(p.task, p.profile, p.repeat) for p in folder.plan if has_failed(results[p.id])}
    found = {(group.cases[0].task, group.cases[0].profile.id, group.repeat): group for group in groups}
    if not failed:
        raise InputError(f"--failed-in {folder.path}: no episode failed there")
    if lacking := sorted(failed - found.keys()):
        raise InputError(
            f"--failed-in {folder.path}: {'/'.join(lacking[0][:2])} failed there, and is not chosen here. "
            "Give the same tasks, --suite, --profile and --repeat as for that run"
        )
    return [group for key, group in found.items() if key in failed]


def _of_agents(settings: Settings, preset: Preset, agents: Sequence[Part]) -> dict[str, Any]:
    limits = {
        "max_steps": settings.max_steps or MAX_STEPS,
        "max_steps_is_fixed": bool(settings.max_steps),
        "max_unreadable": MAX_UNREADABLE,
    }
    chat = {
        agent.name: preset.for_model(agent.model.name).model_dump(mode="json", include={"grid", "tools"})
        | ({} if agent.name == agent.model.name else {"model": agent.model.name})
        for agent in agents
        if agent.model
    }
    return {
        "agents": tuple(agent.name for agent in agents),
        "agent_params": without_keys(settings.agent_param),
        "preset": preset.model_dump(mode="json") | limits,
        "chat": chat,
    }


def _jobs(agents: dict[str, Part], groups: Sequence[Group]) -> Iterator[Job]:
    for group in groups:
        again = f"~{group.repeat + 1}" if group.repeat else ""
        for folder, agent in agents.items():
            for case in group.cases:
                planned = Planned(
                    id=f"{folder}/{case.task}{case.twin and '+'}{case.twin}/{case.profile.id}{again}",
                    agent=agent.name,
                    task=case.task,
                    twin=case.twin,
                    profile=case.profile.id,
                    family=case.family,
                    difficulty=case.difficulty,
                    explicit_of=case.explicit_of,
                    repeat=group.repeat,
                    tags=case.tags,
                    metrics=sure_metrics(case),
                )
                new_agent = partial(agent.build, group.file, case)
                yield Job(planned, case, new_agent, agent.own, group.file, agent.is_scripted)


def new_folder() -> Path:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    paths = (Path("runs", stamp if attempt == 1 else f"{stamp}-{attempt}") for attempt in count(1))
    return next(path for path in paths if not path.exists())
