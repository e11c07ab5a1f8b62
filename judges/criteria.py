"""Judges whose criteria are in plain words. The model answers each, and the arithmetic is done here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from judges.model import ask_judge, judge_model, rubric_verdict
from judges.preference import attempts, preference
from judges.rules import Rules
from usersim.llm.criteria import prompts
from usersim.record.events import FOREIGN
from usersim.record.log import Log
from usersim.record.results import Verdict
from usersim.spec.criterion import Criterion


@dataclass(frozen=True)
class CriteriaJudge:
    """The run's own criteria, each a metric."""

    criteria: Mapping[str, str | Criterion]
    name = "criteria"
    version = 1

    async def judge(self, log: Log) -> list[Verdict]:
        return [await ask_judge(log, name, text) for name, text in self.criteria.items()]


class RubricJudge:
    """A task's `rubric`. In a personalized task it is weighed with `preference`, as `hybrid`."""

    name = "rubric"
    version = 1

    async def judge(self, log: Log) -> list[Verdict]:
        has_model = judge_model().chat is not None
        own = [*dict.fromkeys(text for scene in log.case.sessions for text in scene.rubric)]
        if log.started.device in FOREIGN:
            return [await _rubric(log, own)] if has_model and not log.started.is_chat else []
        if log.case.family == "personalized":
            return [await _hybrid(log, own)] if has_model else []
        return [await _rubric(log, own)] if own else []


async def _rubric(log: Log, own: Sequence[str]) -> Verdict:
    scene, facts = log.case.sessions[0], log.case.facts()
    known = {facts[key].about: facts[key].text for key in scene.needs if not facts[key].protected}
    findings = [
        await judge_model().finding(log, f"{log.case.task if own else 'default'}#{number}", text, known)
        for number, text in enumerate(own or prompts().default_rubric, 1)
    ]
    return rubric_verdict("rubric", findings)


async def _hybrid(log: Log, own: Sequence[str]) -> Verdict:
    rules = (await Rules(preference).judge(log))[0]
    if rules.value is None or (rules.value == 0 and not any(attempts(log))):
        return rules.model_copy(update={"metric": "hybrid", "tags": ()})
    verdict, weight = await _rubric(log, own), log.case.rule_weight
    verdict.metric, verdict.evidence = "hybrid", tuple(sorted({*verdict.evidence, *rules.evidence}))
    if verdict.value is not None:
        verdict.value = round(weight * rules.value + (1 - weight) * verdict.value, 9)
        verdict.why = f"rules gave {rules.value:.2f}; {verdict.why}"
    return verdict
