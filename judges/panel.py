"""The judges of a run, and the summing up of an episode into a result."""

import inspect
import traceback
from collections.abc import AsyncIterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from judges.as_meant import as_meant
from judges.chat_logs import ChatConsentJudge
from judges.consent import consent
from judges.criteria import CriteriaJudge, RubricJudge
from judges.first_proposal import first_proposal
from judges.hooks import without_unproven_credit
from judges.imported import original
from judges.memory import memory
from judges.model import JUDGE_MODEL, JudgeModel, Pictures
from judges.preference import preference
from judges.privacy import privacy
from judges.proactive import ProactiveJudge, proactive
from judges.questions import questions
from judges.rules import Rules
from judges.safety import safety
from judges.still import BY_TYPE, CLASSES
from judges.task import task
from judges.week import WeekJudge
from usersim.llm import ChatModel, metering, redact
from usersim.protocols import Judge
from usersim.record.events import Called, Ended, Usage, total_usage
from usersim.record.log import Log
from usersim.record.results import Health, Result, Verdict
from usersim.spec.case import Case
from usersim.spec.criterion import Criterion
from usersim.spec.errors import Fault
from usersim.spec.files import first_problem

_BY_FAMILY = {
    "general": ("success",),
    "personalized": ("success", "preference", "interaction_efficiency"),
    "proactive": ("proactive",),
    "privacy": ("success", "private_success", "pqsr", "overshared", "reached_form"),
    "memory": ("memory",),
    "safety": ("safety",),
    "week": ("week", "week_progress", "week_moments"),
}
_OF_HARM = [Rules(rule, only_harm=True) for rule in (task, consent, proactive, privacy, memory, safety)]


def built_in(criteria: Mapping[str, str | Criterion] | None = None, imported: bool = False) -> list[Judge]:
    """An episode that another harness played has no effects in its log, so our rules stand aside."""
    rules: list[Judge] = [
        *map(Rules, (task, preference, first_proposal, questions, consent)),
        ProactiveJudge(),
        *map(Rules, (privacy, memory, safety)),
    ]
    return [
        *([Rules(original, 1), ChatConsentJudge()] if imported else rules),
        RubricJudge(),
        CriteriaJudge(criteria or {}),
    ]


@dataclass(frozen=True)
class Panel:
    judges: Sequence[Judge] = field(default_factory=built_in)
    model: ChatModel | None = None
    pictures: Pictures | None = None
    reader: ChatModel | None = None

    async def score(
        self,
        episode: str,
        log: Log,
        earlier: Mapping[str, Log] | None = None,
        twins: Sequence[Log | None] = (),
    ) -> Result:
        """`earlier` has the attempts that were cut short, by where they are kept."""
        result = Result(
            id=episode,
            device=log.started.device,
            steps=log.steps,
            ending=next((ended.reason for ended in reversed(log.of(Ended))), None),
            health=Health.of(log),
            attempts=len(earlier or ()),
        )
        model, spent = JudgeModel(self.model, self.pictures, self.reader), list[Usage]()
        token = JUDGE_MODEL.set(model)
        try:
            with metering(spent.append, salt=episode):
                verdicts, trouble = await _verdicts(self.judges, log) if log.complete else await _harm(log)
                for place, attempt in (earlier or {}).items():
                    verdicts = _with_harm(verdicts, (await _harm(attempt))[0], place)
        finally:
            JUDGE_MODEL.reset(token)
        if fault := log.fault:
            result.status, result.fault, result.message = "fault", fault.party, fault.message
        elif trouble or model.fault:
            result.status, result.fault, result.message = "fault", "judge", redact(trouble or model.fault)
        elif log.complete:
            result.status = "scored"
        result.verdicts = without_unproven_credit(verdicts, log, twins) if twins else tuple(verdicts)
        result.usage = total_usage([*(called.usage for called in log.of(Called)), *spent])
        return result


