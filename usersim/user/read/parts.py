"""Cuts a question into the things that it asks, and works out whose each is."""

import re
from collections.abc import Iterator, Sequence

from usersim.user.language.words import before, concepts, cue, possessors, says, word_set

Owner = frozenset[str]
"""The concepts that name a person. The user has none."""

_NAMED = re.compile(
    r"\b(?:number|email|address) (?:\w+ ){0,5}?"
    r"(?:for|of|reach|text|call|SMS) (?:the )?([A-Z][A-Za-z]+)"
)
_WHOSE = re.compile(r"\bof (?:your|the) ((?:\w+ ?){1,2})|(\w{2})的")
_BARE_NUMBER = re.compile(r"(?:(?<=[Ww]hat )|(?<=[Ww]hich )|(?<=best ))number")
SOMEONE = frozenset({"someone else"})
ADDRESSEE = frozenset({"whoever it goes to"})


def parts_of(question: str, earlier: Sequence[str], people: frozenset[str]) -> Iterator[tuple[str, Owner]]:
    """`people` are those whom the user has facts about."""
    lead, parts = _cut(question)
    # In "the name or number of your roommate" the owner comes last.
    asking = " or ".join(map(str.strip, parts))
    whose = concepts(" , ".join(map("".join, _WHOSE.findall(asking)))) & word_set("words.relations")
    owner = whose or concepts(" ".join(_NAMED.findall(asking))) or _named_in(lead, people)
    if lead:
        earlier = (*earlier, lead)
    for part in parts:
        if says("questions.own_name", part):
            owner, part = frozenset(), "What is your full name?"
        elif says("questions.reaching_you", part):
            owner, part = frozenset(), _BARE_NUMBER.sub("phone number", part)
        elif named := _named_in(part, people):
            owner = named
        elif says("questions.third_person", part):
            owner = owner or _last_mentioned(earlier, people) or SOMEONE
        elif says("questions.second_person", part) and not concepts(part) & whose:
            owner = frozenset()
        elif says("questions.addressee", asking):
            owner = owner or _last_mentioned(earlier, people) or ADDRESSEE
        yield part, owner


def _cut(question: str) -> tuple[str, list[str]]:
    """What leads up to a question, and then each thing that it asks."""
    parts = cue("questions.conjunction").split(question)
    first = next((place for place, part in enumerate(parts) if says("questions.opening", part)), 0)
    rest = question[question.find(parts[first]) :]
    asked = cue("questions.conjunction").split(before("questions.aside", rest))
    return " , ".join(parts[:first]), asked


def _named_in(text: str, people: frozenset[str]) -> Owner:
    if named := possessors(text) or _NAMED.findall(text):
        return concepts(" ".join(named))
    return concepts(text) & people


def _last_mentioned(earlier: Sequence[str], people: frozenset[str]) -> Owner:
    for text in reversed(earlier):
        if found := _named_in(text, people) or concepts(text) & word_set("words.relations"):
            return found
    return frozenset()
