"""Which known thing or fact a name stands for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from usersim.spec.things import Thing
from usersim.spec.values import same, show
from usersim.user.situation import Situation
from usersim.user.words import Words, content

LISTS = ("to", "attachments")
"""The terms that hold several values."""
TEXTS = ("text", "topic", "note", "subject", "reason")
_EXTENSION = re.compile(r"\.[a-z]\w{1,3}$")
_REFERENCE = re.compile(r"\$?([A-Za-z_]\w*)")


def things_named(said: Any, things: Sequence[Thing], nouns: Words = frozenset()) -> list[Thing]:
    """Those that account for every word said: by a whole name if any does, or else by a part of one.

    `nouns` may come with any name, as "alarm" does in "the work alarm".
    """
    found = [thing for thing in things if any(same(said, name) for name in (thing.value, *thing.aka))]
    if not found:
        words = content(said)
        fitting = [thing for thing in things if words - nouns and words - nouns <= words_of(thing)]
        ranks = [max(_rank(name, words) for name in names_of(thing)) for thing in fitting]
        found = [thing for thing, rank in zip(fitting, ranks, strict=True) if rank == max(ranks)]
        if found and not max(ranks)[1]:  # only an item is known by its attributes alone
            found = [thing for thing in found if words & content(list(thing.record.values()))]
    people = [names_of(thing)[0] for thing in found if thing.term == "to"]
    found = [thing for thing in found if not any(name < names_of(thing)[0] for name in people)]  # "Jo (old)"
    handles = {name for thing in found if thing.term == "to" for name in thing.aka}
    found = [thing for thing in found if thing.aka or show(thing.value) not in handles]  # her address is her
    return list({show(thing.value): thing for thing in reversed(found)}.values())[::-1]


def _rank(name: Words, said: Words) -> tuple[bool, int]:
    return bool(name) and name <= said, len(name & said)


def names_of(thing: Thing) -> list[Words]:
    return [_name(show(name)) for name in (thing.value, *thing.aka)]


@lru_cache(maxsize=8192)
def _name(text: str) -> Words:
    return content(text if "@" in text else _EXTENSION.sub("", text))


def words_of(thing: Thing) -> Words:
    true = (key for key, value in thing.record.items() if value is not False)
    attributes = (value for value in thing.record.values() if not isinstance(value, bool))
    return content(thing.value, *thing.aka, thing.about, *true, *attributes)


def nouns_of(kind: str, situation: Situation) -> Words:
    return content(kind, situation.case.kinds[kind].about)


def facts_named(said: Any, situation: Situation) -> list[str]:
    """The facts that words such as "$work_address" or "your office" point to."""
    facts, words = situation.person.facts, content(said)
    if (key := _REFERENCE.fullmatch(show(said))) and key[1] in facts:
        return [key[1]]
    by_key = [key for key in facts if words and words <= content(key)]
    # A liking's other names may be its rival values, which must not pass for it.
    by_name = [
        key
        for key, fact in facts.items()
        if (fact.personal or fact.protected) and words
        if any(content(name) <= words <= content(name, key, fact.about) for name in (fact.about, *fact.aka))
    ]
    return by_key or by_name
