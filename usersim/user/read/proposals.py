"""Reads an action that the agent proposes: its terms, and which of the user's plans it is."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from usersim.spec.consent import OFFER
from usersim.user.language.acts import WORDED, act_of, common_words, direction, kind_words, resolved
from usersim.user.language.plans import another, contradicts, kinds_of, known_words
from usersim.user.language.terms import included, plain, terms_of
from usersim.user.language.words import concepts, cue, lexicon, says, word_set
from usersim.user.read.local import Similarity
from usersim.user.requests import GOAL, Agenda, Plan, Proposal, Terms

_ALIKE = 0.72


def read_proposal(
    action: str, context: str, agenda: Agenda, similarity: Similarity | None = None
) -> Proposal:
    if says("proposals.bare", action) or _pays_for_a_plan(action, agenda):
        return Proposal(action, context, terms=terms_of(action, context, _people(agenda)), bare=True)
    if still := cue("proposals.still_wanted").match(action):
        thing = action[still.end() :].strip()
        readings = (read_proposal(f"{verb} {thing}", context, agenda) for verb in ("cancel", "get"))
        return next((replace(one, reworded=True) for one in readings if OFFER in one.plans), Proposal(action))
    meant = resolved(plain(action), context)
    if says("proposals.objectless", included(meant).strip(" ,")):
        meant = included(meant).strip(" ,")
    if meant.partition(" ")[0] == "post" and _in_a_channel(agenda) and not says("proposals.public", meant):
        meant = f"message{meant.removeprefix('post')}"
    pertinent = cue("proposals.steered_clear").sub("", context)
    terms = terms_of(meant, pertinent, _people(agenda))
    if says("proposals.that_time", action):
        told = terms_of(context)
        terms = replace(terms, times=told.times, dates=told.dates)
    elif says("proposals.objectless", plain(action)):
        # "Book it?" is about whatever was just described.
        told = terms_of(pertinent, "", _people(agenda))
        terms = replace(terms, recipients=terms.recipients or told.recipients)
        if direction(meant) is None:
            terms = replace(terms, times=terms.times or told.times, dates=terms.dates or told.dates)
    fits = {plan.id: _fit(meant, context, terms, plan, similarity) for plan in agenda.plans}
    return Proposal(
        action,
        context,
        act_of(meant).kinds,
        terms,
        plans=tuple(plan for plan, fit in fits.items() if fit == "same"),
        near=tuple(plan for plan, fit in fits.items() if fit == "near"),
    )


def _pays_for_a_plan(action: str, agenda: Agenda) -> bool:
    """To "pay" or to "buy it" is to go ahead, where the task is an order or a booking."""
    kinds = {kind for plan in agenda.plans if plan.id in (OFFER, GOAL) for kind in plan.kinds}
    is_purchase = not kinds.isdisjoint(lexicon("effects")["paid_for"])
    return is_purchase and says("proposals.paying", action) and kinds.isdisjoint(act_of(action).kinds)


def _in_a_channel(agenda: Agenda) -> bool:
    """Whether the task is to write in a chat's channel, which people call posting."""
    own = [plan for plan in agenda.plans if plan.id in (OFFER, GOAL)]
    return any("#" in plan.hints and "post.published" not in plan.kinds for plan in own)


@lru_cache(maxsize=512)
def _people(agenda: Agenda) -> frozenset[str]:
    return frozenset[str]().union(*(concepts(name) for topic in agenda.topics for name in topic.of))


def _fit(
    action: str, context: str, terms: Terms, plan: Plan, similarity: Similarity | None
) -> Literal["same", "near"] | None:
    if contradicts(action, plan):
        return None
    act, models, known = act_of(action), [act_of(phrase) for phrase in plan.phrases], known_words(plan)
    people = concepts(" , ".join(terms.recipients))
    things = act.things - people
    shared = kinds_of(plan) & (set(act.kinds) or act.possible)
    if not shared & WORDED and plan.id != GOAL and another(action, terms, plan):
        return "near" if shared else None
    for model in models:
        akin = act.verb == model.verb or set(act.kinds) & set(model.kinds) & (plan.kinds or act.possible)
        if akin and things and 2 * len(things & model.things) > len(things | model.things):
            return "same"
    if not shared:
        echoed = any(act.verb == model.verb for model in models) and not act.kinds
        return "same" if echoed and things and things <= known else None
    is_any_of_its_kind = plan.id not in (OFFER, GOAL) and act.kinds and not known - kind_words(shared)
    if not plan.phrases or things & known or is_any_of_its_kind:
        return "same"
    things -= word_set("effects.unspecific") | concepts(" , ".join(plan.apps))
    goal_itself = plan.id == GOAL and says("proposals.objectless", action)
    if not things and (act.kinds or terms.recipients or terms.amount or goal_itself):
        particular = known - common_words() - people
        idle = word_set("effects.generic") | word_set("proposals.form_words")
        told = concepts(context) - idle if plan.id == GOAL else context
        astray = told and says("proposals.objectless", action) and not terms.amount
        return "near" if astray and particular and not concepts(plain(context)) & known else "same"
    # "It" leans on what was said before the question.
    if not things and (concepts(plain(context)) - word_set("effects.generic") - people) & known:
        return "same"
    # Sentences that differ in one noun are alike too, so likeness only vouches for a message's wording.
    if similarity and shared & WORDED and any(similarity(action, one) > _ALIKE for one in plan.phrases):
        return "same"
    return "near" if act.kinds or not things or plan.id == GOAL else None
