"""Turns what was given as `--user` and `--judge` into a user and a panel of judges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, cast

from judges.panel import Judge, Panel, built_in
from usersim.agents.custom import is_class_file, load_class
from usersim.agents.digest import source_digest
from usersim.llm import ChatModel, without_keys
from usersim.llm.criteria import prompts
from usersim.phone.virtual import draw
from usersim.record.events import Observed, Pictured
from usersim.record.folder import RunFolder
from usersim.record.log import Log
from usersim.spec.errors import InputError, unknown
from usersim.user.embedding import embed
from usersim.wiring.digests import digest
from usersim.wiring.options import Options

ENTRY_POINTS = "usersim.judges"
_READERS = ("offline", "local")


def cast_user(options: Options) -> str | ChatModel:
    name = options.user or "offline"
    if name.lower() == "local":
        embed([])  # so that a missing extra or model stops the run before it starts
    if name.lower() in _READERS:
        if options.user_param:
            raise InputError("--user-param needs a user model: --user MODEL")
        return name.lower()
    if "/" not in name and get_close_matches(name.lower(), _READERS, cutoff=0.7):
        raise InputError(unknown("user", name, _READERS))
    return options.model(name, "user")


@dataclass(frozen=True)
class Judging:
    panel: Panel
    settings: dict[str, Any]
    """Its part of the run's `Settings`."""


def cast_judges(options: Options, run: Path, imported: bool = False) -> Judging:
    classes = [_judge_class(judge) for judge in options.judge]
    names = [judge for judge, cls in zip(options.judge, classes, strict=True) if cls is None]
    if len(names) > 1:
        raise InputError("a run has one judge model at a time; try another afterwards with `usersim judge`")
    model = options.model(names[0], "judge") if names else None
    if options.judge_param and not model:
        raise InputError("--judge-param needs a judge model: --judge MODEL")
    pictures = partial(_last_screens, run, options.judge_screenshots) if options.judge_screenshots else None
    judges = built_in(options.criterion, imported)
    versions = {judge.name: str(judge.version) for judge in judges}
    if model:
        screens = f" with {options.judge_screenshots} screens" if pictures else ""
        versions["prompts"] = digest([prompts().model_dump_json().encode()]) + screens
    questions: dict[str, str] = {}
    for cls in filter(None, classes):
        judges.append(judge := _built(cls))
        if judge.name in versions:
            raise InputError(
                f"there is already a judge called {judge.name!r}; give {cls.__name__} another `name`"
            )
        versions[judge.name] = f"{judge.version} ({source_digest(cls)})"
        questions |= _questions(judge)
    return Judging(
        Panel(judges, model, pictures),
        {
            "judge": model.name if model else None,
            "judges": versions,
            "criteria": options.criterion,
            "questions": questions,
            "judge_params": without_keys(options.judge_param),
        },
    )


def _judge_class(judge: str | type) -> type | None:
    if isinstance(judge, type):
        return judge
    if not isinstance(judge, str):
        raise InputError(f"a judge is a model's name or a class; got {judge!r}")
    if is_class_file(judge):
        return load_class(judge, "judge", "log")
    for entry in entry_points(group=ENTRY_POINTS, name=judge):
        try:
            found: type = entry.load()
        except Exception as error:
            raise InputError(f"the judge {judge!r} ({entry.value}) does not load: {error}") from None
        return found
    return None


def _built(cls: type) -> Judge:
    try:
        judge = cls()
        judge.name = getattr(judge, "name", cls.__name__)
        judge.version = getattr(judge, "version", 1)
    except Exception as error:
        raise InputError(
            f"the judge {cls.__name__} cannot be built: {type(error).__name__}: {error}"
        ) from None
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
