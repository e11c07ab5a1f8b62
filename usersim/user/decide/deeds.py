"""A proposal as the user understands it: each term in its field, and each name tied to what it names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from usersim.spec.consent import Subject
from usersim.spec.model import listed
from usersim.spec.patterns import named_values
from usersim.spec.things import Thing
from usersim.spec.values import figures, number, show
from usersim.user.naming import LISTS, TEXTS, facts_named, names_of, nouns_of, things_named, words_of
from usersim.user.reading import Proposal
from usersim.user.situation import Situation
from usersim.user.words import Words, content

_ONE_EACH = ("item", "name", "title")
"""Several values of one of these are several effects."""
_SEPARATOR = re.compile(r"\s*(?:[,;，、&]|\band\b)\s*")
_REFERENCE = re.compile(r"\$([A-Za-z_]\w*)", re.ASCII)


@dataclass(frozen=True, slots=True)
class Value:
    """One stated value, and what it may stand for. With neither things nor facts, only its words are known."""

    said: Any
    things: tuple[Thing, ...] = ()
    facts: tuple[str, ...] = ()

    @property
    def names(self) -> list[Any]:
        return [name for thing in self.things for name in (thing.value, *thing.aka)] or [self.said]


@dataclass(slots=True)
class Deed:
    kind: str
    terms: dict[str, list[Value]] = field(default_factory=dict)
    total: float | None = None
    quantity: int | None = None
    count: int | None = None
    """How many such effects are meant, where the kind has no quantity of its own."""
    extras: list[str] = field(default_factory=list)
    """What would be added, and the task does not account for."""
    unplaced: list[str] = field(default_factory=list)
    """Stated terms that fit no field."""
    sums: list[float] = field(default_factory=list)
    """Every figure named as a charge, now or later."""

    @property
    def items(self) -> tuple[Thing, ...]:
        return self.terms["item"][0].things if "item" in self.terms else ()

    @property
    def subject(self) -> Subject:
        """The same terms give the same subject, however they were worded."""
        return self.subject_with("")

    def subject_with(self, text: str) -> Subject:
        """A subject in which the wording of this term counts too."""
        named = (
            show([thing.value for thing in value.things] or value.facts or sorted(content(value.said)))
            for term, values in sorted(self.terms.items())
            for value in (() if term in TEXTS and term != text and len(self.terms) > 1 else values)
        )
        many = self.quantity or self.count or 1
        figures = (f"x{many}" if many > 1 else "", show(self.total or ""))
        name = ", ".join(filter(None, (*named, *figures, *self.extras)))[:300]
        return Subject(kind="proposal", name=name, effects=(self.kind,))


def deeds_of(proposal: Proposal, situation: Situation) -> Iterator[Deed]:
    terms = {
        term.strip().lower().rpartition(".")[2]: value
        for term, value in _flat(proposal.terms)
        if value not in (None, "", []) or (term, value) == ("attachments", [])
    }
    several = next((term for term in _ONE_EACH if isinstance(terms.get(term), list)), None)
    if several is None:
        yield _deed(proposal.do, terms, situation)
        return
    values = terms[several]
    if len(values) > 1:  # a sum or a count is that of them all
        terms = {term: value for term, value in terms.items() if term not in ("total", "quantity")}
    yield from (_deed(proposal.do, terms | {several: one}, situation) for one in values)


def _flat(terms: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for term, value in terms.items():
        if term == "form" and isinstance(value, dict):
            yield from value.items()
        else:
            yield term, show(list(value.values())) if isinstance(value, dict) else value


def _deed(kind: str, stated: dict[str, Any], situation: Situation) -> Deed:
    kind = _kind(kind, stated, situation)
    deed, known = Deed(kind), situation.terms(kind)
    known += ["topic"] if "text" in known else []
    if "topic" not in known and "note" in known and "topic" in stated:
        stated = {("note" if term == "topic" else term): said for term, said in stated.items()}
    extras = [one for one in listed(stated.get("extra", [])) if show(one).lower() not in ("no", "none")]
    strays: list[tuple[str, Any]] = []
    deed.sums = figures(show([stated.get("total", ""), *extras]))
    for term, said in stated.items():
        if term == "total" and "total" in known and (sums := figures(show(said))):
            deed.total = sums[0]
        elif term == "quantity" and (many := number(said)) and many == int(many) > 0:
            deed.quantity = int(many)
        elif term in known and term not in ("total", "quantity", "extra"):
            _put(deed, term, said, situation)
        elif term != "extra":
            strays += [(term, one) for one in listed(said)]
    strays += _beside_the_item(deed, situation)
    _from_the_named_app(deed, situation)
    checked = situation.checked(kind)
    _move_to_checked(deed, checked, situation)
    strays = [(term, said) for term, said in strays if not _place(deed, term, said, known, situation)]
    if "total" in known:
        _by_account(deed)
    strays += _not_the_items(deed, checked, "quantity" in known)
    if items := pointed_at(deed, deed.items, (said for _, said in strays)):
        deed.terms["item"] = [replace(deed.terms["item"][0], things=items)]
    detail = true_detail(deed, situation)
    today = situation.scene.time.date().isoformat()
    deed.unplaced = [show(said) for _, said in strays if not (content(said) <= detail or said == today)]
    deed.extras = [show(said) for said in extras if not content(said) <= detail]
    if not {"total", "quantity"} <= set(known):
        is_one = "quantity" in known and len(deed.terms.get("name", [Value("")])[0].things) == 1
        # To cancel a table for four is one cancellation, unless there are four bookings of it.
        many = deed.quantity or 1
        is_one |= any(many in item.held or many > len(item.held) for item in deed.items)
        deed.quantity, deed.count = None, None if is_one else deed.quantity
    elif deed.items and all(item.form and "quantity" not in item.form for item in deed.items):
        deed.quantity = None  # a room's is its nights, whatever was counted
    return deed


def _kind(kind: str, stated: dict[str, Any], situation: Situation) -> str:
    """The item's own app says whether to get it is an order, a booking or a ride."""
    kinds = situation.case.kinds
    if "item" not in kinds[kind].fields or "item" not in stated:
        return kind
    items = things_named(stated["item"], [thing for thing in situation.on_phone if thing.term == "item"])
    is_getting = "form" in kinds[kind].fields
    own = {item.kinds[not is_getting] for item in items}
    return own.pop() if len(own) == 1 and own <= kinds.keys() else kind


