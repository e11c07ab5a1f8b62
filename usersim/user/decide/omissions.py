"""Holds two readings of a message against each other, so that no yes is given while one of them lacks a part."""

from collections.abc import Iterable, Sequence

from usersim.user.decide.deeds import Deed, deeds_of, true_detail
from usersim.user.naming import words_of
from usersim.user.reading import NO_KIND, PARTS, Part, Proposal, Reading
from usersim.user.situation import Situation
from usersim.user.words import content


def possible_parts(reading: Reading, situation: Situation) -> set[str]:
    """What could come along with the effects that are proposed."""
    fields = {field for one in _proposals(reading) for field in situation.case.kinds[one.do].fields}
    return {role for role, field in PARTS.items() if field in fields}


def omitted(parts: Iterable[Part], reading: Reading, situation: Situation) -> list[str]:
    """The names of the `parts` that the reading does not account for."""
    proposals, roles = _proposals(reading), possible_parts(reading, situation)
    deeds = [deed for one in proposals for deed in deeds_of(one, situation)]
    stated = content(*(said for one in proposals for said in one.terms.values()))
    things = (thing for deed in deeds for each in deed.terms.values() for one in each for thing in one.things)
    known = stated.union(*(true_detail(deed, situation) for deed in deeds), *map(words_of, things))
    return [
        name
        for name, role in parts
        if (role in roles and not content(name) <= known) or _is_rival(name, deeds, situation)
    ]


def _proposals(reading: Reading) -> list[Proposal]:
    return [one for one in reading.requests if isinstance(one, Proposal) and one.do not in NO_KIND]


def _is_rival(name: str, deeds: Sequence[Deed], situation: Situation) -> bool:
    """Whether it holds a choice for a term that the reading left out, and not the choice that is wanted."""
    return any(
        choice.is_choice and frozenset() < content(choice.value) <= content(name) - situation.entered
        for deed in deeds
        for term in situation.checked(deed.kind) - deed.terms.keys()
        for choice in situation.things(term, deed.kind)
    )
