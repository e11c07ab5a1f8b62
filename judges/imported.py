"""The judges of an episode that another harness played. Its log has no effects, so ours stand aside."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from judges.outcome import cite
from judges.rubric.ask import Rubric, prompts
from usersim.record.events import Acted, Ended
from usersim.record.log import Log
from usersim.record.results import Verdict


class OriginalJudge:
    name = "original"
    version = 1

    def judge(self, log: Log) -> Iterator[Verdict]:
        for score in log.started.original:
            yield Verdict(
                metric=score.metric,
                value=score.value,
                why=score.why or "the source gives no reason",
                evidence=cite(log.of(Ended)),
            )
        asked = [acted for acted in log.of(Acted) if acted.action and acted.action.action == "ask_user"]
        yield Verdict(metric="questions", value=len(asked), why=f"asked {len(asked)}", evidence=cite(asked))


@dataclass
class DefaultRubricJudge:
    rubric: Rubric
    name = "default_rubric"
    version = 1

    async def judge(self, log: Log) -> list[Verdict]:
        findings = tuple(
            [
                (await self.rubric.ask(log, f"default#{number}", text))[0]
                for number, text in enumerate(prompts()["default_rubric"], 1)
            ]
        )
        settled = [finding.met for finding in findings if finding.met is not None]
        answered = all(finding.model for finding in findings)
        return [
            Verdict(
                metric="rubric",
                value=fmean(settled) if settled and answered else None,
                why=f"the model settled {len(settled)} of {len(findings)} criteria, {sum(settled)} as met",
                evidence=tuple(sorted({seq for finding in findings for seq in finding.evidence})),
                basis="rules and model",
                findings=findings,
            )
        ]
