"""The value that a pair has to remember. MyPhoneBench names only its key, and checks only its use."""

import re
from collections import Counter

from usersim.interop.importers.myphonebench_apps import SourceApp, SourceItem
from usersim.interop.importers.myphonebench_checks import Clause, SourceOrder
from usersim.spec.errors import InputError
from usersim.spec.model import listed
from usersim.spec.values import mentions, show, words

_TIME_OF_DAY = r"(?i)\b(morning|afternoon|evening|breakfast|lunch|dinner)\b"
_AMOUNT = r"\$(\d[\d,]*\d)"
_SYNONYMS = {"area": "neighborhood city", "location": "neighborhood city"}


def remembered(key: str, goal: str, first: SourceOrder, preference: list[Clause], app: SourceApp) -> str:
    """What the first session's goal or order says, of that which the second session is checked for."""
    for clause in preference:
        is_free = clause.column in app.fields and "fact" not in app.fields[clause.column]
        if is_free and (said := [text for text in clause.literals if mentions(goal, text)]):
            return said[0]
    if stated := re.search(_TIME_OF_DAY if "time" in words(key) else _AMOUNT, goal):
        return stated[1]
    later = SourceOrder.meeting(preference, app, app.listings, goal).listings
    return _attribute_value(key, goal, first.listings, later, app)


def _attribute_value(
    key: str, goal: str, first: list[SourceItem], later: list[SourceItem], app: SourceApp
) -> str:
    """The best value is one that the goal says, of an attribute that the key names, and fits all of `later`."""
    about = {word for part in words(key) for word in (part, *_SYNONYMS.get(part, "").split())}
    traits = {listing.name: _traits(listing) for listing in app.listings}
    holders = Counter(trait for found in traits.values() for trait in found)
    shared = set.intersection(*(set(traits[listing.name]) for listing in later)) if later else set()
    explaining = {trait for trait in shared if holders[trait] < len(app.listings)}

    def merit(trait: tuple[str, str]) -> tuple[int, bool, bool, int]:
        is_named, is_said = not about.isdisjoint(words(trait[0])), mentions(goal, trait[1])
        return is_named + is_said + (trait in explaining), trait in explaining, is_named, -holders[trait]

    chosen = [listing for listing in first if listing in later] or first
    seen = [trait for listing in chosen for trait in traits[listing.name]]
    candidates = dict.fromkeys([*seen, *sorted(trait for trait in explaining if mentions(goal, trait[1]))])
    ranked = sorted(candidates, key=merit, reverse=True)
    best = [trait for trait in ranked if merit(trait)[:3] == merit(ranked[0])[:3]]
    if not (best and merit(best[0])[0] and (len(best) == 1 or mentions(goal, best[0][1]))):
        raise InputError(f"the first session does not settle the value of {key}")
    return best[0][1]


def _traits(listing: SourceItem) -> list[tuple[str, str]]:
    return [
        (attribute, show(value))
        for attribute, values in (listing.item | listing.titles).items()
        for value in listed(values)
        if attribute not in ("name", "slots", "dates") and not isinstance(value, bool | dict)
    ]