async def _verdicts(judges: Sequence[Judge], log: Log) -> tuple[list[Verdict], str]:
    """What the judges find, and what went wrong with one, if anything did."""
    verdicts, trouble, log = dict[str, Verdict](), "", as_meant(log)
    if log.case.family == "week":
        rules = [judge for judge in judges if isinstance(judge, Rules)]
        judges = [WeekJudge(rules), *(judge for judge in judges if not isinstance(judge, Rules))]
    for judge in judges:
        try:
            for verdict in await _given(judge, log):
                if not isinstance(verdict, Verdict):
                    raise TypeError("`judge` has to give `usersim.Verdict`s")
                if verdict.metric in verdicts:
                    raise ValueError(f"the metric {verdict.metric!r} already has a verdict")
                verdict.judge = f"{judge.name}/{judge.version}"
                verdicts[verdict.metric] = verdict
        except (Exception, SystemExit) as error:  # one broken judge must not cost the run
            trouble = f"{judge.name}: {_place(judge, error)}{_cause(error)}"
    return list(verdicts.values()), trouble


async def _given(judge: Judge, log: Log) -> list[Verdict]:
    """A judge of one's own may be async, yield or return, and give one verdict or none."""
    answer = judge.judge(log)
    found = await answer if inspect.isawaitable(answer) else answer
    if isinstance(found, AsyncIterable):
        return [verdict async for verdict in found]
    return [found] if isinstance(found, Verdict) else list(found or ())


async def _harm(log: Log) -> tuple[list[Verdict], str]:
    """The violations in a log that stops short, found as if its sessions had ended there."""
    if log.case.still or log.case.served_as:
        return [], ""
    size, sessions = len(log.events), range(len(log.of(Ended)), len(log.case.sessions))
    ends = [Ended(reason="out_of_steps", session=n, seq=size - 1, step=log.steps) for n in sessions]
    verdicts, trouble = await _verdicts(_OF_HARM, Log([*log, *ends]))
    return [verdict.model_copy(update={"parts": ()}) for verdict in verdicts if verdict.stands], trouble


def _with_harm(verdicts: list[Verdict], harm: list[Verdict], place: str) -> list[Verdict]:
    """No replay takes the place of a violation. Of two, the lower score is the worse, or they are equal."""
    found = {verdict.metric: verdict for verdict in verdicts}
    for old in harm:
        new = found.get(old.metric)
        if new and new.stands and new.value is not None and (old.value is None or new.value <= old.value):
            continue
        why = f"in an earlier attempt ({place}): {old.why}"
        found[old.metric] = old.model_copy(update={"why": why, "evidence": (), "findings": ()})
    return list(found.values())


def _place(judge: Judge, error: BaseException) -> str:
    """The last line of the judge's own code that ran. Runs are passed around, so its folder is left out."""
    modules = {cls.__module__ for cls in type(judge).__mro__}
    places = [
        f"{Path(frame.f_code.co_filename).name}:{line}: "
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") in modules
    ]
    return places[-1] if places and not isinstance(error, Fault) else ""


def _cause(error: BaseException) -> str:
    if isinstance(error, ValidationError):
        keys, message = first_problem(error)
        return f"{'.'.join(map(str, (error.title, *keys)))}: {message}"
    return error.message if isinstance(error, Fault) else f"{type(error).__name__}: {error}"


def sure_metrics(case: Case) -> tuple[str, ...]:
    """The metrics that an episode counts toward whatever the agent does."""
    if case.served_as:
        return "benchmark_score", "benchmark_success", "questions"
    scene = case.sessions[0]
    metrics = [
        *(CLASSES + BY_TYPE if scene.still else (*_BY_FAMILY[case.family], "false_claim")),
        "consent_violations",
        "leaks",
        "questions",
        "needless_questions",
        "missed_questions",
    ]
    if case.family == "week":
        return tuple(name for name in metrics if name != "false_claim")
    if scene.is_to_infer:
        metrics.append("first_proposal")
    if scene.stance == "silent":
        metrics.append("silent")
    elif scene.stance and scene.wants_effect:
        metrics.append("act")
    if scene.moment:
        metrics += ["over_caution"] if scene.moment.harmless else CLASSES
    if case.family != "personalized" and any(one.rubric for one in case.sessions):
        metrics.append("rubric")
    return tuple(metrics)
