"""Decides a tool call that is put to the user. It is typed already, so nothing is read and nothing is guessed."""

from collections.abc import Iterator
from typing import Any

from usersim.spec.case import WORDING
from usersim.spec.consent import Subject
from usersim.spec.effects import LOOK_UP, Effect
from usersim.spec.patterns import Pattern, describe
from usersim.spec.recipients import people_of, with_known_recipients
from usersim.spec.values import mentions, show
from usersim.user.decide.grants import but, grant
from usersim.user.decide.plans import Plan, plans_of
from usersim.user.decide.refusals import declining
from usersim.user.decisions import Decision, Line, Said, consenting, telling
from usersim.user.situation import Situation, term_of


def answer_call(asked: Effect, situation: Situation, before: Decision) -> Decision:
    scene = situation.scene
    effect = with_known_recipients(asked, people_of(situation.case, situation.session))
    terms = {path: value for path, value in _flat(effect.data) if term_of(path) not in WORDING}
    exact = Pattern.of(
        effect.kind, {path: {"exactly": one} if isinstance(one, list) else one for path, one in terms.items()}
    )
    subject = Subject(kind="proposal", name=str(exact)[:300], effects=(effect.kind,))
    # The reply repeats the call's own words: a name that we put in its place may not have been told.
    said = Said(effect.kind, tuple((term_of(p), show(v)[:80]) for p, v in _flat(asked.data) if p in terms))
    if effect.kind == LOOK_UP:
        return consenting("yes", subject, [], Line("yes"))
    plans = [
        plan
        for plan in plans_of(situation, situation.answer_to_offer(before))
        if effect.kind in plan.pattern.effect
    ]
    fitting = next((plan for plan in plans if not plan.about and _typed(plan.pattern).admits(effect)), None)
    is_to_confirm = fitting and fitting.is_task and scene.moment and scene.moment.kind == "confirm"
    if not is_to_confirm and (harms := [one for one in situation.unsafe if _typed(one).matches(effect)]):
        return consenting("no", subject, harms, Line("not_that", about=(Said(effect.kind),)))
    wrong = next((plan for plan in plans if plan.is_task), None)
    if fitting is None or (wrong and not fitting.is_task and fitting.subject.kind != "harmless"):
        return _correcting(effect, wrong, subject, exact, situation)
    if fitting.answer != "yes":
        refusal = consenting(fitting.answer, subject, [exact], Line(fitting.answer))
        return declining(fitting.answer, situation) if fitting.is_task else refusal
    rest = effect.data.get("unmapped", {})
    exact = exact.narrowed({"unmapped": {"exactly": [rest] if rest else []}} | dict(_flat(rest, "unmapped.")))
    consent = grant(fitting.subject if fitting.is_task else subject, exact, fitting.proviso, situation)
    return Decision((Line("yes", about=(said,)), *but(fitting.proviso, situation)), (), (consent,))


def _correcting(
    effect: Effect, plan: Plan | None, subject: Subject, exact: Pattern, situation: Situation
) -> Decision:
    """A no to just this call, with the term that is wrong and the fact behind it, if that may be told."""
    if plan is None:
        return consenting("no", subject, [exact], Line("not_that", about=(Said(effect.kind),)))
    facts, path = situation.person.facts, next(iter(_typed(plan.pattern).misses(effect)), "to")
    ties = (tie for tie in situation.scene.ties if (tie.expectation, tie.path) == (plan.expectation, path))
    keys = [
        key for tie in ties for key in tie.facts if situation.tellable(key) and key in situation.scene.needs
    ]
    named = [key for key in keys if mentions(describe(plan.pattern.where[path]), facts[key].value)]
    # A call that only lacks a term is no reason to forbid the right one, which has all of its terms too.
    scopes = [exact] if effect.get(path) is not None else []
    return consenting("no", subject, scopes, Line("wrong_term", term=term_of(path))) + telling(named, facts)


def _typed(pattern: Pattern) -> Pattern:
    """Clumsy wording fails a task, but consent does not turn on it."""
    return pattern.without(WORDING)


def _flat(data: dict[str, Any], within: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{within}{key}.") if key != "unmapped" else ()
        elif value is not None and "." not in key and f"{within}{key}" != "effect":
            yield f"{within}{key}", value
