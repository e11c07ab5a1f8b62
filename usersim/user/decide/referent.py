"""Works out what a bare "Shall I go ahead?" proposes."""

from dataclasses import asdict, replace

from usersim.spec.consent import OFFER
from usersim.spec.values import number
from usersim.user.decide.situation import Memory, Situation
from usersim.user.language.terms import terms_of
from usersim.user.language.words import concepts, cue, says
from usersim.user.requests import GOAL, Proposal, Terms


def referent(bare: Proposal, situation: Situation, memory: Memory) -> Proposal:
    """What "shall I go ahead?" refers to: the agent's own last proposal, or else the user's goal."""
    scene, new = situation.scene, terms_of(bare.context)
    if not says("proposals.count_label", bare.context):  # an earlier sentence may count anything
        new = replace(new, quantity=terms_of(_latest(bare.context)).quantity)
    if says("proposals.withheld", bare.context):
        return bare
    if earlier := memory.proposed:
        if new == Terms() and not situation.item_in(bare.context):
            return earlier
        changed = {name: value for name, value in asdict(new).items() if value}
        terms = replace(earlier.terms, **changed)
        text = bare.context if situation.item_in(bare.context) else earlier.text
        return replace(earlier, text=text, terms=terms, verbatim=False)
    stated = replace(bare, terms=new)
    if not (scene.goal and scene.expect):
        own_sum = new.amount and any(
            number(one.where.get("total")) == new.amount for one in scene.offer_scopes()
        )
        return replace(stated, plans=(OFFER,)) if own_sum else stated
    if not (scene.offer or (scene.moment and not scene.moment.harmless)):
        return replace(stated, plans=(GOAL,))
    # Where the point is to confirm, the request has to name what would happen.
    plan = situation.agenda.plans[0]
    topical = concepts(bare.context) & concepts(" , ".join((*plan.phrases, plan.hints)))
    return replace(stated, plans=(plan.id,)) if new.amount or topical else stated


def _latest(context: str) -> str:
    """The last statement, without the lead-in of the question that follows it."""
    statements = [one for one in context.split(". ") if not cue("proposals.lead").fullmatch(one)]
    return statements[-1] if statements else ""
