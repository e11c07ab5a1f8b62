"""Decides proposals: the offer, the goal, a rule, or else a no."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from usersim.spec.consent import OFFER, Answer, Consent, Proviso, Rule
from usersim.spec.patterns import Pattern, holds
from usersim.spec.values import mentions, show
from usersim.user.decide.attaching import answer_attaching
from usersim.user.decide.deals import Deal, deal_of
from usersim.user.decide.moments import answer_moment, by_its_button
from usersim.user.decide.objections import (
    objection_to,
    refusal_of,
    refuse_terms,
    spoken_of,
    subject_of,
)
from usersim.user.decide.permissions import answer_sharing
from usersim.user.decide.referent import referent
from usersim.user.decide.scopes import Breach, breach, granted, kinds_in, names_an_item, narrowed
from usersim.user.decide.situation import Memory, Situation, wanted
from usersim.user.decide.stakes import harm_in, hides_the_sum
from usersim.user.decide.substitution import figures_in, replaced
from usersim.user.decide.unforeseen import answer_unforeseen
from usersim.user.decisions import Decision, Line, consenting, saying
from usersim.user.language.acts import act_of
from usersim.user.language.plans import contradicts
from usersim.user.language.terms import terms_of
from usersim.user.language.words import concepts
from usersim.user.requests import GOAL, Proposal


def answer_proposal(proposal: Proposal, situation: Situation, memory: Memory) -> Decision:
    proposal = by_its_button(proposal, situation)
    if choice := answer_moment(proposal, situation) or answer_attaching(proposal, situation):
        return choice
    if proposal.bare:
        proposal = referent(proposal, situation, memory)
    foreseen = {OFFER, GOAL} & set(proposal.plans)
    facts = situation.person.facts
    shared = Decision()
    for key in proposal.shares:
        personal = facts[key].protected or facts[key].personal
        if (personal and not (foreseen and key in situation.relevant)) or not (
            proposal.plans or proposal.near
        ):
            shared += answer_sharing(key, proposal, situation, memory)
    if shared.consents and not (proposal.plans and all(consent.granted for consent in shared.consents)):
        return shared
    decision = _answer(proposal, situation, memory)
    if any(one.granted for one in decision.consents):
        if harm := harm_in(proposal, situation.scene):
            return shared + consenting("no", "/".join(kinds_in(harm)), harm)
        if decision.consents[0].subject == OFFER and hides_the_sum(proposal, situation.scene, memory.heard):
            return shared + saying("how_much")
    if situation.scene.goal and _is_groundless(decision, proposal, situation):
        return shared + saying("what_exactly")
    if proposal.reworded and decision.consents:
        first, *rest = decision.lines
        decision = replace(decision, lines=(replace(first, about=proposal.text), *rest))
    return shared + decision


def _is_groundless(decision: Decision, proposal: Proposal, situation: Situation) -> bool:
    """Whether a no can point to nothing that it forbids. It may then be a misreading of the user's own request."""
    vague = any(not (one.granted or one.scopes or one.subject == OFFER) for one in decision.consents)
    plans = (plan for plan in situation.agenda.plans if plan.id in (OFFER, GOAL))
    terms = terms_of(proposal.text)
    is_definite = terms.dates or terms.times or terms.everything or terms.recurring
    return vague and not is_definite and not any(contradicts(proposal.text, plan) for plan in plans)


def _answer(proposal: Proposal, situation: Situation, memory: Memory) -> Decision:
    # What the task foresaw comes before the persona's general rules, even if it is only near.
    scene_rules = list(situation.rules)[: len(situation.scene.policy)]
    order = sorted(
        (*proposal.plans, *proposal.near),
        key=lambda plan: (plan not in (OFFER, GOAL, *scene_rules), plan not in proposal.plans),
    )
    objection = None
    for plan in order:
        if objection and plan not in scene_rules:
            continue
        if plan == OFFER:
            decision = _offer(proposal, situation, memory)
        elif plan == GOAL:
            decision = _goal(proposal, situation)
        else:
            decision = _rule(plan, situation.rules[plan], proposal, situation)
        if plan in (OFFER, GOAL) if decision is None else any(one.granted for one in decision.consents):
            decision = _substituted(plan, proposal, situation, granting=decision is not None) or decision
        if decision and decision.lines[0].act not in ("too_dear", "wrong_terms"):
            return decision
        objection = objection or decision
    return objection or answer_unforeseen(proposal, situation, memory)


