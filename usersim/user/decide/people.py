"""Works out whose each fact is, from however little a profile says."""

import re
from functools import lru_cache
from typing import NamedTuple

from usersim.spec.profile import Profile
from usersim.spec.values import show, words
from usersim.user.language.words import concepts, possessors, word_set

_RELATION_THEN_NAME = re.compile(r"\b(?=([^\W\d_]+),? ([A-Z][^\W\d_]+))")
_NAME_THEN_RELATION = re.compile(r"\b([A-Z][^\W\d_]+)(?:,| \() ?(?:her|his|their|my) ([^\W\d_]+)")


class _Clue(NamedTuple):
    """What a fact tells of people."""

    about: str
    of: str
    value: str
    """Empty for a protected fact."""


def owners(profile: Profile) -> dict[str, tuple[str, ...]]:
    """For each fact, the names and relations of the person whose it is. The user's own have none."""
    clues = tuple(
        (key, _Clue(fact.about, fact.of, "" if fact.protected else show(fact.value)))
        for key, fact in profile.facts.items()
    )
    return dict(_all_owners(profile.name, clues))


@lru_cache(maxsize=512)
def _all_owners(user: str, clues: tuple[tuple[str, _Clue], ...]) -> dict[str, tuple[str, ...]]:
    facts = dict(clues)
    kin = _kin(facts)
    return {key: _owners(key, user, facts, kin) for key in facts}


def _owners(key: str, user: str, facts: dict[str, _Clue], kin: list[tuple[str, str]]) -> tuple[str, ...]:
    fact = facts[key]
    found = [name.strip() for name in fact.of.split(",") if name.strip()] or [
        name for name in possessors(fact.about.replace("’", "'")) if name not in user.split()
    ]
    # `friend_phone` belongs to whoever `friend` names.
    holder = key.partition("_")[0]
    if holder in facts and _is_relation(holder):
        found += filter(None, (holder, facts[holder].value))
    # One "her brother Kevin" anywhere in the profile makes all of Kevin's facts the brother's.
    known = {holder.lower(), *words(" ".join(found))}
    for relation, name in kin:
        namesakes = {other for same, other in kin if same == relation}
        if name.lower() in known or (
            relation in known and namesakes == {name} and known <= {relation, holder}
        ):
            found += [name, relation]
    return tuple(dict.fromkeys(found))


def _kin(facts: dict[str, _Clue]) -> list[tuple[str, str]]:
    """Pairs of a relation and a name."""
    text = "; ".join(fact.about for fact in facts.values())
    pairs = _RELATION_THEN_NAME.findall(text) + [pair[::-1] for pair in _NAME_THEN_RELATION.findall(text)]
    pairs += [
        (key.removesuffix("_name"), fact.value.split()[0])
        for key, fact in facts.items()
        if fact.value.istitle()
    ]
    return [
        (word.lower(), name) for word, name in dict.fromkeys(pairs) if word.isalpha() and _is_relation(word)
    ]


def _is_relation(word: str) -> bool:
    return bool(concepts(word) & word_set("words.relations"))
