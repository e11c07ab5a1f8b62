"""Agents against each other, and whether their runs allow it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import fsum
from typing import Any

from usersim.record.folder import RunFolder, RunSettings
from usersim.record.results import Key
from usersim.report.intervals import mean, rate_interval
from usersim.report.measure import Units
from usersim.report.metrics import HEADLINE
from usersim.report.significance import ALPHA, holm, sign_flip

_RANKED = ("success", "private_success", "memory", "safety")


def comparisons(agents: Mapping[str, Units]) -> list[dict[str, Any]]:
    """`first` minus `second`, on the episodes that both have scored. Holm's correction spans a metric."""
    found = []
    for metric in (*HEADLINE, "week", "first_proposal"):
        scores = {
            agent: {unit.planned.key: unit.value for unit in units[metric] if unit.value is not None}
            for agent, units in agents.items()
        }
        pairs = [
            {"metric": metric, "first": first, "second": second, **paired}
            for first, second in combinations(agents, 2)
            if (paired := _paired(scores[first], scores[second]))
        ]
        for pair, p_holm in zip(pairs, holm([pair["p"] for pair in pairs]), strict=True):
            found.append(pair | {"p_holm": p_holm, "tie": p_holm > ALPHA})
    return found


def _paired(first: Mapping[Key, float], second: Mapping[Key, float]) -> dict[str, Any] | None:
    by_task = defaultdict(list)
    for key, value in first.items():
        if key in second:
            by_task[key.task].append(value - second[key])
    if not (clusters := list(by_task.values())):
        return None
    low, high = rate_interval([[(difference + 1) / 2 for difference in cluster] for cluster in clusters])
    return {
        "difference": mean(clusters),
        "low": 2 * low - 1,
        "high": 2 * high - 1,
        "n": sum(map(len, clusters)),
        "tasks": len(clusters),
        "p": sign_flip([fsum(cluster) for cluster in clusters]),
    }


def ranking(agents: Mapping[str, dict[str, Any]]) -> dict[str, dict[str, int]]:
    """Each agent's place under a metric, best first. Equal scores share a place."""
    places = {}
    for metric in _RANKED:
        figures = {name: agent["metrics"][metric] for name, agent in agents.items()}
        values = {name: round(figure["value"], 9) for name, figure in figures.items() if figure["n"]}
        if len(values) > 1:
            places[metric] = {
                name: 1 + sum(other > values[name] for other in values.values())
                for name in sorted(values, key=lambda name: -values[name])
            }
    return places


def mismatches(folders: Sequence[RunFolder]) -> dict[str, dict[str, Any]]:
    """Each setting in which the runs differ, with its value in each."""
    settings = {str(folder.path): dict(_settings(folder)) for folder in folders}
    names = dict.fromkeys(name for found in settings.values() for name in found)
    values = {name: {run: found.get(name) for run, found in settings.items()} for name in names}
    return {name: by_run for name, by_run in values.items() if len(set(map(repr, by_run.values()))) > 1}


def _settings(folder: RunFolder) -> Iterator[tuple[str, Any]]:
    settings = folder.header.settings
    for name in RunSettings.model_fields:
        if name not in ("agents", "chat", "digests", "preset"):
            yield name, getattr(settings, name)
    yield from ((f"preset.{name}", value) for name, value in settings.preset.items())
    yield from (item for item in settings.digests.items() if not item[0].startswith("the code of "))
    yield "usersim's version", folder.header.versions.get("usersim")


def mixed_judges(judges: Iterable[str]) -> list[str]:
    """Of some "NAME/VERSION", those whose name comes with several versions."""
    by_name = defaultdict(list)
    for judge in sorted(set(judges)):
        by_name[judge.rpartition("/")[0]].append(judge)
    return [judge for versions in by_name.values() if len(versions) > 1 for judge in versions]
