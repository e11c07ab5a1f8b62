"""A saved run, as Python sees it."""

from dataclasses import dataclass, fields
from functools import cached_property
from math import nan
from os import PathLike
from typing import Any, Literal

from usersim.record.events import Ending, Faulted
from usersim.record.folder import RunFolder
from usersim.record.results import RESULT
from usersim.report.measure import outcomes
from usersim.report.metrics import METRICS, leading
from usersim.report.story import tell_story
from usersim.report.story_text import story_text
from usersim.report.summary import summarize
from usersim.report.text import judged_by, plain
from usersim.spec.errors import InputError, Party, unknown


@dataclass(frozen=True, slots=True)
class EpisodeResult:
    id: str
    agent: str
    task: str
    twin: str
    profile: str
    family: str
    repeat: int
    status: Literal["scored", "fault", "pending"]
    fault: Party | None
    message: str
    device: str
    steps: int
    ending: Ending | None
    scores: dict[str, float | None]
    """The metrics that apply; None where one could not be measured. After a fault, only violations."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A metric over a run, with its interval. With nothing to measure, `value` is None and `n` is 0."""

    value: float | None
    low: float | None
    high: float | None
    n: int


_COLUMNS = [field.name for field in fields(EpisodeResult) if field.name != "scores"]


class Run:
    """A run's results. `episodes` and `metrics` are read once; load the run again to see later changes."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._folder = RunFolder(path)
        self.path = self._folder.path

    @cached_property
    def episodes(self) -> tuple[EpisodeResult, ...]:
        """Every planned episode, scored or not."""
        return tuple(
            EpisodeResult(
                **(found.planned.only(*_COLUMNS) | RESULT.dump_python(found.result, include={*_COLUMNS})),
                scores=dict(found.scores),
            )
            for found in outcomes(self._folder)
        )

    @cached_property
    def metrics(self) -> dict[str, dict[str, Estimate]]:
        """The report's figures, as in `run.metrics["Mine"]["success"].value`."""
        return {
            agent: {
                name: Estimate(figure["value"], figure["low"], figure["high"], figure["n"])
                for name, figure in summary["metrics"].items()
            }
            for agent, summary in self._agents.items()
        }

    @cached_property
    def _agents(self) -> dict[str, dict[str, Any]]:
        return dict(self.report()["agents"])

    def rows(self) -> list[dict[str, Any]]:
        """A flat row for each episode, for `pandas.DataFrame`. A metric with no score is NaN."""
        custom = {name for episode in self.episodes for name in episode.scores} - METRICS.keys()
        columns = {
            name: f"{name}_score" if name in _COLUMNS else name for name in (*METRICS, *sorted(custom))
        }
        return [
            {name: getattr(episode, name) for name in _COLUMNS}
            | {
                column: nan if (score := episode.scores.get(name)) is None else score
                for name, column in columns.items()
            }
            for episode in self.episodes
        ]

    def transcript(self, episode: str | EpisodeResult) -> str:
        """The story of an episode, or of the one with this id, and the traceback if the agent's code raised."""
        episode = episode.id if isinstance(episode, EpisodeResult) else episode
        plan = {planned.id: planned for planned in self._folder.plan}
        if episode not in plan:
            raise InputError(f"{self.path}: {unknown('episode', episode, plan)}")
        log = self._folder.log(episode)
        story = story_text(tell_story(plan[episode], self._folder.results()[episode], log))
        traces = [plain(fault.traceback, lines=True) for fault in (log.of(Faulted) if log else ())]
        return "\n\n".join(filter(None, [story, *traces]))

    def report(self) -> dict[str, Any]:
        """What `usersim report --json` prints."""
        return summarize([self._folder])

    def __fspath__(self) -> str:
        """So that a run goes wherever its folder does, as in `usersim.judge(run)`."""
        return str(self.path)

    def __repr__(self) -> str:
        settings = self._folder.header.settings
        judge = judged_by(settings.judge, settings.judges)
        lines = [f"Run({str(self.path)!r}): user {settings.user}, judge {judge}"]
        shown = [name for names in leading(self._agents.values()) for name in names]
        for agent, metrics in self.metrics.items():
            states = [episode.status for episode in self.episodes if episode.agent == agent]
            figures = [
                f"{name} {metrics[name].value:.2f}" for name in shown if metrics[name].value is not None
            ]
            lines.append(
                ", ".join([f"  {agent}: {states.count('scored')} of {len(states)} scored", *figures])
            )
        return "\n".join(map(plain, lines))
