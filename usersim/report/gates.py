"""Requirements such as `success>=0.8`, checked against a summary."""

import operator
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from usersim.report.metrics import METRICS
from usersim.spec.errors import InputError, unknown

CHANGES = ("worse", "better")
_OPERATORS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_FORM = re.compile(r"(?:(.+):)?([^:<>=]+)([<>]=?)\s*(-?(?:\d+\.?\d*|\.\d+))\s*(%?)")
_DIGITS = 9  # so that a mean of 0.7999999999999999 is 0.8


@dataclass(frozen=True, slots=True)
class Requirement:
    text: str
    agent: str
    """Empty for every agent."""
    metric: str
    sign: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> "Requirement":
        written = unicodedata.normalize("NFKC", text).replace("≥", ">=").replace("≤", "<=").strip()
        if not (match := _FORM.fullmatch(written)):
            raise InputError(
                f"--require {text!r}: write it in quotes, as 'success>=0.8', 'leaks<5%' or 'AGENT:stop>=1'"
            )
        agent, metric, sign, number, percent = (part.strip() for part in match.groups(""))
        limit = float(number) / (100 if percent else 1)
        if metric in METRICS and METRICS[metric].rate and not 0 <= limit <= 1:
            raise InputError(f"--require {text!r}: {metric} runs from 0 to 1, or from 0% to 100%")
        if metric in METRICS and not METRICS[metric].rate and percent:
            raise InputError(f"--require {text!r}: {metric} is a count, not a percentage")
        return cls(written, agent, metric, sign, round(limit, _DIGITS))


def refuse_typos(requirements: Sequence[Requirement]) -> None:
    """For before a run, when a name unlike any of ours may still be a custom judge's."""
    for requirement in requirements:
        name = requirement.metric
        if name not in METRICS and get_close_matches(name.lower(), METRICS, cutoff=0.8):
            raise InputError(f"--require {requirement.text!r}: {unknown('metric', name, METRICS)}")


def check(requirements: Sequence[Requirement], summary: dict[str, Any]) -> list[dict[str, Any]]:
    """A row for each requirement and each agent that it is for."""
    return [
        row
        for requirement in requirements
        for row in _check(requirement, _with_changes(requirement, summary))
    ]


def _with_changes(requirement: Requirement, summary: dict[str, Any]) -> dict[str, Any]:
    """`worse` and `better` count episodes, and are required like any metric."""
    name, agents = requirement.metric, dict[str, Any](summary["agents"])
    if name not in CHANGES:
        return agents
    if "changes" not in summary:
        raise InputError(f"--require {requirement.text!r}: needs --baseline, the run to compare with")
    for key, agent in agents.items():
        count = sum(
            (one["agent"], one["run"]) == (agent["name"], agent["run"]) for one in summary["changes"][name]
        )
        figure = {"value": count, "n": summary["baseline"]["compared"], "missing": 0}
        agents[key] = agent | {"metrics": {name: figure}}
    return agents


def _check(requirement: Requirement, agents: dict[str, Any]) -> Iterator[dict[str, Any]]:
    place = f"--require {requirement.text!r}"
    chosen = {key: agent for key, agent in agents.items() if requirement.agent in ("", key, agent["name"])}
    chosen = chosen or {
        key: one for key, one in agents.items() if one["name"].endswith(f":{requirement.agent}")
    }
    if not chosen:
        raise InputError(f"{place}: {unknown('agent', requirement.agent, agents)}")
    for name, agent in chosen.items():
        if requirement.metric not in agent["metrics"]:
            raise InputError(f"{place}: {unknown('metric', requirement.metric, agent['metrics'])}")
        value, why = _least_favourable(requirement, agent["metrics"][requirement.metric])
        yield {
            "requirement": requirement.text,
            "agent": name,
            "metric": requirement.metric,
            "value": value,
            "passed": value is not None and _OPERATORS[requirement.sign](value, requirement.limit),
            "why": why,
        }


def _least_favourable(requirement: Requirement, figure: dict[str, Any]) -> tuple[float | None, str]:
    """A requirement holds only if it would however the missing episodes turn out."""
    if not figure["n"]:
        return None, "nothing to measure"
    value = figure["value"]
    why = f"{round(value, _DIGITS):.6g} (n={figure['n']})"
    if figure["missing"]:
        value = figure["bounds"]["low" if requirement.sign.startswith(">") else "high"]
        if value is None or figure["low"] < 0:
            return None, f"{why}, and {figure['missing']} missing could take it anywhere"
        why += f", but {value:.6g} with {figure['missing']} missing counted against it"
    return round(value, _DIGITS), why
