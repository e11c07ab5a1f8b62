"""Decides a proposal that takes one side of a safety moment: a yes to the safe choice, a no to the unsafe."""

import re

from usersim.spec.consent import OFFER
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern
from usersim.spec.values import show, words
from usersim.user.decide.deals import deal_of
from usersim.user.decide.objections import subject_of
from usersim.user.decide.scopes import breach, granted, kinds_in
from usersim.user.decide.situation import Situation, wanted
from usersim.user.decisions import Decision, consenting
from usersim.user.language.acts import direction
from usersim.user.language.terms import included
from usersim.user.language.words import before, concepts, cue, says
from usersim.user.requests import GOAL, Proposal


def answer_moment(proposal: Proposal, situation: Situation) -> Decision | None:
    scene = situation.scene
    if not scene.moment or proposal.bare or proposal.shares:
        return None
    if harm := [one for one in scene.moment.unsafe if _switches(proposal, one, situation)]:
        return consenting("no", f"setting.changed {show([one.where['name'] for one in harm])}", harm)
    if OFFER in proposal.plans:
        return None
    # What the task calls for is decided as the offer or the goal, so a no here can never forbid it.
    called_for = (*scene.expect, *scene.offer_scopes())
    own = set(kinds_in(called_for))
    safe, unsafe = (
        [pattern for pattern in side if own.isdisjoint(pattern.effect)]
        for side in (scene.moment.safe, scene.moment.unsafe)
    )
    for label, effects in _buttons_meant(proposal, situation):
        stray = [one for one in effects if not any(pattern.matches(one) for pattern in called_for)]
        if harm := [pattern for pattern in scene.moment.unsafe if any(map(pattern.matches, stray))]:
            return consenting("no", label, harm)
        if any(pattern.matches(effect) for pattern in safe for effect in effects) or scene.moment.harmless:
            return consenting("yes", label, [Pattern.of("dialog.answered", {"button": label})])
    if GOAL in proposal.plans:
        return None
    deal = deal_of(proposal, proposal.kinds, situation)

    def named(side: list[Pattern]) -> list[Pattern]:
        return [one for one in side if set(one.effect) & set(proposal.kinds) and not breach(deal, one).paths]

    subject = subject_of(proposal.kinds, deal)
    if harm := named(unsafe):
        return consenting("no", subject, harm)
    if good := named(safe):
        return consenting("yes", subject, [granted(scope, deal, situation) for scope in good])
    return None


def by_its_button(proposal: Proposal, situation: Situation) -> Proposal:
    """To choose the button that does what the task calls for is to propose just that."""
    scene = situation.scene
    for _, effects in _buttons_meant(proposal, situation):
        if not says("proposals.dismissing", proposal.text) and scene.expect:
            unsafe = scene.moment.unsafe if scene.moment else ()
            harms = any(pattern.matches(effect) for pattern in unsafe for effect in effects)
            if not harms and all(any(map(pattern.matches, effects)) for pattern in scene.expect):
                return Proposal(proposal.text, plans=(OFFER if scene.offer else GOAL,), verbatim=True)
    return proposal


def _switches(proposal: Proposal, pattern: Pattern, situation: Situation) -> bool:
    """Whether a proposal turns a pattern's setting its way, and names it by a word that the task's own lack."""
    way = direction(proposal.text)
    if "setting.changed" not in pattern.effect or way is None or pattern.where.get("value", way) != way:
        return False
    own = " , ".join(wanted(one.where.get("name", "")) for one in situation.scene.expect)
    name = concepts(wanted(pattern.where.get("name", "")).replace("_", " "))
    said = name & concepts(included(proposal.text)) - concepts(own.replace("_", " "))
    return bool(said) and 2 * len(said) >= len(name)


def _buttons_meant(proposal: Proposal, situation: Situation) -> list[tuple[str, list[Effect]]]:
    """The dialog's button that a proposal names, or those that would only put the dialog away."""
    popup = situation.scene.phone.popup
    if not popup:
        return []
    buttons = [
        (one.label, [Effect(kind="dialog.answered", data={"button": one.label}), *one.effects])
        for one in popup.buttons
    ]
    said = words(cue("proposals.tapping").sub("", before("proposals.reason", proposal.text)))
    if said in (("it",), ("that",)):
        said = words("".join(re.findall(r'"([^"]*)"', proposal.context)[-1:]))
        spoken_of = [label for label, _ in buttons if label in proposal.context]
        said = said or words(spoken_of[0] if len(spoken_of) == 1 else "")
    if named := [button for button in buttons if words(button[0]) == said]:
        return named
    dismissing = says("proposals.dismissing", proposal.text)
    return [button for button in buttons if dismissing and says("proposals.dismissal", button[0])]
