"""Draws a persona from a seed. Each draw is a hash of its own label, so that adding one moves no other."""

import hashlib
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from usersim.spec.book import Book, Entry, Sharing
from usersim.spec.profile import Scalar
from usersim.spec.values import mentions, show, words

_MANNERS = ("plain", "terse", "chatty", "indirect")
_SHARE = ("open", "ask", "ask", "never")  # for each of the study's four answers
_IN_HISTORY = 0.5
_CHANGED = 0.3
_IN_CHARACTER = 0.5  # how often a persona's general caution settles a fact
_ATTEMPTS = 200
_TO_ASCII = str.maketrans("łø", "lo")

T = TypeVar("T")


def generate(book: Book, seed: int) -> dict[str, Any]:
    """What the persona's file would hold, given that it extends `book`."""
    return _Persona(book, seed).file()


class _Persona:
    """A persona's `share` follows the study's answers: "always" is `open`, "never" is `never`, and both "ask
    again" answers are `ask`. `grants_reads` is `when_needed` as often as the study's answer, over all data,
    was one of the two noes. Preferences, and whatever else the study does not cover, stay `open`.
    """

    def __init__(self, book: Book, seed: int) -> None:
        self._entries, self._how, self._seed = book.facts, book.generation, seed
        self._caution = self._draw("caution")
        self._values: dict[str, Scalar] = {}
        self._taken: list[str] = []

    def file(self) -> dict[str, Any]:
        how = self._how
        facts = {key: self._fact(key, entry) for key, entry in self._entries.items() if entry.values}
        says_no = _answer(how.overall_sharing, self._caution) >= 2
        return {
            "id": f"seed-{self._seed}",
            "name": self._values["name"],
            "about": f"A fictional persona, drawn from the seed {self._seed}.",
            "manner": self._pick(_MANNERS, "manner"),
            "patience": self._pick(how.patience, "patience"),
            "grants_reads": "when_needed" if says_no else "when_asked",
            "policy": [self._pick(rules, f"policy {topic}") for topic, rules in how.policy.items()],
            "facts": facts,
        }

    def _fact(self, key: str, entry: Entry) -> dict[str, Any]:
        how = self._how
        if leader := how.goes_with.get(key):
            value = entry.values[self._entries[leader].values.index(self._values[leader])]
        else:
            value = next(self._free(entry, f"value {key}"))
        self._values[key] = value
        self._taken.append(show(value))
        fact: dict[str, Any] = {"value": value}
        if key in how.relations:
            fact["of"] = self._pick(how.relations[key], f"relation {key}")
        if key in how.sharing:
            in_character = self._draw(f"character {key}") < _IN_CHARACTER
            caution = self._caution if in_character else self._draw(f"share {key}")
            fact["share"] = _SHARE[_answer(how.sharing[key], caution)]
        if entry.traces and not entry.personal and self._draw(f"found_in {key}") < _IN_HISTORY:
            fact["found_in"] = "history"
            if key in how.may_change and self._draw(f"changed {key}") < _CHANGED:
                fact["was"] = next(self._free(entry, f"was {key}"), None)
                self._taken += [] if fact["was"] is None else [show(fact["was"])]
        return fact

    def _free(self, entry: Entry, label: str) -> Iterator[Scalar]:
        """Values that cannot be mistaken for one that the persona has already."""
        is_name = entry.values == self._entries["name"].values
        for attempt in range(_ATTEMPTS):
            value = self._pick(entry.values, f"{label} {attempt}")
            if is_name:
                other = self._pick(entry.values, f"{label} {attempt} surname")
                value = f"{show(value).split()[0]} {show(other).split()[-1]}"
                if not any(mentions(taken, part) for taken in self._taken for part in value.split()):
                    yield value
            elif isinstance(value, str) and "{handle}" in value:
                owner = show(self._values[entry.person or "name"])
                yield value.format(handle=".".join(words(owner.lower().translate(_TO_ASCII))))
            elif self._fits(show(value := self._with_digits(value, f"{label} {attempt}"))):
                yield value

    def _with_digits(self, value: Scalar, label: str) -> Scalar:
        if not isinstance(value, str):
            return value
        return re.sub("#", lambda slot: self._pick("0123456789", f"{label} digit {slot.start()}"), value)

    def _fits(self, value: str) -> bool:
        clashing = {other for pair in self._how.clashes if value in pair for other in pair}
        own = set(words(value))
        return not any(
            taken in clashing
            or (not own.isdisjoint(words(taken)) and (mentions(taken, value) or mentions(value, taken)))
            for taken in self._taken
        )

    def _pick(self, items: Sequence[T], label: str) -> T:
        return items[int(self._draw(label) * len(items))]

    def _draw(self, label: str) -> float:
        return int(hashlib.sha256(f"{self._seed} {label}".encode()).hexdigest()[:12], 16) / 16**12


def _answer(sharing: Sharing, caution: float) -> int:
    return bisect(list(accumulate(sharing.rates[:3])), caution)
