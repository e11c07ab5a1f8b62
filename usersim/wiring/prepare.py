"""Everything that a run needs, worked out and checked before anything is written or paid for."""

import platform
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from itertools import count
from pathlib import Path
from random import Random
from uuid import uuid4

from judges.panel import sure_metrics
from usersim.agents.builtin import BUILTIN
from usersim.agents.preset import STANDARD, Preset
from usersim.engine.episode import Terms
from usersim.engine.local import Player
from usersim.engine.phones import Phones
from usersim.engine.plan import Group, select
from usersim.engine.play import Job, Stage
from usersim.engine.roster import Entrant, entrants
from usersim.llm import ChatModel, without_keys
from usersim.record.folder import Header, RunFolder, Settings
from usersim.record.results import Planned
from usersim.record.writer import RunWriter, writing
from usersim.spec.errors import InputError, require_extra
from usersim.spec.files import read_text
from usersim.user import embedding
from usersim.user.retrieval import HistoryView
from usersim.wiring.casting import Judging, cast_judges, cast_user
from usersim.wiring.devices import find_phones, kinds
from usersim.wiring.digests import digest, of_inputs, of_servers
from usersim.wiring.limits import check_models
from usersim.wiring.options import Options

TOUR_EPISODES = 60
"""How many episodes each built-in agent plays when neither an agent nor a selection is given."""


@dataclass(frozen=True)
class Prepared:
    options: Options
    path: Path
    header: Header
    plan: list[Planned]
    jobs: list[Job]
    """In the order of play, which is shuffled so that it tells an agent nothing of the twin that it is in."""
    stage: Stage
    judging: Judging
    models: list[ChatModel]
    phones: Phones

    def _concurrency(self, devices: int) -> int:
        """Unless told otherwise, enough to keep every device busy."""
        is_chosen = "concurrency" in self.options.model_fields_set
        return self.options.concurrency if is_chosen else max(self.options.concurrency, devices)

    async def check_models(self) -> None:
        await check_models(self.models, self.options)

    def estimate(self, writer: RunWriter) -> str:
        results = writer.folder.results()
        left = [job for job in self.jobs if results[job.planned.id].status != "scored"]
        steps = sum(len(job.case.sessions) for job in left) * self.stage.terms.max_steps
        calls = {
            "agent": f"one a step, up to about {steps:,}",
            "user": "one or two a question",
            "judge": "a few an episode",
        }
        roles = dict.fromkeys(model.role for model in self.models)
        return (
            f"{len(left):,} episodes to play. Model calls: "
            + "; ".join(f"{role}, {calls[role]}" for role in roles)
            + "."
        )

    @asynccontextmanager
    async def engine(self) -> AsyncIterator[tuple[Player | None, int]]:
        """Who plays the episodes, unless this process does, and how many at once."""
        options = self.options
        if options.engine == "local":
            yield None, self._concurrency(self.phones.size or 0)
            return
        from usersim.engine.ray_crew import crew
        from usersim.engine.ray_worker import Android

        android = Android(options.serials, options.allow_data_loss) if options.on_android else None
        with crew(self.jobs, self.stage, options.concurrency, android) as hired:
            await hired.start()
            yield hired.play, self._concurrency(hired.devices)

    def writing(self) -> AbstractContextManager[RunWriter]:
        return writing(self.path, self.header, self.plan, self.options.fresh)