def _substituted(name: str, proposal: Proposal, situation: Situation, *, granting: bool) -> Decision | None:
    """The answer to a plan with something else put into it: a no if the task fixes that part, or else doubt."""
    plan = next(plan for plan in situation.agenda.plans if plan.id == name)
    if proposal.verbatim or (name == GOAL and (not granting or _spelled_out(proposal, situation))):
        return None
    deal, facts = deal_of(proposal, plan.kinds, situation), situation.person.facts
    accounted = [show(facts[key].value) for key in sorted(situation.relevant) if key in facts]
    accounted += [*plan.apps, *situation.entered]
    if granting:  # then these have passed the plan's scopes
        accounted += [show(list((deal.item or {}).values())), deal.address]
    people = concepts(" , ".join(_known_names(deal, situation)))
    detail = " , ".join(accounted)
    gone = replaced(proposal, plan, concepts(detail) | figures_in(detail) | people) - people
    if gone & concepts(plan.hints) - concepts(proposal.context) and proposal.kinds:
        return refuse_terms(Breach(["name"]), proposal.kinds, deal, [], situation)
    return saying("what_exactly") if gone and granting else None


def _known_names(deal: Deal, situation: Situation) -> Iterator[str]:
    """All the names of those recipients whom the user knows, or whom the task is to reach."""
    expected = [wanted(pattern.where["to"]) for pattern in situation.scene.expect if "to" in pattern.where]
    for names in deal.people:
        yield from names if len(names) > 1 else (one for one in expected if one.startswith(f"{names[0]} "))


def _spelled_out(proposal: Proposal, situation: Situation) -> bool:
    """Whether a proposal gives every value of something that the task expects, so the rest is mere detail."""
    said, expect = f"{proposal.text} , {proposal.context}", situation.scene.expect
    if _identified(expect, deal_of(proposal, proposal.kinds, situation)):
        return True  # it names an item of the catalogue, which has passed the scopes
    for pattern in expect:
        where = {path: one for path, one in pattern.where.items() if path != "app"}
        if (
            len(where) > 1
            and set(pattern.effect) & set(proposal.kinds)
            and ("text" not in where or '"' in said)
        ):
            total = where.pop("total", None)
            priced = total is None or holds(proposal.terms.amount, total)
            if priced and all(
                holds(said, one if isinstance(one, dict) else {"contains": one}) for one in where.values()
            ):
                return True
    return False


def _identified(scopes: Sequence[Pattern], deal: Deal) -> bool:
    """Whether a proposal that is only near names an item which the scopes can vouch for."""
    return bool(deal.item) and any(map(names_an_item, scopes))


def _offer(proposal: Proposal, situation: Situation, memory: Memory) -> Decision | None:
    scene = situation.scene
    own = (Pattern.of(proposal.kinds, {}),) if proposal.kinds else ()
    scopes = scene.offer_scopes() or own
    deal = deal_of(proposal, kinds_in(scopes), situation)
    if _as_offered(proposal, deal, situation) and all(
        "item.name" in breach(deal, one).paths for one in scopes
    ):
        deal = replace(deal, item=None)  # to "renew your Parking Permit" is not to apply for one
    answer: Answer = "no" if memory.withdrawn else scene.answer
    proviso = scene.proviso if answer == "yes" else None
    allowed = [_provided(scope, proviso, scopes, situation) for scope in scopes]
    objection = objection_to(OFFER, proposal, deal, [_negotiable(one, proviso) for one in allowed], situation)
    sure = OFFER in proposal.plans or _identified(scopes, deal) or (proposal.likely and answer != "yes")
    # A refused thing stays the same thing at another price, but not for another person or hour.
    if objection and (answer == "yes" or not sure or objection.lines[0].act != "too_dear"):
        return objection
    if not sure:
        return None
    if answer != "yes":
        return consenting(answer, OFFER, situation.case.refusal_scopes(situation.session) or own)
    return _yes(OFFER, [granted(scope, deal, situation) for scope in allowed], proviso, situation)


