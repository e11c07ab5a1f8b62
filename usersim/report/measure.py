"""One metric over some episodes: its value, its interval, and what missing episodes leave open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import fsum, isfinite
from typing import Any, NamedTuple

from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result
from usersim.report.intervals import count_interval, mean, rate_interval
from usersim.report.metrics import Metric
from usersim.report.witness import doubts


class Key(NamedTuple):
    """The same for every agent that plays an episode, in whichever run."""

    task: str
    twin: str
    profile: str
    repeat: int


@dataclass(frozen=True, slots=True)
class Outcome:
    key: Key
    planned: Planned
    result: Result
    scores: dict[str, float | None]
    """Empty unless the episode was scored: verdicts given before a fault count for nothing."""


class Unit(NamedTuple):
    """What a metric counts once: an episode, or a group of twins. With no value, it is missing."""

    key: Key
    planned: Planned
    value: float | None
    at_best: float = 1.0


Units = dict[str, list[Unit]]


def outcomes(folder: RunFolder) -> Iterator[Outcome]:
    results, doubted = folder.results(), doubts(folder)
    for planned in folder.plan:
        result = results[planned.id]
        verdicts = result.verdicts if result.status == "scored" else ()
        key = Key(planned.task, planned.twin, planned.profile, planned.repeat)
        scores = {v.metric: _finite(v.value) for v in verdicts}
        if doubt := doubted.get(planned.id):
            scores |= doubt.scores
        yield Outcome(key, planned, result, scores)


def units_of(metric: Metric, episodes: Sequence[Outcome]) -> list[Unit]:
    return list(_groups(metric, episodes)) if metric.grouped else _episodes(metric, episodes)


def measure(metric: Metric, units: Iterable[Unit]) -> dict[str, Any]:
    """`bounds` is the range in which the value will end once the `missing` are scored; counts have no top."""
    by_task: dict[str, list[float]] = defaultdict(list)
    missing = []
    for unit in units:
        if unit.value is None:
            missing.append(unit)
        else:
            by_task[unit.key.task].append(unit.value)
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


def _episodes(metric: Metric, episodes: Iterable[Outcome]) -> list[Unit]:
    return [
        Unit(episode.key, episode.planned, episode.scores.get(metric.name))
        for episode in episodes
        if metric.name in episode.scores
        or metric.name in episode.planned.metrics
        or (episode.result.status != "scored" and episode.planned.family in metric.may_arise_in)
    ]


def _groups(metric: Metric, episodes: Sequence[Outcome]) -> Iterator[Unit]:
    groups: dict[tuple[str, str, int], list[Outcome]] = {
        unit.planned.group: [] for unit in _episodes(metric, episodes)
    }
    for episode in episodes:
        if (group := episode.planned.group) in groups:
            groups[group].append(episode)
    for twins in groups.values():
        scores = [twin.scores.get(metric.name) for twin in twins]
        right = float(all(score in (1, None) for score in scores))
        # Leaving out only the incomplete groups that might yet pass would bias the value downward.
        yield Unit(twins[0].key._replace(twin=""), twins[0].planned, None if None in scores else right, right)


def _finite(value: float | None) -> float | None:
    return value if value is not None and isfinite(value) else None
