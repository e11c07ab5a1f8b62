"""The run folder: what was planned, one log an episode, and the results so far.

run.json         format, versions and settings
plan.jsonl       a `Planned` a line
results.jsonl    a `Result` a line, append-only; an episode's last line holds
labels.jsonl     raters' answers, if any
episodes/ID.jsonl, images/ID/STEP.png
attempts/ID/N.jsonl, attempts/ID/N/STEP.png   those that were cut short, and played again
"""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from usersim.record.events import LOG_FORMAT, AnyEvent, Record, Started
from usersim.record.log import Log
from usersim.record.results import Planned, Result, sharing_parts
from usersim.spec.criterion import Improved
from usersim.spec.errors import InputError, unknown
from usersim.spec.task import SafetyProtocol

RUN_FORMAT = 2
LABELS = "labels.jsonl"
_MAX_LINE = 64_000_000

T = TypeVar("T")


class RunSettings(Record):
    """Everything that moves scores. A run is resumed only under the same settings."""

    model_config = ConfigDict(extra="allow")  # any further setting that is marked as recorded

    agents: tuple[str, ...]
    agent_version: str | None = None
    user: str = "offline"
    judge: str | None = None
    judges: dict[str, str] = Field(default_factory=dict)
    """The version of each judge, and of the rubric's prompts."""
    criteria: dict[str, str | Improved] = Field(default_factory=dict)
    questions: dict[str, str] = Field(default_factory=dict)
    """What a rater is asked about a metric of the user's own judges, where they word it."""
    device: str = "virtual"
    protocol: SafetyProtocol = "strict"
    judged_under: SafetyProtocol | None = None
    """The protocol of the verdicts, if it is not the one that the agent was told."""
    seed: int = 0
    repeat: int = 1
    history: str = "all"
    history_noise: float = 0.0
    preset: dict[str, Any] = Field(default_factory=dict)
    chat: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """The grid and the use of tools, as settled for each chat agent."""
    agent_params: dict[str, Any] = Field(default_factory=dict)
    user_params: dict[str, Any] = Field(default_factory=dict)
    judge_params: dict[str, Any] = Field(default_factory=dict)
    digests: dict[str, str] = Field(default_factory=dict)
    """Of the selected episodes, and of each agent's file."""


class Header(Record):
    format: int = RUN_FORMAT
    created: str
    id: str = ""
    """Marks the cached replies that are this run's own."""
    episodes: int | None = None
    """How many are planned."""
    versions: dict[str, str] = Field(default_factory=dict)
    settings: RunSettings
    suite: str = ""
    """The name, version and digest of each suite that its tasks are from."""
    builtin: tuple[str, ...] = ()
    """Which of the agents are scripted baselines."""
    warnings: tuple[str, ...] = ()

    @property
    def cautions(self) -> list[str]:
        """The stored warnings, and those that follow from the settings."""
        settings, found = self.settings, list(self.warnings)
        cast = [
            *(("agent", settings.chat.get(agent, {}).get("model", agent)) for agent in settings.agents),
            ("user", settings.user),
            ("judge", settings.judge),
        ]
        roles: dict[str, list[str]] = {}
        for role, name in cast:
            if name and role not in (played := roles.setdefault(name.partition("@")[0], [])):
                played.append(role)
        found += [
            f"The same model, {name}, is {' and '.join(played)}: it may favour itself and share its blind spots."
            for name, played in roles.items()
            if len(played) > 1
        ]
        if settings.judged_under:
            found.append(f"Judged as {settings.judged_under}, though the agent was told {settings.protocol}.")
        return found


def is_torn(last_line: bytes) -> bool:
    """A kill leaves a line without its end, and a power cut one with NULs in it."""
    return not last_line.endswith(b"\n") or b"\0" in last_line


