"""What the overview shows of runs that may still be going, reading only what is new."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError

from usersim.record.events import FOREIGN
from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.measure import ScoredEpisode, measure, outcomes, units_of
from usersim.report.metrics import DECISIVE, HEADLINE, TAGGED_WITH_CAUSES, Metric, metric_named
from usersim.report.outcome import how_it_went
from usersim.spec.errors import InputError

R = TypeVar("R")

_GLIMPSE = 100


@dataclass(frozen=True, slots=True)
class EpisodeRow:
    folder: RunFolder
    planned: Planned
    result: Result
    agent: str
    """With its run, if another open run has an agent of that name."""
    outcome: str
    failed: tuple[str, ...] = ()
    """The headline metrics on which it has less than full marks."""
    violations: tuple[str, ...] = ()

    @property
    def key(self) -> tuple[Path, str]:
        return self.folder.path, self.planned.id

    @property
    def task(self) -> str:
        planned = self.planned
        twin, repeat = planned.twin and f"+{planned.twin}", f" #{planned.repeat + 1}" * bool(planned.repeat)
        return planned.task + twin + repeat

    @property
    def notes(self) -> str:
        if self.result.status == "fault":
            return f"{self.result.fault}: {self.result.message}"
        return "; ".join(", ".join(names) for names in (self.violations, self.failed) if names)


@dataclass(frozen=True, slots=True)
class Vector:
    agent: str
    scripted: bool
    scored: int
    planned: int
    figures: dict[str, dict[str, Any]]


@dataclass(frozen=True, slots=True)
class Snapshot:
    folders: list[RunFolder]
    episodes: list[EpisodeRow]
    vectors: list[Vector] = field(default_factory=list)
    """Empty unless every result was read: a score over a part of the file would mislead."""
    warnings: list[str] = field(default_factory=list)
    whole: bool = True


class _Tail(Generic[R]):
    """The records of a JSON Lines file that have not been read yet."""

    def __init__(self, path: Path, kind: type[R]) -> None:
        self._path, self._kind = path, TypeAdapter(kind)
        self._offset = self._lines = 0
        self.damage = ""

    def read(self, most: int | None) -> Iterator[R]:
        if not self._path.exists():
            return
        with self._path.open("rb") as file:
            file.seek(self._offset)
            for line in islice(file, most):
                ended = line.endswith(b"\n")
                try:
                    yield self._kind.validate_json(line.removeprefix(b"\xef\xbb\xbf"))
                except ValidationError:
                    if ended and line.strip():
                        self.damage = self.damage or f"{self._path}:{self._lines + 1}: damaged record"
                if not ended:  # it may be half written, so it is read again next time
                    return
                self._offset, self._lines = self._offset + len(line), self._lines + 1


class _Followed(RunFolder):
    """Answers from memory, so that the report's own code gives the scores."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._tails = _Tail(path / "plan.jsonl", Planned), _Tail(path / "results.jsonl", Result)
        self._planned: dict[str, Planned] = {}
        self.latest: dict[str, Result] = {}

    def catch_up(self, most: int | None = None) -> None:
        self.header = RunFolder(self.path).header
        self._planned.update((planned.id, planned) for planned in self._tails[0].read(most))
        self.latest.update((result.id, result) for result in self._tails[1].read(most))
        self.plan = list(self._planned.values())

    @property
    def damage(self) -> list[str]:
        return [f"{tail.damage}, so this run's scores are not shown." for tail in self._tails if tail.damage]

    def results(self) -> dict[str, Result]:
        return {planned.id: self.latest.get(planned.id) or Result(id=planned.id) for planned in self.plan}


class _Stamp(NamedTuple):
    plan_time: int
    results_size: int
    header_time: int

    def began_again(self, before: "_Stamp") -> bool:
        """As by --fresh."""
        return self.plan_time != before.plan_time or self.results_size < before.results_size


