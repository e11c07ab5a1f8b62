"""A run's verdicts as labels: the rules alone, each model alone, and the two together."""

from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from usersim.calibration.criteria import BLENDED, findings, scored_criteria
from usersim.calibration.labels import FAIL, PASS, Label
from usersim.record.events import total_usage
from usersim.record.folder import RunFolder
from usersim.record.results import Planned, Result

_RULES = "rules"

Passes = dict[str, bool | None]
"""By criterion. None is "cannot tell"."""


class Parts(NamedTuple):
    """The two scores that the blended criterion weighs."""

    rules: float
    model: float


def panel_name(model: str | None) -> str:
    return f"rules + {model}" if model else _RULES


def judgings(folder: RunFolder) -> dict[str, dict[str, Result]]:
    """By judge model ("" for none) and episode, the latest scored result."""
    found: dict[str, dict[str, Result]] = {}
    for result in folder.history():
        if result.status == "scored":
            found.setdefault(result.judge_model, {})[result.id] = result
        elif result.fault not in (None, "judge"):  # what was said of an earlier playing no longer holds
            for results in found.values():
                results.pop(result.id, None)
    return found


def passes(result: Result, scores: dict[str, float | None]) -> Passes:
    """The whole panel's word."""
    return {
        name: c.passes(scores[c.metric]) for name, c in scored_criteria().items() if c.metric in scores
    } | {name: finding.met for name, finding in findings([result]).items()}


def parts(result: Result) -> Parts | None:
    blend = next((v for v in result.verdicts if v.metric == scored_criteria()[BLENDED].metric), None)
    if blend is None or blend.value is None:
        return None
    settled = [finding.met for finding in blend.findings if finding.met is not None]
    return Parts(result.scores.get("preference") or 0, fmean(settled)) if settled else Parts(0, 0)


def verdict_labels(planned: Planned, result: Result) -> Iterator[Label]:
    model = result.judge_model
    opinions = {panel_name(model): passes(result, result.scores)}
    if model:
        found = findings([result])
        alone: Passes = {
            name: {"met": True, "not met": False}.get(f.model or "") for name, f in found.items()
        }
        ruled: Passes = {name: f.rules for name, f in found.items() if f.rules is not None}
        if both := parts(result):
            ruled[BLENDED], alone[BLENDED] = map(scored_criteria()[BLENDED].passes, both)
        opinions |= {f"{model} alone": alone, _RULES: ruled}
    for rater, opinion in opinions.items():
        for criterion in sorted(opinion.keys() - learnt(result)):
            yield as_label(planned, rater, criterion, opinion[criterion])


def learnt(result: Result) -> set[str]:
    """The criteria that were improved from this episode's labels."""
    return {name for name, finding in findings([result]).items() if finding.learnt}


def as_label(planned: Planned, rater: str, criterion: str, passed: bool | None) -> Label:
    return Label(
        planned.id, rater, None if passed is None else PASS if passed else FAIL, criterion, planned.task
    )


def cost(results: Iterable[Result]) -> float | None:
    """In dollars, of judging these; None where a price is unknown."""
    spent = total_usage(usage for result in results for usage in result.usage if usage.role == "judge")
    return None if any(usage.cost is None for usage in spent) else sum(usage.cost or 0 for usage in spent)
