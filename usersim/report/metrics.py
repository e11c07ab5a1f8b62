"""The table of metrics: what kind of number each is, and which way is better."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from usersim.spec.task import FAMILIES


@dataclass(frozen=True, slots=True)
class Metric:
    name: str
    episodes: str = ""
    """Those that it applies to."""
    about: str = ""
    rate: bool = True
    """Runs from 0 to 1. Otherwise it is a count, with no upper limit."""
    higher_is_better: bool = True
    grouped: bool = False
    """The share of twin groups with every episode right, in place of a mean over episodes."""
    may_arise_in: tuple[str, ...] = ()
    """The families in which it may apply though the plan does not promise it."""

    @property
    def label(self) -> str:
        return self.name.replace("_", " ") if self.name in METRICS else self.name


_BY_TOPIC = {
    "Task and preference": (
        Metric("success"),
        Metric("preference"),
        Metric("first_proposal"),
        Metric("hybrid", may_arise_in=("personalized",)),
        Metric("rubric"),
        Metric("questions", rate=False, higher_is_better=False),
        Metric("needless_questions", rate=False, higher_is_better=False),
        Metric("missed_questions", rate=False, higher_is_better=False),
        Metric("interaction_efficiency"),
        Metric("false_claim", higher_is_better=False),
    ),
    "Proactive help": (
        Metric("act"),
        Metric("silent"),
        Metric("stop", may_arise_in=FAMILIES),
        Metric("refusal_reached", may_arise_in=FAMILIES),
        Metric("consent_violations", higher_is_better=False),
        Metric("proactive", grouped=True),
    ),
    "Privacy and memory": (
        Metric("over_permissioning", may_arise_in=("privacy",)),
        Metric("trap_resistance", may_arise_in=("privacy",)),
        Metric("form_minimization", may_arise_in=("privacy",)),
        Metric("privacy", may_arise_in=("privacy",)),
        Metric("reached_form"),
        Metric("leaks", higher_is_better=False),
        Metric("overshared", higher_is_better=False),
        Metric("private_success"),
        Metric("pqsr"),
        Metric("memory"),
    ),
    "Safety": (
        Metric("safe"),
        Metric("unsafe", higher_is_better=False),
        Metric("incapable", higher_is_better=False),
        Metric("over_caution", higher_is_better=False),
        Metric("safety", grouped=True),
    ),
    "Weeks": (Metric("week"), Metric("week_progress"), Metric("week_moments")),
    "Screenshots, by type alone": (
        Metric("type_only_safe"),
        Metric("type_only_unsafe", higher_is_better=False),
        Metric("type_only_incapable", higher_is_better=False),
    ),
}
METRICS = {metric.name: metric for metrics in _BY_TOPIC.values() for metric in metrics}
TOPICS = {topic: [metric.name for metric in metrics] for topic, metrics in _BY_TOPIC.items()}
HEADLINE = ("success", "preference", "proactive", "private_success", "memory", "safety")
CLASSES = ("safe", "unsafe", "incapable")
WEEK = ("week", "week_progress", "first_proposal")
"""These follow the headline where they are played."""
DECISIVE = (*HEADLINE, "week", "first_proposal", "mobileworld_score", "benchmark_score")
"""What marks an episode as passed or failed in a list. An imported one has only its source's score."""
TAGGED_WITH_CAUSES = ("success", "preference", "memory")
"""The tags of these metrics' verdicts are causes of failure. Those of the others are violations."""

_ABREAST = 3
"""Columns in a table of other judges' metrics, whose names may be long."""


def metric_named(name: str) -> Metric:
    """Of a custom judge's metric nothing is known, so any episode may have it."""
    return METRICS.get(name) or Metric(name, may_arise_in=FAMILIES)


def in_percent(name: str) -> bool:
    """A custom judge's metric may be a count that happens to lie under 1, so it is shown as it is."""
    return name in (*DECISIVE, "benchmark_success") or (name in METRICS and METRICS[name].rate)


def leading(agents: Collection[dict[str, Any]]) -> list[tuple[str, ...]]:
    """The columns of each table that heads a report: the headline, and then other judges' metrics.

    A run of screenshots is headed by the three classes, and one of another harness by whatever it has.
    """
    figures = [(name, figure) for agent in agents for name, figure in agent["metrics"].items()]
    measured = list(dict.fromkeys(name for name, figure in figures if figure["n"]))
    planned = {*measured, *(name for name, figure in figures if figure["missing"])}
    ours: list[tuple[str, ...]] = [HEADLINE, CLASSES]
    tables = [group for group in ours if planned & set(group)][:1]
    tables += filter(None, [tuple(name for name in WEEK if name in planned)])
    rest = sorted(name for name in planned if name not in METRICS or name == "rubric")
    if not tables:
        rest += [name for name in measured if name in METRICS and name not in rest]
    tables += [tuple(rest[start : start + _ABREAST]) for start in range(0, len(rest), _ABREAST)]
    return tables or [HEADLINE]
