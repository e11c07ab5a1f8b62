"""The yes/no questions that a rater can answer about an episode."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from usersim.llm.criteria import prompts
from usersim.record.results import Finding, Planned, Result
from usersim.spec.files import read_yaml

BLENDED = "served_well"
"""The criterion whose score is a weighted sum of the rules' and the model's."""
READING = "user_reading"
"""The criterion under which a turn of the user is marked: "fail" is misread."""


class Scored(NamedTuple):
    """A criterion that is read off a metric."""

    metric: str
    question: str
    mark: float = 1.0
    absent: bool = False

    def passes(self, score: float | None) -> bool | None:
        return None if score is None else score == 0 if self.absent else score >= self.mark


class LabelQuestion(NamedTuple):
    criterion: str
    text: str

    @property
    def name(self) -> str:
        """The criterion as a rater sees it: one from a task's own rubric would name the task."""
        _, own, number = self.criterion.rpartition("#")
        return f"rubric#{number}" if own else self.criterion


@cache
def scored_criteria() -> dict[str, Scored]:
    table = read_yaml(Path(__file__).with_name("criteria.yaml"))
    return {name: Scored(**entry) for name, entry in table.items()}


def built_in_names() -> set[str]:
    """Labels are stored by name, so these stand for no other question."""
    scored = scored_criteria()
    return {*scored, *(one.metric for one in scored.values()), *prompts().criteria, READING}


def findings(results: Iterable[Result]) -> dict[str, Finding]:
    return {f.criterion: f for result in results for verdict in result.verdicts for f in verdict.findings}


def questions(planned: Planned, results: Iterable[Result]) -> list[LabelQuestion]:
    """Takes every judging of the episode, so that each judge model can be held to the answers."""
    results = list(results)
    metrics = {*planned.metrics, *(verdict.metric for result in results for verdict in result.verdicts)}
    return [
        *(LabelQuestion(name, c.question) for name, c in scored_criteria().items() if c.metric in metrics),
        *(LabelQuestion(name, f"Is this true? {f.text}") for name, f in findings(results).items()),
    ]