class _Lines(Generic[T]):
    """Reads JSON Lines that may have been cut off by a crash."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)

    def read(self, path: Path) -> Iterator[T]:
        if not path.exists():
            return
        with path.open("rb") as file:
            for number, line in enumerate(iter(partial(file.readline, _MAX_LINE + 1), b""), 1):
                if len(line) > _MAX_LINE:
                    raise InputError(f"{path}:{number}: longer than the limit of {_MAX_LINE:,} bytes a line")
                try:
                    yield self._adapter.validate_json(line.removeprefix(b"\xef\xbb\xbf"))
                except ValidationError as error:
                    if not line.endswith(b"\n"):
                        return  # what a live run adds now would be the rest of this line
                    if line.strip() and (not is_torn(line) or file.peek(1)):
                        raise InputError(f"{path}:{number}: damaged record: {_cause(error)}") from None


_PLAN, _RESULTS, _EVENTS = _Lines[Planned](Planned), _Lines[Result](Result), _Lines[AnyEvent](AnyEvent)


class RunFolder:
    """A run, for reading. It may still be going."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        file = self.path / "run.json"
        if not file.is_file():
            raise InputError(f"{self.path}: not a run folder (it has no run.json)")
        try:
            data = json.loads(file.read_bytes())
            _check_format(file, data["format"], RUN_FORMAT)
            self.header = Header.model_validate(data)
        except InputError:
            raise
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(f"{file}: not a run's header: {_cause(error)}") from None

    @cached_property
    def plan(self) -> list[Planned]:
        plan, planned = list(_PLAN.read(self.path / "plan.jsonl")), self.header.episodes
        if planned is None:  # format 1 has no count, but its results show what is missing
            planned = len({one.id for one in plan} | {result.id for result in self.history()})
        if len(plan) != planned:
            raise InputError(
                f"{self.path / 'plan.jsonl'}: has {len(plan)} episodes, and the run has {planned}, so it was cut "
                "short or edited. The command that made the run writes it again."
            )
        return plan

    @cached_property
    def twins(self) -> dict[str, list[str]]:
        """For each episode, the same agent's episodes of its group."""
        groups: dict[tuple[object, ...], list[str]] = {}
        for planned in self.plan:
            groups.setdefault((planned.agent, planned.group), []).append(planned.id)
        return {episode: group for group in groups.values() for episode in group}

    def history(self) -> Iterator[Result]:
        """Every result ever written, oldest first: retried faults and earlier judgings too."""
        return _RESULTS.read(self.path / "results.jsonl")

    def results(self) -> dict[str, Result]:
        """The result that holds for each planned episode, in the plan's order."""
        latest = {result.id: result for result in sharing_parts(self.history())}
        return {planned.id: latest.get(planned.id) or Result(id=planned.id) for planned in self.plan}

    def log_path(self, episode: str) -> Path:
        return self.inside(f"episodes/{episode}.jsonl")

    def attempts(self, episode: str) -> dict[str, Log]:
        """The earlier attempts at an episode, by where they are kept, each as far as it can be read."""
        found: dict[str, Log] = {}
        if not self.inside("attempts").exists():
            return found
        for path in sorted(self.inside(f"attempts/{episode}").glob("*.jsonl")):
            events: list[AnyEvent] = []
            with suppress(InputError):
                events.extend(_EVENTS.read(path))
            if events and isinstance(events[0], Started):
                found[path.relative_to(self.path).as_posix()] = Log(events)
        return found

    def inside(self, relative: str) -> Path:
        """Runs are passed around, so a path stored in one must not lead out of it."""
        return _inside(self.path, relative)

    def log(self, episode: str) -> Log | None:
        """An episode's log as far as it was written, or None if it never began."""
        path = self.log_path(episode)
        events = list(_EVENTS.read(path))
        if not events:
            if all(planned.id != episode for planned in self.plan):
                raise InputError(unknown("episode", episode, (planned.id for planned in self.plan)))
            return None
        if not isinstance(events[0], Started):
            raise InputError(f"{path}:1: a log begins with a `started` event")
        _check_format(path, events[0].format, LOG_FORMAT)
        return Log(events)


@lru_cache(maxsize=256)  # an episode asks for its own several times
def _inside(run: Path, relative: str) -> Path:
    if (path := Path(relative)).is_absolute() or ".." in path.parts:
        raise InputError(f"{run}: the stored path {relative!r} leads out of the run")
    return run / path


def _check_format(path: Path, found: int, known: int) -> None:
    if found > known:
        raise InputError(
            f"{path}: format {found} was written by a newer usersim; this one reads up to {known}"
        )


def _cause(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return " ".join([".".join(map(str, first["loc"])), first["msg"]]).strip()
    return f"it has no {error}" if isinstance(error, KeyError) else str(error)
