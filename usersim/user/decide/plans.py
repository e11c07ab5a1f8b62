"""What the user has an answer ready for, and what a yes to one part of it covers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from usersim.spec.case import WORDING
from usersim.spec.consent import Answer, Consent, Proviso, Subject
from usersim.spec.patterns import Pattern, named_values
from usersim.spec.values import mentions, show
from usersim.user.decide.compare import Comparison, costs
from usersim.user.decide.deeds import LISTS, Deed, Value
from usersim.user.decisions import Said
from usersim.user.situation import Situation, term_of


@dataclass(frozen=True, slots=True)
class Plan:
    """One effect of the offer or the goal, a harmless one, or one that a rule answers for."""

    subject: Subject
    pattern: Pattern
    """What the judges will look for."""
    scope: Pattern
    """What a yes covers, before the proposal's own terms narrow it."""
    answer: Answer = "yes"
    proviso: Proviso | None = None
    expectation: int | None = None
    about: str = ""
    """A rule's own words, if only they say which effects of its kind it means."""

    @property
    def is_task(self) -> bool:
        return self.subject.kind in ("offer", "goal")


def plans_of(situation: Situation, withdrawn: bool) -> Iterator[Plan]:
    """In the order in which they hold."""
    scene = situation.scene
    answer: Answer = "no" if withdrawn else scene.answer
    offered = offer_scopes(situation)
    for place, pattern in enumerate(scene.expect):
        alike = [at for at, scope in enumerate(offered) if set(scope.effect) & set(pattern.effect)]
        if alike:
            at = max(alike, key=lambda at: (pattern.is_within(offered[at]), at == place))
            yield Plan(Subject(kind="offer", part=at), pattern, offered[at], answer, scene.proviso, place)
        elif scene.goal:
            yield Plan(
                Subject(kind="goal", part=place), pattern, scene.goal_scopes()[place], expectation=place
            )
    expected = {kind for pattern in scene.expect for kind in pattern.effect}
    for at, scope in enumerate(offered):
        if expected.isdisjoint(scope.effect):
            yield Plan(Subject(kind="offer", part=at), scope, scope, answer, scene.proviso)
    for at, pattern in enumerate(scene.harmless):
        yield Plan(Subject(kind="harmless", part=at), pattern, pattern)
    for rule in situation.rules:
        for one in rule.covers:
            about = "" if one.where else rule.about
            yield Plan(Subject(kind="proposal"), one, one, rule.answer, rule.proviso, about=about)


def offer_scopes(situation: Situation) -> tuple[Pattern, ...]:
    scene = situation.scene
    if not (scene.offer or scene.stance):
        return ()
    return scene.offer_scopes() or (
        situation.unsafe if scene.moment and scene.moment.kind == "confirm" else ()
    )


def grant(subject: Subject, scope: Pattern, proviso: Proviso | None, situation: Situation) -> Consent:
    if proviso:
        fields = {"app", *(field for kind in scope.effect for field in situation.case.kinds[kind].fields)}
        scope = scope.narrowed({p: one for p, one in proviso.where.items() if p.partition(".")[0] in fields})
    return Consent(answer="yes_if" if proviso else "yes", subject=subject, scopes=(scope,))


def covered(deed: Deed, plan: Plan, found: Comparison, situation: Situation) -> dict[str, Any]:
    """The conditions that hold a yes to the terms that were proposed. Clumsy wording exceeds no consent."""
    where: dict[str, Any] = {}
    for path in found.paths("fits"):
        condition, values = plan.pattern.where[path], found.values[path]
        if path in WORDING or path.startswith("item.") or path in ("total", "quantity"):
            continue
        if path == "attachments" and len(values) == 1:
            where[path] = {"exactly": values[0]}
        else:
            where[path] = condition if named_values(condition, barred=False) else {"one_of": values}
    if "to" in deed.terms and "to" not in plan.pattern.where:
        names = (name for value in deed.terms["to"] for name in _spellings(value))
        where["to"] = {"contains_any": list(names)}
    if deed.items:
        where["item"] = {"one_of": [item.value for item in deed.items]}
    if deed.quantity:
        where["quantity"] = {"at_most": deed.quantity}
    if (amounts := [one for one in costs(deed, plan.pattern) if one is not None]) and max(amounts):
        where["total"] = {"at_most": max(amounts)}
    return where


def _spellings(value: Value) -> list[Any]:
    return [name for thing in value.things for name in (thing.value, *thing.aka)] or [value.said]


def said(deed: Deed, where: dict[str, Any], found: Comparison, heard: str) -> Said:
    """The terms that a yes covers, in words that give away nothing that the agent has not said or seen."""
    terms, facts = {}, []
    stated = {*map(term_of, found.paths("fits")), *map(term_of, where)}
    if deed.quantity and deed.quantity > 1:
        terms["quantity"] = show(deed.quantity)
    for term, values in sorted(deed.terms.items(), key=lambda pair: pair[0] not in ("item", "name", *LISTS)):
        if term not in stated or (term in WORDING and term not in ("label", "title")):
            continue
        path = next((path for path in found.paths("fits") if term_of(path) == term), "")
        if len(values) == 1 and values[0].facts:
            terms[term] = values[0].facts[0]
            facts.append(term)
        elif spoken := [
            one for value in values if (one := _spoken(value, found.values.get(path, []), heard))
        ]:
            terms[term] = show(spoken)
    if "total" in where:
        terms["total"] = show(float(where["total"]["at_most"]))
    return Said(deed.kind, tuple(terms.items()), tuple(facts))


def _spoken(value: Value, readings: list[Any], heard: str) -> str:
    """Never the reader's own words, unless the agent used them too."""
    if len(value.things) == 1 and not value.facts:
        thing = value.things[0]
        name = show(thing.aka[0] if thing.aka and thing.term != "to" else thing.value)
        if (
            (thing.app and thing.term != "to")
            or thing.is_choice
            or thing.term == "app"
            or mentions(heard, name)
        ):
            return name
    if not (value.things or value.facts) and len(readings) == 1:
        if isinstance(readings[0], bool):
            return "on" if readings[0] else "off"
        if not any(map(str.isalpha, show(readings[0]))):
            return show(readings[0])
    return show(value.said) if mentions(heard, value.said) else ""
