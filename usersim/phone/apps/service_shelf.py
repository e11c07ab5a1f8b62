"""A service's catalogue as its home page lists, searches and sorts it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from usersim.phone.apps.info import Record
from usersim.phone.apps.listing import found
from usersim.spec.model import listed
from usersim.spec.typed import dollars
from usersim.spec.values import show

_SORTS = {"Lowest price": ("price", 1), "Highest price": ("price", -1), "Top rated": ("rating", -1)}
_PLURAL = re.compile(r"(?<=\w{3})s\b")


class Entry(NamedTuple):
    item: Record
    summary: str
    price: str
    categories: list[str]
    text: str
    """What a search looks through."""


class Shelf:
    def __init__(
        self, items: Sequence[Record], category: str, summary: Sequence[str], label: Callable[[str], str]
    ) -> None:
        self._entries = [
            Entry(
                item,
                " · ".join(
                    [_brief(item, key, label) for key in summary if item.get(key) not in (None, "", [])]
                ),
                "Sold out" if item.get("sold_out") is True else price_of(item),
                values_of(item, category),
                " ".join([show(item[key]) for key in item if key not in ("sold_out", "slots")]),
            )
            for item in items
        ]
        self.categories = sorted({name for entry in self._entries for name in entry.categories})
        self.sorts = [name for name, (key, _) in _SORTS.items() if any(key in item for item in items)]

    def found(self, query: str, category: str, sort: str) -> list[Entry]:
        entries = [entry for entry in self._entries if category == "All" or category in entry.categories]
        if query:
            singular = _PLURAL.sub("", query)  # "lattes" finds Latte
            entries = [entry for entry in entries if found(query, entry.text) or found(singular, entry.text)]
        if sort in _SORTS:
            key, sign = _SORTS[sort]
            entries.sort(key=lambda entry: (key not in entry.item, sign * entry.item.get(key, 0)))
        elif query:
            entries.sort(key=lambda entry: not found(query, entry.item["name"]))
        return entries


def values_of(item: Record, attribute: str) -> list[str]:
    value = item.get(attribute)
    return [] if value in (None, "") else [show(one) for one in listed(value)]


def shown(item: Record, key: str) -> str:
    return f"{item[key]:g}" if key == "rating" else show(item[key])


def price_of(item: Record) -> str:
    return dollars(item["price"]) if "price" in item else ""


def _brief(item: Record, key: str, label: Callable[[str], str]) -> str:
    text = shown(item, key)
    if key == "rating":
        return f"rated {text}"
    # A bare number, yes or no would not say what it is about.
    return f"{label(key)}: {text}" if isinstance(item[key], int | float) else text
