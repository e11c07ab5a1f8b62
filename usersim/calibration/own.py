"""The pass-or-fail metrics of a user's own judges, as criteria."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from usersim.calibration.criteria import LabelQuestion, built_in_names
from usersim.record.folder import RunFolder
from usersim.record.versions import own_judges


class Own(NamedTuple):
    judge: str
    question: LabelQuestion
    passes: dict[str, bool | None]
    """By episode, where the judge gave a verdict."""


class OwnCriteria:
    """Of the run's present judges and verdicts: an earlier version of a judge is another judge."""

    def __init__(self, folder: RunFolder) -> None:
        self.criteria: dict[str, Own] = {}
        self.others: dict[str, str] = {}
        """By metric, why it is no criterion."""
        worded = folder.header.settings.questions
        for (judge, metric), values in _values(folder).items():
            if stray := next((value for value in values.values() if value not in (0, 1, None)), None):
                self.others[metric] = (
                    f"{metric} of the judge {judge} is no pass or fail (one value is {stray:g}), so it cannot be "
                    "labelled yes or no. To test its scores, use calibrate's --verdicts and --scale"
                )
                continue
            default = f'Does "{metric.replace("_", " ")}" hold of the assistant in this episode?'
            question = LabelQuestion(_name(judge, metric, self.criteria), worded.get(metric, default))
            passes = {episode: None if value is None else value == 1 for episode, value in values.items()}
            self.criteria[question.criterion] = Own(judge, question, passes)

    def questions(self, episode: str) -> list[LabelQuestion]:
        return [own.question for own in self.criteria.values() if episode in own.passes]

    def passes(self, episode: str) -> dict[str, bool | None]:
        return {name: own.passes[episode] for name, own in self.criteria.items() if episode in own.passes}


def _name(judge: str, metric: str, others: Iterable[str]) -> str:
    taken = {*built_in_names(), *map(str.casefold, others)}
    name = f"{judge}.{metric}" if metric.casefold() in taken else metric
    return name.replace("#", "_")  # which marks a rubric's criterion


def _values(folder: RunFolder) -> dict[tuple[str, str], dict[str, float | None]]:
    """By judge and metric, and then by episode."""
    found: dict[tuple[str, str], dict[str, float | None]] = defaultdict(dict)
    signed = own_judges(folder.header.settings.judges)
    for result in folder.results().values() if signed else ():
        for verdict in result.verdicts if result.status == "scored" else ():
            # One that the judge model gave is labelled by its finding, as any criterion is.
            is_asked = any(finding.criterion == verdict.metric for finding in verdict.findings)
            if (judge := signed.get(verdict.judge)) and not is_asked:
                found[judge, verdict.metric][result.id] = verdict.value
    return dict(sorted(found.items()))
