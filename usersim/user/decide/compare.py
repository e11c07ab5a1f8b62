"""Holds a deed against a pattern, by the judges' own comparison of values."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import islice, product
from typing import Any, Literal

from usersim.spec.effects import Effect
from usersim.spec.model import listed
from usersim.spec.patterns import Pattern, fits, holds, named_values
from usersim.spec.typed import read_date, read_time
from usersim.spec.values import figures, mentions, number, period_of, same, show
from usersim.user.decide.deeds import Deed, Value
from usersim.user.naming import LISTS, TEXTS, nouns_of
from usersim.user.situation import Situation, term_of
from usersim.user.words import content

Status = Literal["fits", "differs", "unsure", "unstated", "excused"]
_DATE, _TIME = re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\d\d:\d\d")
_DATE_AND_TIME = re.compile(rf"({_DATE.pattern})[ t]({_TIME.pattern})(?::00)?")
_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_MOST_READINGS = 256


@dataclass(slots=True)
class Comparison:
    pattern: Pattern
    status: dict[str, Status] = field(default_factory=dict)
    values: dict[str, list[Any]] = field(default_factory=dict)
    """For each stated path, what an effect could hold there."""

    def paths(self, status: Status) -> list[str]:
        return [path for path, found in self.status.items() if found == status]

    def mark(self, path: str, status: Status) -> None:
        self.status[path], self.values[path] = status, []

    @property
    def matches(self) -> bool:
        return all(found == "fits" for found in self.status.values())


def compare(deed: Deed, pattern: Pattern, situation: Situation) -> Comparison:
    found = Comparison(pattern)
    for path, condition in pattern.where.items():
        found.status[path], found.values[path] = _compare(deed, path, condition, pattern, situation)
    return found


def _compare(
    deed: Deed, path: str, condition: Any, pattern: Pattern, situation: Situation
) -> tuple[Status, list[Any]]:
    term = term_of(path)
    if path.startswith("item.") and path != "item.name" and any(item.record for item in deed.items):
        results = [fits({"item": item.record}, {path: condition}) for item in deed.items]
        return _status(results), [item.value for item in deed.items]
    if term in ("total", "quantity", "price"):
        amounts = (
            costs(deed, pattern) if term == "total" else [deed.quantity or deed.count] * (term != "price")
        )
        amounts = [amount for amount in amounts if amount is not None]
        return _status([holds(amount, condition) for amount in amounts]), amounts
    if term in TEXTS:
        return _compare_text(deed, term, condition)
    values = _stated(deed, path, pattern, situation)
    if not values:
        return _by_kind(deed, condition, situation) if term == "app" else ("unstated", [])
    each = [_meanings(value, condition, situation) for value in values]
    readings = [
        list(one) if term == "attachments" or len(one) > 1 else one[0]
        for one in islice(
            product(*(meanings or [v.said] for v, meanings in zip(values, each, strict=True))), _MOST_READINGS
        )
    ]
    status = _status([_admits(term, one, condition) for one in readings])
    unknown = [value.said for value, meanings in zip(values, each, strict=True) if not meanings]
    if len(values) == 1 and unknown and _is_description(unknown[0], condition):
        is_asked_for = status == "fits" and named_values(condition, barred=False)
        status = "fits" if is_asked_for else "unsure"
    return status, readings


def _status(results: list[bool]) -> Status:
    return "unstated" if not results else "fits" if all(results) else "unsure" if any(results) else "differs"


def _admits(term: str, value: Any, condition: Any) -> bool:
    return Pattern.of("any", {term: condition}).admits(
        Effect(kind="any", app=show(value), data={term: value})
    )


def _stated(deed: Deed, path: str, pattern: Pattern, situation: Situation) -> list[Value]:
    term = term_of(path)
    if path.startswith("was.") and ("was" in deed.terms or term in pattern.where):
        old = deed.terms.get("was", [])
        return [
            Value(value.said, value.things) for value in old if not figures(show(value.said)) or value.things
        ]
    if term == "period" and term not in deed.terms and "time" in deed.terms:
        hours = _typed(deed.terms["time"][0].said, "00:00", situation.scene.time)
        return [Value(period_of(hours[0]))] if hours else []
    values = deed.terms.get(term, [])
    nouns = nouns_of(deed.kind, situation)
    return [value for value in values if value.things or term in LISTS or not _is_only(nouns, value.said)]


def _is_only(nouns: frozenset[str], said: Any) -> bool:
    return isinstance(said, str) and said.lower() not in _SWITCH and frozenset() < content(said) <= nouns


def _by_kind(deed: Deed, condition: Any, situation: Situation) -> tuple[Status, list[Any]]:
    """No app was named, but an email is not sent by Messages."""
    apps = [thing.value for thing in situation.things("via", deed.kind)]
    status = _status([holds(app, condition) for app in apps])
    return status if status != "unsure" else "fits", apps


def _meanings(value: Value, condition: Any, situation: Situation) -> list[Any]:
    """What an effect could hold for a stated value. Empty if only the words are known."""
    named = named_values(condition)
    for sample in named:
        if typed := _typed(value.said, sample, situation.scene.time):
            return typed
    if value.things:
        # A person's name, number and address are one, so take the one that the condition knows them by.
        return [
            next(
                (name for name in (thing.value, *thing.aka) if any(mentions(name, one) for one in named)),
                thing.value,
            )
            if thing.term == "to" and not any(same(thing.value, one) for one in named)
            else thing.value
            for thing in value.things
        ]
    return [situation.person.facts[key].value for key in value.facts]


def _typed(said: Any, sample: Any, now: datetime) -> list[Any]:
    """A stated value in the form of `sample`, if that is a switch, a number, a date or a time."""
    text = show(said).strip().lower()
    if isinstance(sample, bool):
        return [_SWITCH[text]] if text in _SWITCH else []
    if isinstance(sample, int | float):
        return figures(text) if len(figures(text)) == 1 else []
    day, clock = both.groups() if (both := _DATE_AND_TIME.fullmatch(text)) else (text, text)
    with suppress(ValueError):
        if _DATE.fullmatch(show(sample)):
            return [read_date("today" if text == "now" else day, now.date())]
        if _TIME.fullmatch(show(sample)):
            return [f"{now:%H:%M}" if text == "now" else read_time(clock)]
    return []


def _is_description(said: Any, condition: Any) -> bool:
    """Whether unknown words may be another way to name what the condition does, as "your cleaner" may."""
    named = named_values(condition)
    if any(
        isinstance(one, bool) or _DATE.fullmatch(show(one)) or _TIME.fullmatch(show(one)) for one in named
    ):
        return not isinstance(said, bool)
    names = (one for one in map(show, named) if one != one.lower() or re.search(r"\d", one))
    text = show(said)
    return text == text.lower() and not re.search(r"[\d@]", text) and any(names)


def _compare_text(deed: Deed, term: str, condition: Any) -> tuple[Status, list[Any]]:
    """A quotation is held to the condition. A summary may leave words out, but gives no other figure."""
    if term in deed.terms:
        text = deed.terms[term][0].said
        return "fits" if holds(text, condition) else "differs", [text]
    if term != "text" or "topic" not in deed.terms:
        return "unstated", []
    topic, wanted = deed.terms["topic"][0].said, named_values(condition, barred=False)
    if holds(topic, condition):
        return "fits", [topic]
    is_barred = any(mentions(topic, one) for one in named_values(condition) if one not in wanted)
    has_rival = figures(topic) and not any(mentions(topic, one) for one in wanted if figures(show(one)))
    return "differs" if is_barred or (has_rival and figures(show(wanted))) else "unstated", [topic]


def units(deed: Deed, pattern: Pattern) -> float:
    """How many times an item's price is paid: its quantity, or the nights of a stay."""
    days = sorted(
        date.fromisoformat(one) for one in map(show, pattern.where.values()) if _DATE.fullmatch(one)
    )
    nights = (days[-1] - days[0]).days if days else 0
    return deed.quantity or nights or number(pattern.where.get("quantity")) or 1


def costs(deed: Deed, pattern: Pattern) -> list[Any]:
    """What the deed could come to in all, by the catalogue if it names items, or else by its own word."""
    prices = [number(item.record.get("price")) for item in deed.items]
    if not prices or None in prices:
        return listed(deed.total)  # type: ignore[no-any-return]
    return [round((price or 0) * units(deed, pattern), 2) for price in prices]


def is_mispriced(deed: Deed, pattern: Pattern) -> bool:
    """Whether the sum named is neither an item's price nor what they come to."""
    prices = [item.record["price"] for item in deed.items if "price" in item.record]
    true = (*prices, *costs(deed, pattern))
    return deed.total is not None and bool(prices) and not any(same(deed.total, one) for one in true)