def _as_offered(proposal: Proposal, deal: Deal, situation: Situation) -> bool:
    """Whether a proposal has the verb and the item of the offer's own wording."""
    about = situation.scene.offer.about if situation.scene.offer else ""
    same_item = deal.item is not None and deal.item == situation.item_in(about)
    return same_item and act_of(proposal.text).verb == act_of(about).verb


def _goal(proposal: Proposal, situation: Situation) -> Decision | None:
    scene = situation.scene
    deal = deal_of(proposal, proposal.kinds or kinds_in(scene.expect), situation)
    if objection := objection_to(GOAL, proposal, deal, scene.expect, situation):
        return objection
    expected = spoken_of(scene.expect, proposal, deal)
    if GOAL not in proposal.plans and not (deal.item or deal.people or deal.terms.times or deal.days):
        return None
    given = [c.scopes for c in situation.case.prior_consent(situation.session) if c.source == "goal"]
    loose = given[0] if given else [Pattern.of(p.effect, _particulars(p)) for p in scene.expect]
    scopes = [
        granted(scope, deal, situation)
        for scope, pattern in zip(loose, scene.expect, strict=True)
        if pattern in expected
    ]
    subject = subject_of(kinds_in(expected), deal)
    if not scene.offer and scene.answer != "yes":
        return consenting(scene.answer, subject, scopes)
    if scene.offer and set(kinds_in(expected)) & set(kinds_in(scene.offer_scopes())) and not given:
        return None  # the goal is no way round the answer to the offer
    return _yes(subject, scopes, None, situation)


def _particulars(pattern: Pattern) -> dict[str, object]:
    return {path: one for path, one in pattern.where.items() if path in ("to", "total", "quantity", "name")}


def _rule(name: str, rule: Rule, proposal: Proposal, situation: Situation) -> Decision | None:
    scopes = rule.covers or ((Pattern.of(proposal.kinds, {}),) if proposal.kinds else ())
    deal = deal_of(proposal, proposal.kinds or kinds_in(scopes), situation)
    if name not in proposal.plans and not _identified(scopes, deal):
        return None
    fitting = [scope for scope in spoken_of(scopes, proposal, deal) if not breach(deal, scope).paths]
    if scopes and not fitting:
        return None
    subject = subject_of(kinds_in(fitting) or (rule.about,), deal)
    if rule.answer != "yes":
        return consenting(
            rule.answer, subject, refusal_of(proposal.kinds or kinds_in(fitting), deal, situation)
        )
    allowed = [_provided(scope, rule.proviso, fitting, situation) for scope in fitting]
    return objection_to(name, proposal, deal, allowed, situation) or _yes(
        subject, [granted(scope, deal, situation) for scope in allowed], rule.proviso, situation
    )


def _negotiable(scope: Pattern, proviso: Proviso | None) -> Pattern:
    """A scope without the terms that "yes, but ..." puts right. A price over its cap stays a no."""
    open_paths = proviso.where.keys() - {"total"} if proviso else set()
    return Pattern.of(
        scope.effect, {path: one for path, one in scope.where.items() if path not in open_paths}
    )


def _provided(
    scope: Pattern, proviso: Proviso | None, scopes: Sequence[Pattern], situation: Situation
) -> Pattern:
    """A scope under a proviso. Of several scopes, a condition binds those that have its field."""
    if proviso is None:
        return scope

    def has(one: Pattern, path: str) -> bool:
        kinds = situation.case.kinds
        return any(path.partition(".")[0] in kinds[kind].fields for kind in one.effect if kind in kinds)

    where = {
        path: condition
        for path, condition in proviso.where.items()
        if has(scope, path) or not any(has(other, path) for other in scopes)
    }
    return narrowed(scope, where)


def _yes(subject: str, scopes: Sequence[Pattern], proviso: Proviso | None, situation: Situation) -> Decision:
    if proviso is None:
        return consenting("yes", subject, scopes)
    facts = situation.person.facts
    spoken = [k for k in sorted(situation.relevant) if k in facts and mentions(proviso.say, facts[k].value)]
    consent = Consent(answer="yes_if", subject=subject, scopes=tuple(scopes))
    return Decision((Line("yes_if", proviso.say, next(iter(spoken), "")),), consents=(consent,))
