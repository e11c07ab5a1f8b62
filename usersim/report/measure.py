"""One metric over some episodes: its value, its interval, and what missing episodes leave open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import fsum
from typing import Any

from judges.hooks import without_unproven_credit
from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.intervals import count_interval, mean, rate_interval
from usersim.report.metrics import Metric


@dataclass(frozen=True, slots=True)
class ScoredEpisode:
    planned: Planned
    result: Result
    scores: dict[str, float | None]
    """After a fault, only the violations."""


@dataclass(slots=True)
class Unit:
    """What a metric counts once: an episode, or a group of twins. With no value, it is missing."""

    planned: Planned
    value: float | None
    at_best: float = 1.0


Units = dict[str, list[Unit]]


def outcomes(folder: RunFolder) -> Iterator[ScoredEpisode]:
    results = folder.results()
    if folder.header.format == 1 and folder.header.settings.device == "none":
        results = {episode: _from_run_format_1(folder, results, episode) for episode in results}
    alike: dict[tuple[object, ...], dict[str, float | None]] = {}  # a run has few different sets of scores
    for planned in folder.plan:
        result = results[planned.id]
        scores = result.scores
        yield ScoredEpisode(planned, result, alike.setdefault(tuple(scores.items()), scores))


def _from_run_format_1(folder: RunFolder, results: dict[str, Result], episode: str) -> Result:
    """Its stored verdicts give credit that no reported effect has proven."""
    logs = {
        twin: folder.log(twin) if results[twin].status == "scored" else None for twin in folder.twins[episode]
    }
    if (log := logs[episode]) is None:
        return results[episode]
    verdicts = without_unproven_credit(results[episode].verdicts, log, [*logs.values()])
    return replace(results[episode], verdicts=verdicts)


def units_of(metric: Metric, episodes: Sequence[ScoredEpisode]) -> list[Unit]:
    return list(_groups(metric, episodes)) if metric.grouped else _episodes(metric, episodes)


def measure(metric: Metric, units: Iterable[Unit]) -> dict[str, Any]:
    """`bounds` is the range in which the value will end once the `missing` are scored; counts have no top."""
    by_task: dict[str, list[float]] = defaultdict(list)
    missing = []
    for unit in units:
        if unit.value is None:
            missing.append(unit)
        else:
            by_task[unit.planned.task].append(unit.value)
    clusters = list(by_task.values())
    n = sum(map(len, clusters))
    value = low = high = bounds = None
    is_rate = metric.rate and all(0 <= score <= 1 for cluster in clusters for score in cluster)
    if clusters:
        value = mean(clusters)
        low, high = (rate_interval if is_rate else count_interval)(clusters)
    if missing:
        known, planned = fsum(map(fsum, clusters)), n + len(missing)
        at_best = known + fsum(unit.at_best for unit in missing)
        bounds = {"low": known / planned, "high": at_best / planned if is_rate else None}
    return {
        "value": value,
        "low": low,
        "high": high,
        "n": n,
        "tasks": len(clusters),
        "missing": len(missing),
        "bounds": bounds,
    }


def _episodes(metric: Metric, episodes: Iterable[ScoredEpisode]) -> list[Unit]:
    return [
        Unit(episode.planned, episode.scores.get(metric.name))
        for episode in episodes
        if metric.name in episode.scores
        or metric.name in episode.planned.metrics
        or (episode.result.status != "scored" and episode.planned.family in metric.may_arise_in)
    ]


def _groups(metric: Metric, episodes: Sequence[ScoredEpisode]) -> Iterator[Unit]:
    groups: dict[tuple[str, str, int], list[ScoredEpisode]] = {
        unit.planned.group: [] for unit in _episodes(metric, episodes)
    }
    for episode in episodes:
        if (group := episode.planned.group) in groups:
            groups[group].append(episode)
    for twins in groups.values():
        scores = [twin.scores.get(metric.name) for twin in twins]
        right = float(all(score in (1, None) for score in scores))
        # Leaving out only the incomplete groups that might yet pass would bias the value downward.
        yield Unit(replace(twins[0].planned, twin=""), None if None in scores else right, right)
