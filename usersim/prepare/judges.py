"""The panel of a run: our judges, the judge model, and any judges of one's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

from judges.panel import Panel, built_in
from usersim.calibration.criteria import built_in_names
from usersim.llm import ChatModel, without_keys
from usersim.llm.criteria import prompts
from usersim.phone.virtual import draw
from usersim.plugins.resolve import Part, resolve
from usersim.prepare.digests import digest
from usersim.protocols import Judge
from usersim.record.events import Observed, Pictured
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.report.gates import CHANGES
from usersim.report.metrics import METRICS
from usersim.settings.model import Settings
from usersim.spec.errors import InputError


@dataclass(frozen=True)
class Judging:
    panel: Panel
    recorded: dict[str, Any]
    """Its part of the run's header."""


def judging_of(
    settings: Settings, run: Path, imported: bool = False, reader: ChatModel | None = None
) -> Judging:
    def of_model(spec: str) -> Part:
        return Part(spec, Panel, settings.model(spec, "judge"))

    parts = [resolve("judge", given, {}, of_model) for given in settings.judge]
    model = next((part.model for part in parts if part.model), None)
    if sum(bool(part.model) for part in parts) > 1:
        raise InputError("a run has one judge model at a time; try another afterwards with `usersim judge`")
    if settings.judge_param and not model:
        raise InputError("--judge-param needs a judge model: --judge MODEL")
    for name in settings.criterion:
        if name.casefold() in METRICS.keys() | built_in_names() | set(CHANGES):
            raise InputError(
                f"--criterion: {name} is the name of a built-in metric or criterion; choose another"
            )
    judges, count = built_in(settings.criterion, imported), settings.judge_screenshots
    versions = {judge.name: str(judge.version) for judge in judges}
    if model:
        versions["prompts"] = digest(
            [prompts().model_dump_json().encode()]
        ) + f" with {count} screens" * bool(count)
    if improved := [given for given in settings.criterion.values() if not isinstance(given, str)]:
        versions["criteria"] += f" ({digest(one.model_dump_json().encode() for one in improved)})"
    questions: dict[str, str] = {}
    for part in (part for part in parts if part.own):
        judges.append(judge := _built(part))
        if judge.name in versions:
            raise InputError(
                f"there is already a judge called {judge.name!r}; give {part.name} another `name`"
            )
        versions[judge.name] = f"{judge.version} ({part.digest})"
        questions |= _questions(judge)
    recorded = {
        "judge": model.name if model else None,
        "judges": versions,
        "criteria": settings.criterion,
        "questions": questions,
        "judge_params": without_keys(settings.judge_param),
    }
    return Judging(
        Panel(judges, model, partial(_last_screens, run, count) if count else None, reader), recorded
    )


def _built(part: Part) -> Judge:
    try:
        judge = part.build()
        judge.name = getattr(judge, "name", type(judge).__name__)
        judge.version = getattr(judge, "version", 1)
    except Exception as error:
        raise InputError(f"the judge {part.name} cannot be built: {type(error).__name__}: {error}") from None
    return cast(Judge, judge)


def _questions(judge: Judge) -> dict[str, str]:
    given = getattr(judge, "questions", {})
    if isinstance(given, Mapping) and all(
        isinstance(s, str) and s.strip() for s in (*given, *given.values())
    ):
        return dict(given)
    raise InputError(
        f"`questions` of the judge {judge.name} has to be a dict from metric to a question's text"
    )


def _last_screens(run: Path, count: int, log: Log) -> Sequence[bytes]:
    if log.started.device == "virtual":
        return [draw(observed.screen) for observed in log.of(Observed)[-count:]]
    paths = [RunFolder(run).inside(pictured.image) for pictured in log.of(Pictured)[-count:]]
    return [path.read_bytes() for path in paths if path.is_file()]
