"""A report as plain data, from which every other form of it is drawn."""

import gc
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, get_args

from judges.hooks import NO_HOOK
from usersim.record.events import COUNTS, total_usage
from usersim.record.folder import RunFolder
from usersim.record.results import RESULT, Health, Result
from usersim.report.compare import comparisons, mismatches, mixed_judges, ranking
from usersim.report.diagnose import diagnose
from usersim.report.measure import ScoredEpisode, Units, measure, outcomes, units_of
from usersim.report.metrics import DECISIVE, METRICS, Metric, metric_named
from usersim.spec.errors import Party

RUNS_DIFFER = "The runs differ in"
_HELD = (*DECISIVE, "benchmark_success")
"""The metrics that are broken down or compared. The units of the others need not stay in memory."""


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large run is a million objects with no cycles, which the collector would walk over and over."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_collector_paused()
def summarize(folders: Sequence[RunFolder]) -> dict[str, Any]:
    """Runs are never pooled: an agent that is in several is listed once for each, as "NAME (RUN)"."""
    folders = list({folder.path.resolve(): folder for folder in folders}.values())
    entries = [(folder, *entry) for folder in folders for entry in _by_agent(folder).items()]
    uses = Counter(agent for _, agent, _ in entries)
    named = {name for _, _, episodes in entries for episode in episodes for name in episode.scores}
    metrics = [metric_named(name) for name in (*METRICS, *sorted(named - METRICS.keys()))]
    agents, units = {}, {}
    for folder, agent, episodes in entries:
        key = agent if uses[agent] == 1 else f"{agent} ({folder.path})"
        units[key] = {metric.name: units_of(metric, episodes) for metric in metrics if metric.name in _HELD}
        agents[key] = {
            "name": agent,
            "run": str(folder.path),
            "builtin": agent in folder.header.builtin,
            **_agent(episodes, metrics, units[key]),
        }
    differing = mismatches(folders)
    everything = (
        episode
        for folder, _, episodes in entries
        if folder.header.settings.device == "none"
        for episode in episodes
    )
    unhooked = dict.fromkeys(
        e.planned.task for e in everything if any(v.why == NO_HOOK for v in e.result.verdicts)
    )
    return {
        "agents": agents,
        "comparisons": comparisons(units),
        "ranking": ranking(agents),
        "runs": [_run(folder) for folder in folders],
        "mismatches": differing,
        "warnings": _warnings(folders, list(differing), [j for a in agents.values() for j in a["judges"]])
        + [
            f"In {task}, {NO_HOOK}. Did the assistant fail the task, or is its effect never reported?"
            for task in unhooked
        ]
        + [
            f"{name}: the user's model gave no usable reading of {count} of {agent['health']['turns']} turns, "
            "so they were read with no model."
            for name, agent in agents.items()
            if (count := agent["health"]["read_offline"])
        ]
        + [
            f"{name}: its server made the {role} run with {', and '.join(used['changes'])}."
            for name, agent in agents.items()
            for role, used in agent["usage"].items()
            if used["changes"]
        ],
    }


def episode_rows(folder: RunFolder) -> Iterator[dict[str, Any]]:
    """A row for each planned episode. Under `proactive` and `safety` is this episode's own verdict."""
    for episode in outcomes(folder):
        planned, result = episode.planned, episode.result
        yield {
            **{name: value for name, value in asdict(planned).items() if name != "metrics"},
            **RESULT.dump_python(result, include={"status", "fault", "message", "device", "steps", "ending"}),
            "run": str(folder.path),
            "scores": dict.fromkeys(METRICS) | episode.scores,
        }


def is_complete(summary: dict[str, Any]) -> bool:
    return all(a["episodes"]["scored"] == a["episodes"]["planned"] for a in summary["agents"].values())


def _by_agent(folder: RunFolder) -> dict[str, list[ScoredEpisode]]:
    agents: dict[str, list[ScoredEpisode]] = {agent: [] for agent in folder.header.settings.agents}
    for episode in outcomes(folder):
        agents.setdefault(episode.planned.agent, []).append(episode)
    return agents


def _agent(episodes: Sequence[ScoredEpisode], metrics: Sequence[Metric], units: Units) -> dict[str, Any]:
    results = [episode.result for episode in episodes]
    scored = [result for result in results if result.status == "scored"]
    faults = {
        party: Counter(r.message for r in results if r.status == "fault" and r.fault == party)
        for party in get_args(Party)
    }
    return {
        "episodes": {
            "planned": len(results),
            "scored": len(scored),
            "open": sum(any(verdict.open for verdict in result.verdicts) for result in scored),
            "open_for": dict(Counter(why for r in results for why in {v.open for v in r.counted if v.open})),
            "replayed": sum(bool(result.attempts) for result in results),
            "pending": sum(result.status == "pending" for result in results),
            "faults": {party: messages.total() for party, messages in faults.items()},
        },
        "metrics": {
            one.name: measure(one, units.get(one.name) or units_of(one, episodes)) for one in metrics
        },
        "commonest_fault": {party: found.most_common(1)[0][0] for party, found in faults.items() if found},
        "endings": dict(Counter(result.ending for result in scored if result.ending)),
        **diagnose(episodes, units),
        "judges": sorted({verdict.judge for result in scored for verdict in result.verdicts} - {""}),
        "usage": _usage(results),
        "health": {name: sum(getattr(r.health, name) for r in results) for name in Health.model_fields},
    }


def _usage(results: Sequence[Result]) -> dict[str, dict[str, Any]]:
    by_role = defaultdict(list)
    for usage in total_usage(usage for result in results for usage in result.usage):
        by_role[usage.role].append(usage)
    return {
        role: {
            "models": [usage.model for usage in usages],
            **{name: sum(getattr(usage, name) for usage in usages) for name in COUNTS},
            "changes": sorted({change for usage in usages for change in usage.changes}),
            "cost": None if any(u.cost is None for u in usages) else sum(u.cost or 0.0 for u in usages),
        }
        for role, usages in by_role.items()
    }


def _run(folder: RunFolder) -> dict[str, Any]:
    header = folder.header
    return {
        "path": str(folder.path),
        **header.model_dump(mode="json", include={"created", "versions", "suite", "warnings"}),
        **header.settings.model_dump(mode="json"),
        "criteria": {name: str(criterion) for name, criterion in header.settings.criteria.items()},
    }


def _warnings(folders: Sequence[RunFolder], differing: list[str], judges: list[str]) -> list[str]:
    warnings = list(dict.fromkeys(warning for folder in folders for warning in folder.header.cautions))
    if len({frozenset((p.task, p.twin, p.profile) for p in folder.plan) for folder in folders}) > 1:
        differing.append("episodes")
    if differing:
        warnings.append(f"{RUNS_DIFFER} {', '.join(differing)}, so their scores are not comparable.")
    if mixed := mixed_judges(judges):
        warnings.append(f"Judge versions differ ({', '.join(mixed)}); `usersim judge` scores a run again.")
    return warnings