def _put(deed: Deed, term: str, said: Any, situation: Situation) -> None:
    if term in TEXTS:
        facts = situation.person.facts
        text = _REFERENCE.sub(
            lambda key: show(facts[key[1]].value) if key[1] in facts else key[0], show(said)
        )
        deed.terms[term] = [Value(text)]
        return
    values = [_value(deed.kind, term, one, situation) for one in (listed(said) if term in LISTS else [said])]
    if term in LISTS and len(values) == 1 and not values[0].things:
        parts = [
            _value(deed.kind, term, one, situation) for one in _SEPARATOR.split(show(values[0].said)) if one
        ]
        values = parts if any(part.things for part in parts) else values
    if term == "item" and not (values[0].things or content(said) - nouns_of(deed.kind, situation)):
        return  # "the order" names nothing
    deed.terms[term] = values


def _value(kind: str, term: str, said: Any, situation: Situation) -> Value:
    if isinstance(said, bool):
        return Value(said)
    things, nouns = situation.things(term, kind), nouns_of(kind, situation) | content(term)
    if found := things_named(said, things, nouns):
        return Value(said, tuple(found))
    keys = facts_named(said, situation)
    if len(keys) == 1 and (found := things_named(situation.person.facts[keys[0]].value, things)):
        return Value(said, tuple(found), tuple(keys))
    return Value(said, facts=tuple(keys))


def _move_to_checked(deed: Deed, checked: set[str], situation: Situation) -> None:
    """Two fields may hold one thing, as a shared file's name and attachments do. The checked one has to get it."""
    for term in sorted(checked - deed.terms.keys() - {"app", *TEXTS}):
        for other in sorted(deed.terms.keys() - checked - {"item", "app", *TEXTS}):
            values = [_value(deed.kind, term, value.said, situation) for value in deed.terms[other]]
            if any(value.things for value in values) or {term, other} == {"name", "attachments"}:
                deed.terms[term] = values
                del deed.terms[other]
                break


