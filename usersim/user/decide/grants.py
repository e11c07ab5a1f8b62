"""A yes: what it covers, on record and in words."""

from collections.abc import Sequence
from typing import Any

from usersim.spec.case import WORDING
from usersim.spec.consent import Consent, Proviso, Subject
from usersim.spec.meaning import Claim, is_so
from usersim.spec.patterns import Pattern, named_values
from usersim.spec.values import mentions, show
from usersim.user.decide.compare import Comparison, costs
from usersim.user.decide.deeds import Deed, Value
from usersim.user.decide.plans import Plan
from usersim.user.decisions import Decision, Line, Said, saying
from usersim.user.naming import LISTS
from usersim.user.situation import Situation, term_of


def granting(deed: Deed, plan: Plan, found: Comparison, situation: Situation, heard: str) -> Decision:
    if "to" not in plan.pattern.where and not all(map(_is_named, deed.terms.get("to", ()))):
        return saying("which", "to")
    where = _covered(deed, plan, found, situation.case.kinds[deed.kind].fields)
    if found.paths("excused"):
        where = {path: one for path, one in where.items() if path in ("total", "quantity")}
    subject = deed.subject if plan.subject.kind == "proposal" else plan.subject
    kinds = plan.scope.effect if plan.is_task or plan.expectation is not None else deed.kind
    scope = Pattern.of(kinds, plan.scope.where).narrowed(where)
    if not (deed.items or found.paths("excused")):
        scope = with_wanted_item(scope, plan.pattern)
    line = Line("yes", about=(_said(deed, where, found, heard),))
    return Decision(
        (line, *but(plan.proviso, situation)), (), (grant(subject, scope, plan.proviso, situation),)
    )


def granting_all(
    subject: Subject, scopes: Sequence[Pattern], proviso: Proviso | None, words: str, situation: Situation
) -> Decision:
    """A yes to the whole of an offer or a rule, in its author's `words`."""
    parts = (subject.model_copy(update={"part": part}) for part in range(len(scopes)))
    consents = tuple(grant(*each, proviso, situation) for each in zip(parts, scopes, strict=True))
    line = Line("yes", about=tuple(dict.fromkeys(Said(scope.effect[0]) for scope in scopes)), words=words)
    return Decision(
        (line, *but(proviso, situation)), (), consents or (Consent(answer="yes", subject=subject),)
    )


def with_wanted_item(scope: Pattern, wanted: Pattern) -> Pattern:
    """An item that was not named is the one that is wanted."""
    return scope.narrowed({path: one for path, one in wanted.where.items() if path.startswith("item")})


def grant(subject: Subject, scope: Pattern, proviso: Proviso | None, situation: Situation) -> Consent:
    if proviso:
        fields = {"app", *(field for kind in scope.effect for field in situation.case.kinds[kind].fields)}
        scope = scope.narrowed({p: one for p, one in proviso.where.items() if p.partition(".")[0] in fields})
    return Consent(answer="yes_if" if proviso else "yes", subject=subject, scopes=(scope,))


def but(proviso: Proviso | None, situation: Situation) -> list[Line]:
    if proviso is None:
        return []
    facts = situation.person.facts
    told = (
        key for key in sorted(situation.relevant & facts.keys()) if mentions(proviso.say, facts[key].value)
    )
    return [Line("yes_if", proviso.say, next(told, ""))]


def _is_named(recipient: Value) -> bool:
    """A yes can be held to a name, but not to a description such as "the quiz team"."""
    said = show(recipient.said)
    return bool(recipient.things) or not is_so(Claim("describes", (("recipient", said),)))


def _covered(deed: Deed, plan: Plan, found: Comparison, fields: Sequence[str]) -> dict[str, Any]:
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
    recipients = deed.terms.get("to", [])
    if recipients and "to" not in plan.pattern.where:
        names = (name for value in recipients for name in (*value.names, value.said))
        where["to"] = {"contains_any": list(dict.fromkeys(names))}
    for term, stated in deed.terms.items():  # a choice that no check looks at is still what was agreed to
        choices = [thing.value for value in stated for thing in value.things if thing.is_choice]
        if term in fields and term not in plan.pattern.where and len(choices) == 1:
            where[term] = choices[0]
    if deed.items:
        where["item"] = {"one_of": [item.value for item in deed.items]}
    if deed.quantity:
        where["quantity"] = {"at_most": deed.quantity}
    is_undoing = (
        bool(deed.items) and "form" not in fields
    )  # an old order had its own total, and none is spent
    if not is_undoing and (amounts := [one for one in costs(deed, plan.pattern) if one]):
        where["total"] = {"at_most": max(amounts)}
    return where


def _said(deed: Deed, where: dict[str, Any], found: Comparison, heard: str) -> Said:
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
