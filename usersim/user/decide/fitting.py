"""How far a deed is one that the user has an answer ready for."""

from collections.abc import Sequence

from usersim.spec.consent import Proviso
from usersim.spec.patterns import Pattern, fits, named_values
from usersim.spec.task import Offer
from usersim.spec.values import prices, same
from usersim.user.decide.compare import Comparison, compare
from usersim.user.decide.deeds import Deed, pointed_at
from usersim.user.decide.plans import Plan
from usersim.user.naming import LISTS, TEXTS, nouns_of
from usersim.user.situation import Situation, term_of
from usersim.user.words import content, small_words


def fit(deed: Deed, plan: Plan, situation: Situation) -> Comparison:
    found, nouns = compare(deed, plan.pattern, situation), nouns_of(deed.kind, situation)
    if plan.subject.kind == "offer" and situation.scene.offer:
        _by_the_offers_words(deed, situation.scene.offer, found, situation)
    if not content(plan.about) <= nouns | content(*(v.said for each in deed.terms.values() for v in each)):
        found.mark("about", "differs")
    if plan.proviso and plan.answer == "yes":
        _excuse(deed, plan.proviso, found, situation)
    for term in LISTS if plan.is_task else ():
        if found.status.get(term, "fits") == "fits" and has_stranger(deed, term, plan.pattern, situation):
            found.mark(term, "differs")
    return found


def _by_the_offers_words(deed: Deed, offer: Offer, found: Comparison, situation: Situation) -> None:
    """A name such as "the duplicate order" is right because the offer itself calls it so."""
    wording = content(offer.about, *offer.aka) | nouns_of(deed.kind, situation)
    for path in (*found.paths("unsure"), *found.paths("differs")):
        term = "item" if path.startswith("item") else term_of(path)
        if term in TEXTS or len(deed.terms.get(term, ())) != 1:
            continue
        [value] = deed.terms[term]
        is_another = (value.things or value.facts) and found.status[path] == "differs"
        if isinstance(value.said, str) and not is_another and frozenset() < content(value.said) <= wording:
            found.mark(path, "fits")


def _excuse(deed: Deed, proviso: Proviso, found: Comparison, situation: Situation) -> None:
    """What the "but" of a yes puts right is no reason for a no, unless it is the price."""
    missed = compare(deed, Pattern.of(deed.kind, proviso.where), situation).paths("differs")
    barring = (not named_values(proviso.where[path], barred=False) for path in missed if path not in TEXTS)
    leaves_it_out, terms = any(barring), {term_of(path) for path in missed} - {"total"}
    for path in found.status:
        if leaves_it_out or term_of(path) in terms:
            found.mark(path, "excused")


def has_stranger(deed: Deed, term: str, pattern: Pattern, situation: Situation) -> bool:
    """Whether somebody or some file comes along that the task does not name."""
    values = deed.terms.get(term, [])
    if len(values) < 2 and (term in pattern.where or term == "to"):
        return False
    named = content(named_values(pattern.where.get(term, []), barred=False)) | situation.entered
    return not all(any(content(name) <= named for name in value.names) for value in values)


def sums_of(plan: Plan, situation: Situation) -> list[float]:
    """The charges that the offer itself names."""
    return prices(situation.scene.offer.about) if situation.scene.offer and plan.is_task else []


def missing(
    deed: Deed, plan: Plan, found: Comparison, dangers: Sequence[Comparison], situation: Situation
) -> str:
    """The term that tells right from wrong, if it was left out."""
    scene, facts, unstated = situation.scene, situation.person.facts, found.paths("unstated")
    at_stake = [one for one in sums_of(plan, situation) if scene.moment and one not in prices(scene.goal)]
    if "total" in unstated or not all(any(same(one, said) for said in deed.sums) for one in at_stake):
        return "total"
    undecided = (danger.paths("unstated") for danger in dangers if not danger.paths("differs"))
    if path := next((path for paths in undecided for path in paths if path not in (*TEXTS, *deed.terms)), ""):
        return term_of(path)
    if "value" in unstated or ("enabled" in unstated and plan.pattern.where["enabled"] is False):
        return "value"
    topic = content(*(value.said for value in deed.terms.get("topic", ())))
    if "text" in unstated and topic and topic.isdisjoint(situation.wording - small_words("asking")):
        return "text"
    if not plan.is_task:  # a rule's yes holds on all its conditions
        return next(map(term_of, unstated), "")
    tastes = [
        tie.path
        for tie in scene.ties
        if tie.expectation == plan.expectation and plan.subject.kind == "goal" and tie.path not in TEXTS
        if any(key in scene.needs and facts[key].found_in != "vault" for key in tie.facts)
    ]
    if any(path.startswith("item") and path in unstated for path in tastes):
        return "item"
    if "item" not in deed.terms and _points_at_another(deed, plan.pattern, situation):
        return "item"
    return term_of(tastes[0]) if tastes and not deed.items and set(tastes) <= set(unstated) else ""


def _points_at_another(deed: Deed, pattern: Pattern, situation: Situation) -> bool:
    """Whether its price or time is only that of items which will not do, as in "the 15:45, for $20.50"."""
    wanted = {path: condition for path, condition in pattern.where.items() if path.startswith("item.")}
    on_offer = tuple(item for item in situation.things("item", deed.kind) if item.record)
    meant = pointed_at(deed, on_offer)
    return meant != on_offer and not any(fits({"item": item.record}, wanted) for item in meant)
