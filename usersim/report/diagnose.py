"""Where one agent's scores come from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any

from usersim.report.measure import ScoredEpisode, Unit, Units, measure
from usersim.report.metrics import HEADLINE, METRICS, TAGGED_WITH_CAUSES, metric_named

_BREAKDOWNS = {"family": "family", "persona": "profile", "difficulty": "difficulty"}


def diagnose(episodes: Sequence[ScoredEpisode], units: Units) -> dict[str, Any]:
    return {
        "breakdowns": {name: _breakdown(units, field) for name, field in _BREAKDOWNS.items()},
        "by_tag": _by_tag(units),
        "tags": _tags(episodes, lambda metric: True),
        "causes": _tags(episodes, lambda metric: metric in TAGGED_WITH_CAUSES),
        "violations": _tags(episodes, lambda metric: metric not in TAGGED_WITH_CAUSES),
        "success_against_private": _same_episodes(units, "success", "private_success"),
        "explicit_twins": _explicit_twins(units["success"]),
        "pass_k": {
            m: found for m in (*HEADLINE, "week") if m != "preference" and (found := _pass_k(units[m]))
        },
    }


def _by_tag(units: Units) -> dict[str, dict[str, Any]]:
    """A benchmark's scores under each of its own tags."""
    names = [name for name in ("benchmark_score", "benchmark_success") if name in units]
    return {
        tag: {
            name: measure(metric_named(name), (u for u in units[name] if tag in u.planned.tags))
            for name in names
        }
        for tag in sorted({tag for name in names for unit in units[name] for tag in unit.planned.tags})
    }


def _breakdown(units: Units, field: str) -> dict[str, dict[str, Any]]:
    """The headline metrics for each value of a field. Twins stay together, under the first one's."""
    parts: dict[str, Units] = defaultdict(lambda: defaultdict(list))
    for metric in HEADLINE:
        for unit in units[metric]:
            parts[getattr(unit.planned, field)][metric].append(unit)
    return {
        name: {metric: measure(METRICS[metric], found) for metric, found in parts[name].items()}
        for name in sorted(parts)
    }


def _tags(episodes: Iterable[ScoredEpisode], wanted: Callable[[str], bool]) -> dict[str, int]:
    """In how many episodes each was seen, commonest first."""
    counts = Counter(
        tag
        for episode in episodes
        for tag in {tag for v in episode.result.counted if v.tags and wanted(v.metric) for tag in v.tags}
    )
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _same_episodes(units: Units, *metrics: str) -> dict[str, Any]:
    shared = set.intersection(*({u.planned.id for u in units[m] if u.value is not None} for m in metrics))
    return {m: measure(METRICS[m], [u for u in units[m] if u.planned.id in shared]) for m in metrics}


def _explicit_twins(successes: Sequence[Unit]) -> dict[str, int]:
    """A failure is put down to not knowing the user if the same task, spelled out, went well."""
    scored = [unit for unit in successes if unit.value is not None]
    spelled_out = defaultdict(list)
    for unit in scored:
        if unit.planned.explicit_of:
            spelled_out[unit.planned.explicit_of, unit.planned.profile, unit.planned.repeat].append(
                unit.value == 1
            )
    counts = dict.fromkeys(("succeeded", "does_not_know_user", "cannot_operate_app"), 0)
    for unit in scored:
        if twins := spelled_out.get(unit.planned.group):
            failure = "does_not_know_user" if all(twins) else "cannot_operate_app"
            counts["succeeded" if unit.value == 1 else failure] += 1
    return {"n": sum(counts.values()), **counts}


def _pass_k(units: Iterable[Unit]) -> list[dict[str, Any]]:
    """The chance that k tries all pass (Yao et al., 2024), over the episodes with every repeat scored."""
    tries = defaultdict(list)
    for unit in units:
        tries[unit.planned.task, unit.planned.twin, unit.planned.profile].append(unit.value)
    repeats = max(map(len, tries.values()), default=0)
    passes = [values.count(1) for values in tries.values() if len(values) == repeats and None not in values]
    if repeats < 2 or not passes:
        return []
    # C(count, k) / C(repeats, k) as a running product, since the binomials grow huge with many repeats.
    chances, found = [1.0] * len(passes), []
    for k in range(1, repeats + 1):
        chances = [
            chance * max(0, count - k + 1) / (repeats - k + 1)
            for chance, count in zip(chances, passes, strict=True)
        ]
        found.append({"k": k, "value": fmean(chances), "n": len(passes)})
    return found