def prepare(options: Options, roster: dict[str, Entrant] | None = None) -> Prepared:
    """`roster` stands in for `options.agent` when the agent is driven from outside."""
    if options.engine == "ray":
        if roster:
            raise InputError("--engine ray cannot play an agent that drives itself")
        require_extra("ray", "--engine ray", "ray")
    path = Path(options.out).expanduser() if options.out else _new_folder()
    run = RunFolder(path).header.id if (path / "run.json").exists() and not options.fresh else uuid4().hex
    options, preset = options.of_run(run), _preset(options)
    is_tour = not (roster or options.agent or options.tasks or options.limit)
    roster = roster or entrants(
        options.agent or list(BUILTIN), preset, options.seed, partial(options.model, role="agent")
    )
    limit = TOUR_EPISODES if is_tour else options.limit
    groups, warnings = select(
        options.tasks, options.profile, options.family, limit, options.repeat, options.seed
    )
    if options.user is None and not all(entrant.builtin for entrant in roster.values()):
        raise InputError(
            "choose who plays the user, since that shapes the scores: --user MODEL (recommended), "
            "--user local (a small embedding model) or --user offline (keywords and templates)"
        )
    cases = [case for group in groups for case in group.cases]
    if len({bool(case.still) for case in cases if case.family == "safety"}) > 1:
        raise InputError(
            "moments on a screenshot are scored by another rule than those on a phone: run them apart"
        )
    phones = find_phones(options, cases)
    user, judging = cast_user(options), cast_judges(options, path)
    view = HistoryView.parse(options.history, options.history_noise)
    terms = Terms(
        options.protocol, options.seed, preset.max_steps, bool(options.max_steps), preset.max_unreadable, view
    )
    digests = of_inputs(roster, groups)
    if preset.system_prompt:
        digests["the system prompt"] = digest([preset.system_prompt.encode()])
    if view.method == "embedding" or user == "local":
        embedding.embed([])  # a missing model stops the run before it begins
        digests["the embedding model"] = embedding.model_name()
    cast = [*(entrant.model for entrant in roster.values()), user, judging.panel.model]
    models = [model for model in cast if isinstance(model, ChatModel)]
    digests |= of_servers(models)
    header = Header(
        id=run,
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        versions={
            "usersim": version("phone-usersim"),
            "python": platform.python_version(),
            "litellm": version("litellm"),
        },
        settings=Settings(
            **options.model_dump(include={"protocol", "seed", "repeat", "history_noise", "agent_version"}),
            **judging.settings,
            device=kinds(options, cases),
            agents=tuple(entrant.name for entrant in roster.values()),
            user=user if isinstance(user, str) else user.name,
            history=str(view),
            preset=preset.model_dump(mode="json") | {"max_steps_is_fixed": terms.max_steps_is_fixed},
            chat={
                entrant.name: preset.for_model(entrant.name).model_dump(
                    mode="json", include={"grid", "tools"}
                )
                for entrant in roster.values()
                if entrant.model
            },
            agent_params=without_keys(options.agent_param),
            user_params={} if isinstance(user, str) else without_keys(options.user_param),
            digests=digests,
        ),
        builtin=tuple(entrant.name for entrant in roster.values() if entrant.builtin),
        warnings=tuple(warnings),
    )
    jobs = list(_jobs(roster, groups))
    plan = [job.planned for job in jobs]
    Random(options.seed).shuffle(jobs)
    stage = Stage(terms, user, options.episode_timeout)
    return Prepared(options, path, header, plan, jobs, stage, judging, models, phones)


def _preset(options: Options) -> Preset:
    changes = options.model_dump(
        include={"observe", "max_steps", "tools", "marks", "grid"}, exclude_none=True
    )
    if options.system_prompt:
        changes["system_prompt"] = read_text(Path(options.system_prompt).expanduser()).strip()
        if not changes["system_prompt"]:
            raise InputError(f"{options.system_prompt}: the system prompt is empty")
    preset = STANDARD.model_copy(update=changes)
    if preset.marks and preset.observe == "tree":
        raise InputError("--marks are drawn on screenshots: add --observe screenshot or --observe both")
    altered = preset != STANDARD or options.max_steps or without_keys(options.agent_param)
    return preset.model_copy(update={"name": f"{STANDARD.name} (altered)"}) if altered else STANDARD


def _jobs(roster: dict[str, Entrant], groups: Sequence[Group]) -> Iterator[Job]:
    for group in groups:
        again = f"~{group.repeat + 1}" if group.repeat else ""
        for slug, entrant in roster.items():
            for case in group.cases:
                twin = f"+{case.twin}" if case.twin else ""
                planned = Planned(
                    id=f"{slug}/{case.task}{twin}/{case.profile.id}{again}",
                    agent=entrant.name,
                    task=case.task,
                    twin=case.twin,
                    profile=case.profile.id,
                    family=case.family,
                    difficulty=case.difficulty,
                    explicit_of=case.explicit_of,
                    repeat=group.repeat,
                    metrics=sure_metrics(case),
                )
                yield Job(planned, case, partial(entrant.build, group.file, case), entrant.own)


def _new_folder() -> Path:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}"
    paths = (Path("runs", stamp if attempt == 1 else f"{stamp}-{attempt}") for attempt in count(1))
    return next(path for path in paths if not path.exists())
