"""Which episodes got worse, and which better, from one run to the next."""

from collections.abc import Sequence
from typing import Any

from usersim.record.folder import RunFolder
from usersim.record.results import Verdict
from usersim.report.measure import ScoredEpisode, outcomes
from usersim.report.metrics import metric_named
from usersim.spec.errors import InputError

_NO_MERIT = ("refusal_reached", "interaction_efficiency", "incapable", "type_only_incapable")
"""These say what came about, or follow from others."""


def add_changes(summary: dict[str, Any], folders: Sequence[RunFolder], baseline: RunFolder) -> None:
    """An episode with any score that fell is worse, whatever else rose."""
    old, changes = list(outcomes(baseline)), {"worse": list[Any](), "better": list[Any]()}
    agents, met = baseline.header.settings.agents, set[str]()
    before = {(episode.planned.agent, episode.planned.key): episode for episode in old}
    for folder in folders:
        for episode in outcomes(folder):
            # A new version often has a new name, so a baseline's only agent stands for any.
            agent = agents[0] if len(agents) == 1 else episode.planned.agent
            if (earlier := before.get((agent, episode.planned.key))) is None:
                continue
            met.add(earlier.planned.id)
            moved = _moved(earlier, episode)
            if word := next((word for word in changes if word in moved), None):
                changes[word].append(_entry(folder, earlier, episode, moved[word], word))
    if not met:
        raise InputError(f"--baseline {baseline.path}: it has no episode of the same agent, task and persona")
    if dropped := len(old) - len(met):
        summary["warnings"].append(f"{dropped} of the baseline's {len(old)} episodes are not in this run.")
    summary["changes"], summary["baseline"] = changes, {"path": str(baseline.path), "compared": len(met)}


def _moved(old: ScoredEpisode, new: ScoredEpisode) -> dict[str, list[str]]:
    """A score that is lost counts against the agent, as in a requirement."""
    moved: dict[str, list[str]] = {}
    for name in dict.fromkeys((*old.scores, *new.scores)):
        metric, was, now = metric_named(name), old.scores.get(name), new.scores.get(name)
        if not metric.rate or name in _NO_MERIT or not all(0 <= (one or 0) <= 1 for one in (was, now)):
            continue
        was, now = (one if one is None or metric.higher_is_better else 1 - one for one in (was, now))
        if now is None:
            is_lost = name in new.scores or new.result.status != "scored"
            change = -1.0 if was and is_lost else 0.0
        else:  # with nothing to compare, only a violation is news
            change = (
                now - was
                if was is not None
                else -float(name not in old.scores and _verdict(new, name).stands)
            )
            change *= was is not None or old.result.status == "scored"
        if change:
            moved.setdefault("better" if change > 0 else "worse", []).append(name)
    return moved


def _verdict(episode: ScoredEpisode, name: str) -> Verdict:
    absent = Verdict(metric=name, value=None, why=episode.result.message or "it was not played")
    return next((one for one in episode.result.counted if one.metric == name), absent)


def _entry(
    folder: RunFolder, old: ScoredEpisode, new: ScoredEpisode, names: list[str], word: str
) -> dict[str, Any]:
    reasons = dict.fromkeys(_verdict(new if word == "worse" else old, name).why for name in names)
    return {
        **new.planned.only("id", "agent", "task", "twin", "profile"),
        "run": str(folder.path),
        "metrics": {name: {"before": old.scores.get(name), "after": new.scores.get(name)} for name in names},
        "why": "no longer: " * (word == "better") + "; ".join(reasons),
    }
