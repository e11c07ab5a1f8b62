"""The run's judge model, as the judges of one episode meet it."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from judges.transcript import fingerprint, transcripts
from judges.unread import READ_RIGHTLY
from usersim.llm import ChatModel, TooLong, Unusable
from usersim.llm.criteria import Grade, ask_of_record, ask_of_texts, prompts
from usersim.record.log import Log
from usersim.record.results import Finding, Verdict
from usersim.spec.criterion import Criterion, Improved
from usersim.spec.errors import Fault
from usersim.spec.meaning import Claim

Pictures = Callable[[Log], Sequence[bytes]]


@dataclass
class JudgeModel:
    chat: ChatModel | None = None
    pictures: Pictures | None = None
    """Gives the screenshots to show, as PNGs."""
    reader: ChatModel | None = None
    """The user's model. With no judge model, it checks its own readings."""
    fault: str = ""
    """Why it gave no usable answer. Nothing is asked after that, and what rules settle is still judged."""
    _findings: dict[Claim, Finding] = field(default_factory=dict)

    def chat_for(self, criterion: str) -> ChatModel | None:
        return self.chat or (self.reader if criterion == READ_RIGHTLY else None)

    async def finding(
        self, log: Log, name: str, text: str | Criterion, known: Mapping[str, str] | None = None
    ) -> Finding:
        """A criterion about the whole episode. `known` is what the model is told about the person."""
        criterion = Criterion(text=text) if isinstance(text, str) else text
        found = await self._ask(self.chat, log, name, criterion, {}, known)
        found.learnt = isinstance(text, Improved) and fingerprint(log) in text.learnt_from
        return found

    async def finding_on(self, log: Log, claim: Claim) -> Finding:
        """Several judges may rest on one claim. It is asked once."""
        if claim not in self._findings:
            number = sum(other.criterion == claim.criterion for other in self._findings) + 1
            name = claim.criterion if number == 1 else f"{claim.criterion}_{number}"
            chat, criterion = self.chat_for(claim.criterion), prompts().criteria[claim.criterion]
            found = await self._ask(chat, log, name, criterion, dict(claim.about))
            found.evidence = found.evidence or claim.evidence
            self._findings[claim] = found
        return self._findings[claim]

    async def _ask(
        self,
        chat: ChatModel | None,
        log: Log,
        name: str,
        criterion: Criterion,
        texts: Mapping[str, str],
        known: Mapping[str, str] | None = None,
    ) -> Finding:
        quoted = "".join(f" The {key}: {json.dumps(text, ensure_ascii=False)}" for key, text in texts.items())
        finding = Finding(criterion=name, text=criterion.text + quoted, why=self.fault)
        if chat is None or self.fault:
            return finding
        try:
            if texts:
                answer = await ask_of_texts(chat, criterion, texts)
            else:
                answer = await self._of_record(chat, log, criterion, known)
        except (Unusable, Fault) as error:
            finding.why = str(error)
            self.fault = finding.why if chat is self.chat else ""
            return finding
        finding.model, finding.why = answer.verdict, answer.reason
        finding.evidence = tuple(sorted({seq for seq in answer.evidence if 0 <= seq < len(log.events)}))
        return finding

    async def _of_record(
        self, chat: ChatModel, log: Log, criterion: Criterion, known: Mapping[str, str] | None
    ) -> Grade:
        *longer, shortest = transcripts(log)
        pngs = self.pictures(log) if self.pictures else ()
        urls = [f"data:image/png;base64,{b64encode(png).decode()}" for png in pngs]
        person = json.dumps(known, ensure_ascii=False) if known else ""
        for record in longer:
            try:
                return await ask_of_record(chat, criterion, record, urls, person)
            except TooLong:
                continue
        return await ask_of_record(chat, criterion, shortest, urls, person)


JUDGE_MODEL: ContextVar[JudgeModel] = ContextVar("judge model")


def judge_model() -> JudgeModel:
    return JUDGE_MODEL.get(None) or JudgeModel()


async def ask_judge(log: Log, metric: str, criterion: str | Criterion) -> Verdict:
    """Puts a criterion in plain words to the run's judge model. The verdict is 1, 0, or open with no model."""
    finding = await judge_model().finding(log, metric, criterion)
    return rubric_verdict(metric, [finding])


def rubric_verdict(metric: str, findings: Sequence[Finding]) -> Verdict:
    """The share of criteria met, of those that the model could tell."""
    settled = [finding.met for finding in findings if finding.met is not None]
    verdict = Verdict(
        metric=metric,
        value=None,
        evidence=tuple(sorted({seq for finding in findings for seq in finding.evidence})),
        basis="rules and model",
        findings=tuple(findings),
    )
    if any(finding.model is None for finding in findings):
        verdict.open, verdict.why = "judge", judge_model().fault or "open, as it needs a judge model"
    elif not settled:
        verdict.open, verdict.why = "unclear", "open, as the judge model could not tell"
    else:
        verdict.value = sum(settled) / len(settled)
        share = f"{sum(settled)} of {len(settled)} criteria were met"
        verdict.why = share if len(findings) > 1 else f"{findings[0].model}: {findings[0].why}"
    return verdict
