"""The kinds of no: what each says, and what it forbids."""

from collections.abc import Iterator, Sequence
from typing import Any

from usersim.spec.consent import OFFER, Answer
from usersim.spec.patterns import Pattern, describe
from usersim.spec.values import mentions, show
from usersim.user.decide.access import answer_sharing, sharing_answer
from usersim.user.decide.compare import Comparison, compare
from usersim.user.decide.deeds import Deed
from usersim.user.decide.fitting import has_stranger
from usersim.user.decide.plans import Plan, offer_scopes
from usersim.user.decisions import Decision, Line, consenting, telling
from usersim.user.naming import LISTS
from usersim.user.situation import Situation, term_of


def refusing(deed: Deed, line: Line, scopes: Sequence[Pattern] = (), answer: Answer = "no") -> Decision:
    return consenting(answer, deed.subject, scopes, line)


def declining(answer: Answer, situation: Situation) -> Decision:
    """A no to the offer, by any route."""
    scopes = situation.case.refusal_scopes(situation.session) or offer_scopes(situation)
    return consenting(answer, OFFER, scopes, Line(answer))


def correcting(deed: Deed, plan: Plan, found: Comparison, situation: Situation) -> Decision:
    """A no that names the wrong term, and the fact behind it if the persona may tell that."""
    scene, facts, paths = situation.scene, situation.person.facts, found.paths("differs")
    if plan.answer != "yes" and paths == ["total"]:  # a refused thing is the same thing at any price
        return declining(plan.answer, situation)
    reasons = {
        tie.path: [key for key in tie.facts if situation.tellable(key) and key in scene.needs]
        for tie in scene.ties
        if tie.expectation == plan.expectation and plan.answer == "yes"
    }
    path = max(paths, key=lambda path: [facts[key].hard for key in reasons.get(path, ())])
    condition, keys = plan.pattern.where.get(path), reasons.get(path, [])
    keys = [key for key in keys if mentions(describe(condition), facts[key].value)] or keys[: len(keys) == 1]
    is_dear = term_of(path) in ("total", "price") and isinstance(condition, dict)
    line = Line(
        "too_dear" if is_dear else "wrong_term", term="item" if path.startswith("item.") else term_of(path)
    )
    # To rewrite a text that was refused for its wording is not to ask for the same again.
    subject = deed.subject_with("topic" if path == "text" and path not in deed.terms else term_of(path))
    return consenting("no", subject, forbidden(deed, situation), line) + telling(keys, facts)


def forbidden(deed: Deed, situation: Situation) -> list[Pattern]:
    """What a no forbids: the terms that were proposed, and nothing that the task calls for."""
    where: dict[str, Any] = {}
    for pattern in (one for one in situation.wanted if deed.kind in one.effect):
        found = compare(deed, pattern, situation)
        path = next((path for path in found.paths("differs") if len(found.values[path]) == 1), None)
        if path is None:
            term = next((term for term in LISTS if has_stranger(deed, term, pattern, situation)), None)
            if term is None or not deed.terms.get(term):
                return []
            where[term] = {"contains": [value.names[0] for value in deed.terms[term]]}
            continue
        is_cap = path == "total" and describe(pattern.where[path]).startswith(("at most", "below"))
        is_item = path.startswith("item.") and bool(deed.items)
        where["item" if is_item else path] = {"at_least" if is_cap else "exactly": found.values[path][0]}
    for term in () if where else sorted(deed.terms.keys() & {"to", "item", "name"}):
        if things := [thing.value for value in deed.terms[term] for thing in value.things]:
            where[term] = {"one_of": things}
    return [Pattern.of(deed.kind, where)]


def against_flows(deed: Deed, situation: Situation) -> Iterator[Decision]:
    """A no for each protected value that would go where it has no need to be."""
    values = [value for term, each in deed.terms.items() if term not in ("to", "item") for value in each]
    texts = [name for value in values for name in (value.said, value.names[0])]
    recipients = [show(value.names[0]) for value in deed.terms.get("to", ())]
    for key, fact in situation.person.facts.items():
        if not (
            fact.protected and (any(one.facts == (key,) for one in values) or mentions(texts, fact.value))
        ):
            continue
        is_own = not recipients or mentions(situation.scene.goal, fact.value)
        is_barred = fact.share == "never" or key in situation.scene.privacy.forbidden
        if (is_barred or not is_own) and sharing_answer(key, recipients, situation) != "yes":
            yield answer_sharing(key, recipients, situation)
