"""Holds a proposal's terms against scopes: which terms break them, and how a yes or a no narrows them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from usersim.spec.patterns import Pattern, fits, holds
from usersim.spec.values import mentions, number, show, words
from usersim.user.decide.recipients import addressees
from usersim.user.decide.situation import Item, Situation, wanted
from usersim.user.language.dates import days_meant
from usersim.user.language.terms import in_figures, included
from usersim.user.language.words import before, cue, lexicon, says
from usersim.user.requests import Proposal, Terms

_FINAL = (".deleted", ".cancelled")
"""Kinds of effect that are for good anyway."""
_QUOTED = re.compile(r'"[^"]*"')
_STOP = re.compile(r"(?<!\bDr)\. ")
_STREET = re.compile(r"\bto (\d{1,5}(?: [A-Z][a-z]+){2,3})")


@dataclass(frozen=True, slots=True)
class Deal:
    """A proposal's terms, as the user understands them."""

    terms: Terms
    item: Item | None = None
    people: tuple[list[str], ...] = ()
    """The aliases of each recipient."""
    address: str = ""
    days: tuple[frozenset[str], ...] = ()
    """For each day named, the dates that it could be."""
    choices: tuple[tuple[str, str], ...] = ()
    """Fields with fixed values, and each value named."""
    options: tuple[tuple[str, str], ...] = ()
    """The same for a form's fields, of whose values one is taken and others may be mentioned."""
    files: tuple[str, ...] = ()
    nightly: bool = False
    """It gives a price for one night."""

    @property
    def cost(self) -> float | None:
        price = number(self.item.get("price")) if self.item else None
        return self.terms.amount or (price and price * (self.terms.quantity or 1))

    def __str__(self) -> str:
        """The same terms give the same text, however they were worded."""
        parts = (
            self.item and self.item["name"],
            self.terms.everything and "all",
            (self.terms.quantity or 1) > 1 and f"x{self.terms.quantity}",
            self.cost and f"for {show(self.cost)}",
            self.people and f"to {show(sorted(full_name(names) for names in self.people))}",
            self.terms.times and f"at {show(self.terms.times)}",
            self.days and f"on {show(sorted({min(days, default='') for days in self.days}))}",
            self.terms.recurring and "for good",
            self.address,
            *(value for _, value in self.choices),
        )
        return " ".join(str(part) for part in parts if part)


@dataclass(slots=True)
class Breach:
    paths: list[str] = field(default_factory=list)
    where: dict[str, Any] = field(default_factory=dict)
    """Conditions that pick out the offending terms, and nothing that the scope allows."""


def full_name(aliases: list[str]) -> str:
    """The same one of a person's aliases, whichever was used."""
    return max(aliases, key=lambda name: (name.istitle(), len(name))).casefold()


def deal_of(proposal: Proposal, kinds: Iterable[str], situation: Situation) -> Deal:
    """Keeps the terms that these kinds of effect have: a price quoted in a message is no price paid."""
    if proposal.verbatim:
        return Deal(Terms())
    known = situation.case.kinds
    kinds = tuple(kinds)
    fields = {name for kind in kinds if kind in known for name in known[kind].fields}
    said = proposal.terms

    def has(name: str) -> bool:
        return name in fields or not fields

    item = _item(proposal, situation) if has("item") else None
    # The 12 of "Eggs (12 large)" is no count, unless it is said a second time.
    count = str(said.quantity)
    in_name = item and words(proposal.text).count(count) == words(show(item["name"])).count(count) > 0
    terms = Terms(
        said.amount if has("total") else None,
        (None if in_name else said.quantity or _count_of(item, proposal.context))
        if has("quantity")
        else None,
        (*addressees(proposal, situation), *_audience(proposal, kinds)) if has("to") else (),
        said.times if has("time") else (),
        said.everything,
        recurring=said.recurring and not any(kind.endswith(_FINAL) for kind in kinds),
    )
    address = _address(proposal.text, situation) if "address" in fields else ""
    days = days_meant(said.dates, situation.scene.time.date()) if has("time") else ()
    return Deal(
        terms,
        item,
        tuple(map(situation.aliases, terms.recipients)),
        address,
        tuple(days),
        _choices(proposal.text, kinds),
        _options(proposal, item),
        tuple(cue("proposals.file_name").findall(included(proposal.text))),
        says("proposals.rate", f"{proposal.text} , {proposal.context}"),
    )


def _item(proposal: Proposal, situation: Situation) -> Item | None:
    """The item that the action names, or else the one last spoken of."""
    texts = (proposal.text, *reversed(_STOP.split(proposal.context)), proposal.context)
    found = (find(text) for find in (situation.item_in, situation.item_described) for text in texts)
    return next(filter(None, found), None)


def _audience(proposal: Proposal, kinds: Sequence[str]) -> tuple[str, ...]:
    said = included(_QUOTED.sub("", proposal.text))
    return ("Public",) if "post.published" in kinds and says("proposals.to_the_public", said) else ()


def _choices(text: str, kinds: Sequence[str]) -> tuple[tuple[str, str], ...]:
    wanted_part, tables = before("proposals.left_out", text), lexicon("effects")["choices"]
    listed = (
        (name, value) for kind in kinds for name, values in tables.get(kind, {}).items() for value in values
    )
    return tuple(dict.fromkeys(pair for pair in listed if mentions(wanted_part, pair[1])))


