"""Makes a judge of a rule: a function from a log to verdicts, which may turn on what a text means."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from judges.model import judge_model
from judges.unread import UNREAD
from usersim.record.log import Log
from usersim.record.results import Finding, Verdict
from usersim.spec.meaning import Claim, World, possible, settle
from usersim.spec.own_texts import known_of

Verdicts = dict[str, Verdict]


@dataclass(frozen=True)
class Rules:
    rule: Callable[[Log], Iterable[Verdict]]
    version: int = 10
    only_harm: bool = False
    """For an episode that was cut short: only the violations."""

    @property
    def name(self) -> str:
        return self.rule.__name__

    async def judge(self, log: Log) -> list[Verdict]:
        model, findings = judge_model(), list[Finding]()

        def compute() -> Verdicts:
            return {one.metric: one for one in self.rule(log) if one.stands or not self.only_harm}

        async def ask(claim: Claim) -> bool | None:
            if claim.criterion == UNREAD or not model.chat_for(claim.criterion):
                return None
            findings.append(await model.finding_on(log, claim))
            return findings[-1].met

        known = known_of(log.case.sessions)
        worlds = await settle(compute, known, ask if model.chat or model.reader else None, _scores)
        verdicts = _merged(worlds)
        if findings:
            unaided = list(possible(compute, known))
            for verdict in (one for one in verdicts if not _is_settled(one.metric, unaided)):
                verdict.basis, verdict.findings = "rules and model", tuple(findings)
                verdict.evidence = tuple(
                    sorted({*verdict.evidence, *(n for f in findings for n in f.evidence)})
                )
        return verdicts


def _scores(verdicts: Verdicts) -> dict[str, float | None]:
    return {metric: verdict.value for metric, verdict in verdicts.items()}


def _is_settled(metric: str, worlds: Sequence[World[Verdicts]]) -> bool:
    return len({_scores(world.result).get(metric, "absent") for world in worlds}) == 1


def _merged(worlds: Sequence[World[Verdicts]]) -> list[Verdict]:
    """A verdict that is the same whatever was supposed holds. Any other is open."""
    if len(worlds) == 1:
        return list(worlds[0].result.values())
    merged = []
    for metric in dict.fromkeys(metric for world in worlds for metric in world.result):
        versions = [world.result[metric] for world in worlds if metric in world.result]
        verdict = min(versions, key=lambda one: len(one.why))  # the one that supposes least
        if _is_settled(metric, worlds):
            verdict.stands = all(one.stands for one in versions)
            verdict.tags = tuple(tag for tag in verdict.tags if all(tag in one.tags for one in versions))
        else:
            verdict = _opened(metric, versions, [*dict.fromkeys(c for one in worlds for c in one.supposed)])
        merged.append(verdict)
    return merged


def _opened(metric: str, versions: Sequence[Verdict], claims: Sequence[Claim]) -> Verdict:
    model = judge_model()
    claims = [claim for claim in claims if claim.criterion != UNREAD] or claims
    has_answered = model.chat is not None and not model.fault
    cited = [one.evidence for one in versions] + [claim.evidence for claim in claims]
    return Verdict(
        metric=metric,
        value=None,
        open="user" if claims[0].criterion == UNREAD else "unclear" if has_answered else "judge",
        stands=any(one.stands for one in versions),
        why=f"open, as it turns on whether {', or '.join(claim.doubt for claim in claims[:3])}",
        evidence=tuple(sorted({seq for evidence in cited for seq in evidence})),
    )
