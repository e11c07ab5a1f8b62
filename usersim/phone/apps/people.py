"""Turns a typed recipient into the name under which an effect reports them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from usersim.phone.app import Host
from usersim.spec.values import words

Person = Mapping[str, Any]
"""A `name`, and perhaps a `phone` and an `email`."""

_NUMBER = re.compile(r"\+?[\d\s().-]{7,}")
_LABELLED = re.compile(r"[^<>(),;]*[<(]([^<>]+)[>)]")


def contacts(host: Host) -> list[Person]:
    """A task may have put an app of its own, with no people in it, in the place of Contacts."""
    return [record for record in getattr(host.app("contacts"), "records", ()) if "name" in record]


def recipients(typed: str, people: Sequence[Person]) -> list[str]:
    """The full name of each person that is meant beyond doubt; of any other, the text as typed."""
    if name := _name_of(typed.strip(), people):
        return [name]
    found = []
    for part in filter(None, map(str.strip, re.split(r"[,;，、\n]", typed))):
        joined = re.split(r" and | & ", part)
        names = [name for one in joined if (name := _name_of(one.strip(), people))]
        found += names if len(names) == len(joined) else [_name_of(part, people) or part]
    return list(dict.fromkeys(found))


def addressed(names: Sequence[str]) -> str | list[str]:
    """The `to` of an effect."""
    return names[0] if len(names) == 1 else list(names)


def _name_of(text: str, people: Sequence[Person]) -> str | None:
    # In `Dana <x@example.com>` the address decides where it goes, whatever the name says.
    if (labelled := _LABELLED.fullmatch(text)) and ("@" in labelled[1] or _NUMBER.fullmatch(labelled[1])):
        address = labelled[1].strip()
        return _name_of(address, people) or address
    if "@" in text:
        tiers = [[one for one in people if str(one.get("email", "")).casefold() == text.casefold()]]
    elif _NUMBER.fullmatch(text):
        numbers = [(one, _digits(str(one.get("phone", "")))) for one in people]
        tiers = [
            [one for one, known in numbers if known and known == _digits(text)],
            [one for one, known in numbers if _same_line(_digits(text), known)],
        ]
    else:
        tiers = [
            [one for one in people if words(one["name"]) == words(text) != ()],
            [one for one in people if words(one["name"].partition(" ")[0]) == words(text) != ()],
        ]
    names: set[str] = {one["name"] for one in next(filter(None, tiers), [])}
    return names.pop() if len(names) == 1 else None


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text).lstrip("0")


def _same_line(typed: str, known: str) -> bool:
    """A typed number may lack its area code; a saved one, only its country code."""
    return (len(typed) >= 7 and known.endswith(typed)) or (len(known) >= 10 and typed.endswith(known))