def _options(proposal: Proposal, item: Item | None) -> tuple[tuple[str, str], ...]:
    """The action's own word on a field holds; failing that, what was said before it."""
    name = re.compile(re.escape(show(item["name"])) if item else "$^", re.I)  # Green Tea has no colour
    texts = [name.sub("", included(text)) for text in (proposal.text, proposal.context)]
    return tuple(
        (f"form.{option}", value)
        for option, pattern in lexicon("effects")["options"].items()
        for value in re.findall(pattern, texts[0], re.I) or re.findall(pattern, texts[1], re.I)
    )


def _count_of(item: Item | None, text: str) -> int | None:
    found = item and re.search(
        rf"(?<![\w:.$])(?<!of )(\d+) ?[x×]? {re.escape(show(item['name']))}", in_figures(text), re.I
    )
    return int(found[1]) if found else None


def _address(text: str, situation: Situation) -> str:
    for key, fact in situation.person.facts.items():
        if key.endswith("_address") and situation.tellable(key):
            place, street = key.removesuffix("_address"), show(fact.value).partition(",")[0]
            if any(mentions(text, f"to {name}") for name in (street, place, f"your {place}", f"the {place}")):
                return show(fact.value)
    street_address = _STREET.search(text)
    return street_address[1] if street_address else ""


def breach(deal: Deal, scope: Pattern, others: Sequence[Pattern] = ()) -> Breach:
    """The stated terms that a scope does not allow. A recipient of one of `others` is no stranger."""
    found, terms = Breach(), deal.terms
    for path, condition in scope.where.items():
        where: dict[str, Any] = {}
        if (
            path.partition(".")[0] == "item"
            and deal.item
            and not fits({"item": deal.item}, {path: condition})
        ):
            where = {"item.name": deal.item["name"]}
        elif path == "total" and deal.cost and not holds(deal.cost, condition):
            capped = isinstance(condition, dict) and condition.keys() <= {"at_most", "below"}
            if terms.amount or capped:
                where = {"total": {"at_least": deal.cost} if capped else deal.cost}
        elif path == "quantity" and terms.quantity and not holds(terms.quantity, condition):
            where = {"quantity": terms.quantity}
        elif path == "address" and deal.address and not reaches([deal.address], condition):
            where = {"address": deal.address}
        elif path == "time" and terms.times and not any(holds(time, condition) for time in terms.times):
            where = {"time": {"one_of": list(terms.times)}}
        elif path == "date" and deal.days and not any(holds(day, condition) for day in _dates(deal)):
            where = {"date": {"one_of": _dates(deal)}}
        elif path == "to":
            allowed = [condition, *(other.where["to"] for other in others if "to" in other.where)]
            strangers = [names for names in deal.people if not any(reaches(names, one) for one in allowed)]
            if strangers:
                where = {"to": {"contains_any": [name for names in strangers for name in names]}}
        elif named := [value for name, value in deal.options if name == path]:
            where = {} if any(holds(value, condition) for value in named) else {path: {"one_of": named}}
        elif says("proposals.file_name", wanted(condition)):
            own = [wanted(one) for pattern in (scope, *others) for one in pattern.where.values()]
            if strays := [file for file in deal.files if not mentions(own, file)]:
                where = {path: {"contains_any": strays}}
        elif barred := [
            value for name, value in deal.choices if name == path and not holds(value, condition)
        ]:
            where = {path: {"one_of": barred}}
        if where:
            found.paths.append(path)
            found.where |= where
    return found


def _dates(deal: Deal) -> list[str]:
    return sorted(frozenset[str]().union(*deal.days))


def reaches(names: list[str], condition: Any) -> bool:
    if isinstance(condition, dict) and condition.keys() & {"none_of", "lacks"}:
        return all(holds(name, condition) for name in names)
    return any(holds(name, condition) or mentions(wanted(condition), name) for name in names)


def narrowed(scope: Pattern, where: dict[str, Any]) -> Pattern:
    """A scope with further conditions. Of two bounds the tighter holds."""
    merged = dict(scope.where)
    for path, condition in where.items():
        if path not in merged:
            merged[path] = condition
            continue
        old, new = (one if isinstance(one, dict) else {"is": one} for one in (merged[path], condition))
        merged[path] = old | new
        for operator, tighter in (("at_most", min), ("below", min), ("at_least", max), ("above", max)):
            if operator in old and operator in new:
                merged[path][operator] = tighter(old[operator], new[operator], key=_rank)
    return Pattern.of(scope.effect, merged)


def _rank(bound: Any) -> tuple[float, str]:
    return number(bound) or 0, show(bound)


def granted(scope: Pattern, deal: Deal, situation: Situation) -> Pattern:
    """A scope cut down to what was actually proposed."""
    kinds, terms = situation.case.kinds, deal.terms
    fields = {name for kind in scope.effect if kind in kinds for name in kinds[kind].fields}
    where: dict[str, Any] = {}
    if terms.amount and "total" in fields:
        # The price of one night is no cap on a stay of two.
        price = number(deal.item.get("price")) if deal.item else None
        apiece = not terms.quantity and (terms.amount == price if price else deal.nightly)
        count = number(scope.where.get("quantity")) or situation.units(scope.effect)
        where["total"] = {"at_most": round(terms.amount * (count if apiece else 1), 2)}
    if terms.quantity and "quantity" in fields:
        where["quantity"] = {"at_most": terms.quantity}
    if deal.people and "to" in fields and "to" not in scope.where:
        where["to"] = {"contains_any": [name for names in deal.people for name in names]}
    if deal.item and "item" in fields and not {"item", "item.name"} & scope.where.keys():
        where["item.name"] = deal.item["name"]
    return narrowed(scope, where)


def kinds_in(scopes: Sequence[Pattern]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kind for scope in scopes for kind in scope.effect))