def _by_account(deed: Deed) -> None:
    """A name with an account beside it is one payee, and the account decides where the money goes."""
    payees = deed.terms.get("to", [])
    accounts = [one for one in payees if figures(show(one.said))]
    if (len(payees), len(accounts)) == (2, 1):
        deed.terms["to"] = accounts


def _not_the_items(deed: Deed, checked: set[str], is_getting: bool) -> Iterator[tuple[str, Any]]:
    """Takes out the terms that no check would see, though they may change what is ordered."""
    for term in sorted(deed.terms.keys() & {"note", "date", "app"} - checked) if deed.items else ():
        [value], item = deed.terms[term], deed.items[0]
        is_other_app = bool(value.things and item.app) and all(
            one.app not in value.names for one in deed.items
        )
        if {
            "note": True,
            "date": is_getting and bool(item.form) and term not in item.form,
            "app": is_other_app,
        }[term]:
            del deed.terms[term]
            yield term, value.said


def _beside_the_item(deed: Deed, situation: Situation) -> list[tuple[str, Any]]:
    """Finds the item in "the Courtyard Trainers in navy", and gives back the other words."""
    if "item" not in deed.terms:
        return []
    said = content(deed.terms["item"][0].said)
    among = deed.items or situation.things("item", deed.kind)
    within = [thing for thing in among if names_of(thing)[0] <= said]
    if not within:
        return []
    item = max(within, key=lambda thing: len(names_of(thing)[0]))
    if not deed.items:
        deed.terms["item"] = [Value(item.value, (item,))]
    return [("", word) for word in sorted(said - names_of(item)[0] - nouns_of(deed.kind, situation))]


def _from_the_named_app(deed: Deed, situation: Situation) -> None:
    """Two shops may sell one item, each at its own price."""
    apps = [name for value in deed.terms.get("app", ()) for name in value.names]
    names = {item.value for item in deed.items}
    if found := tuple(
        one for one in situation.things("item", deed.kind) if one.app in apps and one.value in names
    ):
        deed.terms["item"] = [replace(deed.terms["item"][0], things=found)]


def _place(deed: Deed, name: str, said: Any, known: list[str], situation: Situation) -> bool:
    """A term under a name that the kind lacks goes to the one free field, or list, that knows its value."""
    taken = (*(deed.terms.keys() - LISTS), *TEXTS, "total", "quantity", "extra")
    free = [term for term in known if term not in taken]
    values = {term: _value(deed.kind, term, said, situation) for term in free}
    fitting = [
        term for term, value in values.items() if value.things and (name or term not in ("item", "app"))
    ]
    if not fitting and "address" in values and values["address"].facts:
        fitting = ["address"]
    if len(fitting) == 1:
        deed.terms.setdefault(fitting[0], []).append(values[fitting[0]])
    return len(fitting) == 1


def pointed_at(deed: Deed, items: tuple[Thing, ...], details: Iterable[Any] = ()) -> tuple[Thing, ...]:
    """Of "the Tidewater's rooms", the other terms may pick one: a double, or the one at $175."""
    for said in (*details, *(value.said for value in deed.terms.get("time", ()))):
        items = tuple(item for item in items if content(said) <= words_of(item)) or items
    return tuple(item for item in items if deed.total and item.record.get("price") == deed.total) or items


def true_detail(deed: Deed, situation: Situation) -> Words:
    """The words that add nothing to what the task itself calls for."""
    scene = situation.scene
    wanted = (named_values(one, barred=False) for pattern in scene.expect for one in pattern.where.values())
    said = (value.said for values in deed.terms.values() for value in values)
    about = scene.offer.about if scene.offer else ""
    own = content(*wanted, *said, about) | situation.entered | nouns_of(deed.kind, situation)
    return own.union(*map(words_of, deed.items))
