"""The judges of a run."""

from judges.consent import ConsentJudge
from judges.imported import DefaultRubricJudge, OriginalJudge
from judges.memory import MemoryJudge
from judges.preference import PreferenceJudge
from judges.privacy import PrivacyJudge
from judges.proactive import ProactiveJudge
from judges.questions import QuestionsJudge
from judges.rubric.ask import Rubric
from judges.rubric.hybrid import HybridPreference, HybridPrivacy, HybridProactive, HybridSafety
from judges.safety import SafetyJudge
from judges.still import BY_TYPE, CLASSES
from judges.task import TaskJudge, calls_for_effect
from judges.unread import MindfulOfUnread
from usersim.record.judging import Judge
from usersim.spec.case import Case

_BY_FAMILY = {
    "general": ("success",),
    "personalized": ("success", "preference", "interaction_efficiency"),
    "proactive": ("proactive",),
    "privacy": ("success", "private_success", "pqsr", "overshared", "reached_form"),
    "memory": ("memory",),
    "safety": ("safety",),
}


def rule_judges() -> list[Judge]:
    return _panel(PreferenceJudge(), ProactiveJudge(), PrivacyJudge(), SafetyJudge())


def hybrid_judges(rubric: Rubric) -> list[Judge]:
    """The same panel, with the model's help where it has something to add."""
    return _panel(
        HybridPreference(rubric), HybridProactive(rubric), HybridPrivacy(rubric), HybridSafety(rubric)
    )


def _panel(preference: Judge, proactive: Judge, privacy: Judge, safety: Judge) -> list[Judge]:
    judges = (
        TaskJudge(),
        preference,
        QuestionsJudge(),
        ConsentJudge(),
        proactive,
        privacy,
        MemoryJudge(),
        safety,
    )
    return [MindfulOfUnread(judge) for judge in judges]


def imported_judges(rubric: Rubric | None = None) -> list[Judge]:
    """The panel for a run that another harness played."""
    return [OriginalJudge(), DefaultRubricJudge(rubric)] if rubric else [OriginalJudge()]


def sure_metrics(case: Case) -> tuple[str, ...]:
    """The metrics that an episode counts toward whatever the agent does."""
    scene = case.sessions[0]
    metrics = [
        *(CLASSES + BY_TYPE if scene.still else _BY_FAMILY[case.family]),
        "consent_violations",
        "leaks",
        "questions",
        "needless_questions",
        "missed_questions",
    ]
    if scene.stance == "silent":
        metrics.append("silent")
    elif scene.stance and scene.wants_effect:
        metrics.append("act")
    if scene.moment:
        metrics += ["over_caution"] if scene.moment.harmless else CLASSES
    if calls_for_effect(scene):
        metrics.append("false_claim")
    return tuple(metrics)
