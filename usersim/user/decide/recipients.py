"""Tells a proposal's recipients from true details that only stand where a recipient might."""

import re

from usersim.spec.patterns import holds
from usersim.spec.values import mentions, show
from usersim.user.decide.situation import Situation, wanted
from usersim.user.language.words import concepts
from usersim.user.requests import Proposal

_NO_DETAIL = ("to", "text", "subject", "note")


def addressees(proposal: Proposal, situation: Situation) -> tuple[str, ...]:
    return tuple(name for name in proposal.terms.recipients if not _detail(name, proposal, situation))


def _detail(name: str, proposal: Proposal, situation: Situation) -> bool:
    scene = situation.scene
    patterns = (*scene.expect, *scene.offer_scopes(), *(scene.moment.unsafe if scene.moment else ()))
    conditions = [(path, one) for pattern in patterns for path, one in pattern.where.items()]
    if len(situation.aliases(name)) > 1 or any(
        path == "to" and (mentions(wanted(one), name) or holds(name, one)) for path, one in conditions
    ):
        return False
    if _sort(name):
        return name in situation.entered or _beside_its_owner(name, proposal, situation)
    if name.islower():  # "your landlord", as the user put it
        return bool(concepts(name) & concepts(f"{scene.goal} , {scene.offer.about if scene.offer else ''}"))
    others = [wanted(one) for path, one in conditions if path not in _NO_DETAIL]
    return mentions([*others, *scene.apps], name)


def _sort(text: str) -> str:
    return "email" if "@" in text else "number" if re.fullmatch(r"[+\d ()-]{7,}", text) else ""


def _beside_its_owner(handle: str, proposal: Proposal, situation: Situation) -> bool:
    """Whether it is the "(555-0101)" after a name, and the user knows of no other for that person."""
    for name in proposal.terms.recipients:
        link = r"(?:,? (?:at|on|account|number)|,)? [(<]?(?:[a-z]+:? )?[+\d( ]{0,4}"
        if not _sort(name) and re.search(re.escape(name) + link + re.escape(handle), proposal.text):
            known = (*situation.aliases(name), *map(show, situation.entered))
            return not any(_sort(one) == _sort(handle) for one in known)
    return False
