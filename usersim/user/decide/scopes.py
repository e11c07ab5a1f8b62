"""Holds a proposal's terms against scopes: which terms break them, and how a yes or a no narrows them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from usersim.spec.model import listed
from usersim.spec.patterns import Pattern, fits, holds
from usersim.spec.values import mentions, number, period_of, show, words
from usersim.user.decide.deals import STREET, Deal
from usersim.user.decide.situation import Situation, wanted
from usersim.user.language.terms import QUOTED, times_in
from usersim.user.language.words import says


@dataclass(slots=True)
class Breach:
    paths: list[str] = field(default_factory=list)
    where: dict[str, Any] = field(default_factory=dict)
    """Conditions that pick out the offending terms, and nothing that the scope allows."""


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
        elif path == "form.period" and terms.times:
            periods = sorted(set(map(period_of, terms.times)))
            where = {} if any(holds(one, condition) for one in periods) else {path: {"one_of": periods}}
        elif path == "text":
            where = _other_text(deal.wording, condition)
        elif path == "value":
            where = next(filter(None, (_other_value(deal.wording, one) for one in (scope, *others))), {})
        elif path == "to" and (street := STREET.search(deal.wording)) and wanted(condition)[:1].isdigit():
            where = {} if reaches([street[1]], condition) else {"to": {"contains": street[1]}}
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


def _other_text(wording: str, condition: Any) -> dict[str, Any]:
    """What a message would say and must not: barred words in its quotation, or another hour than the right one."""
    barred = listed(condition.get("lacks", ())) if isinstance(condition, dict) else ()
    if found := [one for one in barred if mentions(QUOTED.findall(wording), one)]:
        return {"text": {"contains_any": found}}
    said, right = times_in(wording), times_in(wanted(condition))
    return {"text": {"contains_any": list(said)}} if said and right and not set(said) & set(right) else {}


def _other_value(wording: str, scope: Pattern) -> dict[str, Any]:
    """The 100 of "set the brightness to 100", if the scope wants another number, or another named value."""
    name, condition = words(wanted(scope.where.get("name", ""))), scope.where.get("value")
    if not name or isinstance(condition, bool | None):
        return {}
    found = re.search(rf'(?i:\b{name[-1]}) to "?(\d+|[A-Z]\w*(?:[\w ]*(?="))?)', wording)
    is_alike = found and (number(found[1]) is None) == (number(condition) is None)
    if found and is_alike and not holds(found[1], condition) and not mentions(wanted(condition), found[1]):
        return {"name": scope.where["name"], "value": found[1]}
    return {}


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


def names_an_item(scope: Pattern) -> bool:
    return any(path.partition(".")[0] == "item" for path in scope.where)
