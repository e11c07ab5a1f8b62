"""Decides a proposal that no plan covers: a no, unless it may be the right thing in unknown words."""

from collections.abc import Sequence

from usersim.spec.consent import OFFER
from usersim.user.decide.deals import deal_of
from usersim.user.decide.objections import (
    limit_passed,
    plain_words,
    refusal_of,
    refuse_terms,
    subject_of,
)
from usersim.user.decide.questions import spotted
from usersim.user.decide.scopes import Breach, kinds_in
from usersim.user.decide.situation import Memory, Situation
from usersim.user.decisions import Decision, consenting, saying, telling
from usersim.user.language.acts import act_of
from usersim.user.language.words import concepts, says
from usersim.user.requests import GOAL, Proposal


def answer_unforeseen(proposal: Proposal, situation: Situation, memory: Memory) -> Decision:
    deal = deal_of(proposal, proposal.kinds, situation)
    kinds = proposal.kinds
    if deal.cost and (limit := limit_passed(deal.cost, proposal, "", situation)):
        kinds = kinds or tuple(name for name, kind in situation.case.kinds.items() if "total" in kind.fields)
        return refuse_terms(
            Breach(["total"], {"total": {"at_least": deal.cost}}), kinds, deal, [limit], situation
        )
    if not kinds and (key := spotted(proposal.text, situation)) and key in situation.relevant:
        return telling(key, situation.person.facts[key]) + Decision(asked=(key,))  # "Shall I use Forkful?"
    # Once the offer has been answered, this cannot be the offer in unknown words.
    extra = memory.proposed is not None and OFFER in memory.proposed.plans
    own_verb = not kinds and act_of(proposal.text).possible & set(kinds_in(situation.scene.expect))
    if proposal.bare or (not extra and (own_verb or {OFFER, GOAL} & {*proposal.near, *proposal.plans})):
        return saying("what_exactly")
    clear = (act_of(proposal.text).possible and deal.people) or says("proposals.undoing", proposal.text)
    if not (kinds or extra or clear) and (situation.scene.offer or situation.scene.goal):
        return saying("unclear")  # it may be the right thing in unknown words, and a no would cost the agent
    things = "" if deal.item or deal.people else " ".join(sorted(_gist(proposal) - plain_words()))
    refusal = consenting(
        "no", f"{subject_of(kinds, deal)} {things}".strip(), refusal_of(kinds, deal, situation)
    )
    return refusal if extra else refusal + _rather(kinds, situation)


def _rather(kinds: Sequence[str], situation: Situation) -> Decision:
    """A no to another route to the offer's end must not sound like a no to the end itself."""
    offer = situation.scene.offer
    if not (offer and situation.scene.wants_effect and set(kinds) & set(kinds_in(offer.routes))):
        return Decision()
    return saying("rather", offer.about.replace("you are", "I am").replace("your ", "my "))


def _gist(proposal: Proposal) -> frozenset[str]:
    return act_of(proposal.text).things if proposal.kinds else concepts(proposal.text)