class Follower:
    def __init__(self, folders: Sequence[RunFolder]) -> None:
        self._folders = folders
        self._runs = [_Followed(folder.path) for folder in folders]
        self._stamps: list[_Stamp] | None = [_stamp(folder.path) for folder in folders]
        self._fresh = False

    def glimpse(self) -> Snapshot:
        """The first rows, at once, however large the runs are."""
        episodes = []
        for folder, run in zip(self._folders, self._runs, strict=True):
            run.catch_up(_GLIMPSE)
            results = run.results()
            episodes += [EpisodeRow(folder, p, results[p.id], self._name(run, p.agent), "") for p in run.plan]
        if len(episodes) < _GLIMPSE and (everything := self.news()):
            return everything
        return Snapshot(list(self._folders), episodes, whole=False)

    def news(self) -> Snapshot | None:
        """Everything as it stands, or None if nothing has changed."""
        try:
            stamps = [_stamp(run.path) for run in self._runs]
            if self._fresh and stamps == self._stamps:
                return None
            for place, now in enumerate(stamps):
                if self._stamps is None or now.began_again(self._stamps[place]):
                    self._runs[place] = _Followed(self._runs[place].path)
                self._runs[place].catch_up()
            self._stamps, self._fresh = stamps, True
            return self._snapshot()
        except (InputError, OSError) as error:
            # A run that cannot be read is reported once, and tried again and again.
            reported, self._stamps, self._fresh = self._stamps is None, None, False
            return None if reported else Snapshot([], [], warnings=[str(error)])

    def _snapshot(self) -> Snapshot:
        snapshot = Snapshot([], [])
        for run in self._runs:
            folder = RunFolder(run.path)
            folder.plan = run.plan
            snapshot.folders.append(folder)
            agents: dict[str, list[ScoredEpisode]] = {}
            for outcome in outcomes(run):
                agents.setdefault(outcome.planned.agent, []).append(outcome)
                snapshot.episodes.append(_episode(folder, outcome, self._name(run, outcome.planned.agent)))
            snapshot.warnings.extend([*run.damage, *run.header.cautions])
            if not run.damage:
                snapshot.vectors.extend(self._vector(run, *entry) for entry in agents.items())
        if len(self._runs) > 1:
            snapshot.warnings.append("Runs may differ in settings; `usersim report` says if they compare.")
        return snapshot

    def _vector(self, run: RunFolder, agent: str, found: list[ScoredEpisode]) -> Vector:
        figures = {metric.name: measure(metric, units_of(metric, found)) for metric in self._metrics()}
        scored = sum(outcome.result.status == "scored" for outcome in found)
        return Vector(self._name(run, agent), agent in run.header.builtin, scored, len(found), figures)

    def _metrics(self) -> list[Metric]:
        """A run on another's phone has its source's score in place of the headline."""
        planned = {name for run in self._runs for one in run.plan for name in one.metrics}
        is_ours = any(run.header.settings.device not in FOREIGN for run in self._runs)
        return [metric_named(name) for name in DECISIVE if (is_ours if name in HEADLINE else name in planned)]

    def _name(self, run: RunFolder, agent: str) -> str:
        rivals = [
            other.path for other in self._runs if other is not run and agent in other.header.settings.agents
        ]
        if not rivals:
            return agent
        return f"{agent} ({run.path if any(p.name == run.path.name for p in rivals) else run.path.name})"


def _stamp(path: Path) -> _Stamp:
    plan, results, header = (path / name for name in ("plan.jsonl", "results.jsonl", "run.json"))
    return _Stamp(
        plan.stat().st_mtime_ns if plan.exists() else -1,
        results.stat().st_size if results.exists() else 0,
        header.stat().st_mtime_ns,
    )


def _episode(folder: RunFolder, outcome: ScoredEpisode, agent: str) -> EpisodeRow:
    word, failed = how_it_went(outcome.result)
    tags = {tag for v in outcome.result.counted if v.metric not in TAGGED_WITH_CAUSES for tag in v.tags}
    return EpisodeRow(folder, outcome.planned, outcome.result, agent, word, failed, tuple(sorted(tags)))
