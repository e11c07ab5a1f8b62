"""The words in which the catalogues describe their items, and a persona's own spelling of them."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any

import snowballstemmer

from usersim.phone import apps
from usersim.spec.model import listed
from usersim.spec.setup import Boot, PhoneSetup
from usersim.spec.values import show, words


def item_values(field: str, setup: PhoneSetup, own_apps: Sequence[Any]) -> list[str]:
    own = (value for value in _under(field, [setup.apps, *own_apps]) if not value.startswith("$"))
    return sorted({*_bundled(field), *own})


def parts_of(value: Any) -> list[str]:
    """ "peanuts, shellfish" is two values."""
    parts = (
        part.strip() for one in listed(value or []) for part in re.split(r"[,;/&+，、]|\band\b", show(one))
    )
    return [part for part in parts if part]


@cache
def is_akin(said: str, word: str) -> bool:
    """ "peanut" and "severe peanut allergy" both name "peanuts"."""
    stems = (
        [set(snowballstemmer.stemmer("english").stemWords(words(one))) for one in (said, word)]
        if said != word
        else []
    )
    return not stems or (bool(stems[1]) and stems[1] <= stems[0])


@cache
def _bundled(field: str) -> frozenset[str]:
    phone = Boot(time=datetime(2031, 1, 1))
    return frozenset(_under(field, [apps.catalogue(app, phone) for app in apps.installed()]))


def _under(field: str, data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from map(show, listed(data.get(field) or []))
    if isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _under(field, item)
