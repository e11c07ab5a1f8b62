"""Where a run's judges and its people differ, and the correcting of a label there."""

from collections import defaultdict
from typing import NamedTuple

from usersim.calibration.criteria import LabelQuestion, findings, scored_criteria
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labelling.store import Answer, Rating
from usersim.record.results import Result
from usersim.report.measure import outcomes


class Disagreement(NamedTuple):
    episode: str
    question: LabelQuestion
    passed: bool
    """The judges' word."""
    why: str
    evidence: tuple[int, ...]


def disagreements(queue: LabelQueue) -> list[Disagreement]:
    """Wherever some person said otherwise; first those on which most people did."""
    said = defaultdict(list)
    for rating in queue.store.ratings():
        if rating.value and not rating.by_model:
            said[rating.episode, rating.criterion].append(rating.value == "pass")
    found = []
    for outcome in (outcome for outcome in outcomes(queue.folder) if outcome.result.status == "scored"):
        episode, verdicts = outcome.planned.id, queue.passes(outcome)
        for question in queue.questions(episode):
            passed, votes = verdicts.get(question.criterion), said[episode, question.criterion]
            if passed is not None and (not passed) in votes:
                one = Disagreement(episode, question, passed, *_grounds(outcome.result, question.criterion))
                found.append((votes.count(passed) / len(votes), one))
    return [one for _, one in sorted(found, key=lambda pair: pair[0])]


def labels_on(queue: LabelQueue, one: Disagreement) -> list[Rating]:
    about = one.episode, one.question.criterion
    return sorted(
        (r for r in queue.store.ratings() if (r.episode, r.criterion) == about), key=lambda r: r.rater
    )


def revise(queue: LabelQueue, rating: Rating, value: Answer, note: str, by: str) -> None:
    """A changed answer is marked: only disagreements get a second look, which can only raise agreement."""
    kept = rating.model_dump(exclude={"format", "id", "time"}) | {"value": value, "note": note}
    queue.store.add([Rating(**kept | ({"revised_by": by} if value != rating.value else {}))])


def _grounds(result: Result, criterion: str) -> tuple[str, tuple[int, ...]]:
    if finding := findings([result]).get(criterion):
        return finding.why, finding.evidence
    metric = scored.metric if (scored := scored_criteria().get(criterion)) else criterion
    verdicts = (v for v in result.verdicts if metric in (v.metric, f"{v.judge}.{v.metric}"))
    return next(((verdict.why, verdict.evidence) for verdict in verdicts), ("", ()))
