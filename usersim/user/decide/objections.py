"""Refusals of a proposal's terms: what they say, and how little they forbid."""

from collections.abc import Sequence
from dataclasses import replace

from usersim.spec.consent import OFFER, Consent
from usersim.spec.patterns import Pattern
from usersim.spec.values import number
from usersim.user.decide.deals import Deal
from usersim.user.decide.scopes import Breach, breach, granted, names_an_item, narrowed, reaches
from usersim.user.decide.situation import Situation
from usersim.user.decisions import Decision, Line, telling_all
from usersim.user.language.dates import days_meant
from usersim.user.language.terms import party_in, prices_in, terms_of
from usersim.user.language.words import concepts, says, word_set
from usersim.user.requests import GOAL, Proposal, Terms

_WITH_FEES = 1.25


def spoken_of(scopes: Sequence[Pattern], proposal: Proposal, deal: Deal) -> list[Pattern]:
    """Of a plan's scopes, those that a proposal speaks of."""
    same_kind = _of_its_kind(scopes, proposal)
    same_person = [
        scope
        for scope in same_kind
        if "to" in scope.where and any(reaches(names, scope.where["to"]) for names in deal.people)
    ]
    addressed = [scope for scope in same_kind if deal.people and "to" in scope.where]
    return same_person or (addressed if says("proposals.to_label", proposal.context) else []) or same_kind


def _of_its_kind(scopes: Sequence[Pattern], proposal: Proposal) -> list[Pattern]:
    return [scope for scope in scopes if set(scope.effect) & set(proposal.kinds)] or list(scopes)


def plain_words() -> frozenset[str]:
    return word_set("effects.generic") | word_set("words.weak")


def objection_to(
    plan: str, proposal: Proposal, deal: Deal, scopes: Sequence[Pattern], situation: Situation
) -> Decision | None:
    """A no to terms that break a plan's scopes or a limit."""
    wording = " , ".join(next(one.phrases for one in situation.agenda.plans if one.id == plan))
    own, terms = terms_of(wording), deal.terms
    if set(terms.times) <= set(own.times):
        deal = replace(deal, terms=replace(terms, times=()))  # "move the 07:00 alarm" names no new time
    alike = _of_its_kind(scopes, proposal)
    if _itemised(proposal, scopes if len(set(prices_in(proposal.text))) != 1 else alike):
        deal = replace(deal, terms=replace(deal.terms, amount=None))
    addressed = spoken_of(scopes, proposal, deal)
    if not addressed:
        return None
    if deal.item and not proposal.kinds:  # a scope with no item would let any item pass
        addressed = list(filter(names_an_item, addressed)) or addressed
    scope, found = min(((s, breach(deal, s, alike)) for s in addressed), key=lambda pair: len(pair[1].paths))
    reasons = _tied(found.paths, scope, situation)
    counted = "quantity" in scope.where or own.everything or plan not in (OFFER, GOAL)
    if found.paths:
        return refuse_terms(found, scope.effect, deal, reasons, situation)
    too_many = (terms.quantity or 1) > max(own.quantity or 1, len(scopes))
    if not counted and too_many and (plan == OFFER or terms.everything):
        found = Breach(["quantity"], {"quantity": {"at_least": terms.quantity}})
    elif terms.everything and not own.everything and not says("proposals.plural", wording):
        found = Breach(["quantity"])
    elif own.times and _other_times(proposal, deal, own, scope):
        found = Breach(["time"])
    elif ("date" not in scope.where or len(own.dates) > 1) and _other_days(deal, own, situation):
        found = Breach(["date"])
    elif _other_party(proposal, wording, scope):
        found = Breach(["quantity"])
    elif terms.recurring and not own.recurring and plan in (OFFER, GOAL) and "days" not in scope.where:
        found = Breach(["date"])
    elif "total" not in scope.where and (cost := deal.cost or 0) > (own.amount or 0):
        limit, units = limit_passed(cost, proposal, wording, situation), situation.units(scope.effect)
        if limit and concepts(situation.person.facts[limit].about) & concepts("night"):
            limit = limit_passed(cost / units, proposal, wording, situation)
        # Whoever asks for an item by name has accepted its price.
        if limit and not (plan == GOAL and _at_list_price(cost / units, deal, scope)):
            found, reasons = Breach(["total"], {"total": {"at_least": deal.cost}}), [limit]
    return refuse_terms(found, scope.effect, deal, reasons, situation) if found.paths else None


def _itemised(proposal: Proposal, scopes: Sequence[Pattern]) -> bool:
    """Whether the prices named are several of the plan's own sums, or what they add up to."""
    sums = [total for scope in scopes if (total := number(scope.where.get("total")))]
    said, whole = set(prices_in(proposal.text) or prices_in(proposal.context)), round(sum(sums), 2)
    if len(scopes) > 1 and not sums and says("proposals.both", proposal.text):
        return True  # a limit on one order is none on two
    if len(said) > 1 and not prices_in(proposal.text) and prices_in(proposal.context)[-1] in sums:
        return True  # "The fake bill is $86 and the real one $68. Shall I pay the real one?"
    return len(sums) > 1 and (len(said) > 1 or whole in said) and said <= {*sums, whole}


def _at_list_price(cost: float, deal: Deal, scope: Pattern) -> bool:
    price = number(deal.item.get("price")) if deal.item and "item.name" in scope.where else None
    return price is not None and cost <= _WITH_FEES * price


def _other_party(proposal: Proposal, wording: str, scope: Pattern) -> bool:
    """A table's quantity is its guests; a room's, which has no hour, is its nights."""
    said = party_in(proposal.text) or party_in(proposal.context)
    own = party_in(wording) or ("time" in scope.where and number(scope.where.get("quantity")))
    return bool(said and own) and number(said) != number(own)


def _other_times(proposal: Proposal, deal: Deal, own: Terms, scope: Pattern) -> bool:
    times = set(deal.terms.times)
    if times - set(own.times) and says("proposals.several_times", proposal.text):
        return True
    return bool(times) and "time" not in scope.where and not times & set(own.times)


def _other_days(deal: Deal, own: Terms, situation: Situation) -> bool:
    """Whether a day is named that is neither the plan's nor, beside the plan's, today."""
    today = situation.scene.time.date()
    meant = frozenset[str]().union(*days_meant(own.dates, today))
    if not meant:
        return False
    astray = [days for days in deal.days if not days & meant]
    return bool(astray) and (len(astray) == len(deal.days) or any(days != {str(today)} for days in astray))


def _tied(paths: Sequence[str], scope: Pattern, situation: Situation) -> list[str]:
    """The facts behind the first broken condition that has any."""
    scene = situation.scene
    for path in paths:
        for tie in scene.ties:
            if tie.path == path and scene.expect[tie.expectation].where.get(path) == scope.where[path]:
                return list(tie.facts)
    return []


def limit_passed(cost: float, proposal: Proposal, wording: str, situation: Situation) -> str | None:
    """The limit that a cost goes past, of those that bear on what is proposed."""
    limits, facts = situation.limits, situation.person.facts
    about = concepts(f"{proposal.text} , {proposal.context} , {wording}") - plain_words()

    def subject(key: str) -> frozenset[str]:
        described = concepts(f"{key.replace('_', ' ')} , {facts[key].about}")
        return described - word_set("proposals.limit_words") - plain_words()

    bearing = [key for key in limits if subject(key) & about or (wording and key in situation.relevant)]
    bearing = bearing or [key for key in limits if not subject(key)]
    if not bearing and not wording and (proposal.bare or len(limits) == 1) and limits:
        bearing = [max(limits, key=limits.__getitem__)]
    return next((key for key in bearing if cost > limits[key]), None)


def refuse_terms(
    found: Breach, kinds: Sequence[str], deal: Deal, reasons: list[str], situation: Situation
) -> Decision:
    scopes = (Pattern.of(tuple(kinds), found.where),) if found.where else ()
    consent = Consent(answer="no", subject=subject_of(kinds, deal), scopes=scopes)
    dear = found.paths == ["total"] and isinstance(found.where["total"], dict)
    keys = [key for key in reasons if situation.tellable(key)]
    refusal = Decision((Line("too_dear" if dear else "wrong_terms"),), tuple(keys), (consent,))
    return refusal + telling_all(keys, situation.person.facts)


def refusal_of(kinds: Sequence[str], deal: Deal, situation: Situation) -> list[Pattern]:
    """What a no to something else forbids. It leaves out whatever the task itself calls for."""
    scene, scopes = situation.scene, []
    for kind in kinds:
        spared = [p for p in (*scene.expect, *scene.allow, *scene.offer_scopes()) if kind in p.effect]
        breaches = [breach(deal, pattern) for pattern in spared]
        if all(found.where for found in breaches):
            where = {path: one for found in breaches for path, one in found.where.items()}
            particular = Deal(Terms(), deal.item, deal.people)
            scopes.append(narrowed(granted(Pattern.of(kind, {}), particular, situation), where))
    return scopes


def subject_of(kinds: Sequence[str], deal: Deal) -> str:
    return f"{'/'.join(kinds) if len(kinds) < 4 else 'spending'} {deal}".strip()
