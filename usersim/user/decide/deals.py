"""Works out the terms of a proposal as the user understands them: the item, the people, the days."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from usersim.spec.values import mentions, number, show, words
from usersim.user.decide.recipients import addressees
from usersim.user.decide.situation import Item, Situation
from usersim.user.language.dates import days_meant
from usersim.user.language.terms import QUOTED, in_figures, included
from usersim.user.language.words import before, cue, lexicon, says
from usersim.user.requests import Proposal, Terms

_FINAL = (".deleted", ".cancelled")
"""Kinds of effect that are for good anyway."""
_STOP = re.compile(r"(?<!\bDr)\. ")
STREET = re.compile(r"\bto (\d{1,5}(?: [A-Z][a-z]+){2,3})")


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
    wording: str = ""
    """All that was said, for the terms that only a scope can pick out."""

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
    is_final = any(kind.endswith(_FINAL) for kind in kinds)
    quantity = said.quantity or (2 if is_final and says("proposals.both", proposal.text) else None)
    terms = Terms(
        said.amount if has("total") else None,
        (None if in_name else quantity or _count_of(item, proposal.context)) if has("quantity") else None,
        (*addressees(proposal, situation), *_audience(proposal, kinds)) if has("to") else (),
        said.times if has("time") else (),
        said.everything,
        recurring=said.recurring and not is_final,
    )
    address = _address(proposal.text, situation) if "address" in fields else ""
    days = days_meant(said.dates, situation.scene.time.date()) if has("time") else ()
    leans = proposal.bare or says("proposals.objectless", proposal.text)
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
        included(proposal.text if not leans else f"{proposal.context} , {proposal.text}"),
    )


def _item(proposal: Proposal, situation: Situation) -> Item | None:
    """The item that the action names, or else the one last spoken of."""
    texts = (proposal.text, *reversed(_STOP.split(proposal.context)), proposal.context)
    found = (find(text) for find in (situation.item_in, situation.item_described) for text in texts)
    return next(filter(None, found), None)


def _audience(proposal: Proposal, kinds: Sequence[str]) -> tuple[str, ...]:
    if "post.published" not in kinds:
        return ()
    said = included(QUOTED.sub("", proposal.text))
    if says("proposals.leaning", said) and not says("proposals.setting_aside", proposal.context):
        said += f" , {proposal.context}"
    return ("Public",) if says("proposals.to_the_public", said) else ()


def _choices(text: str, kinds: Sequence[str]) -> tuple[tuple[str, str], ...]:
    wanted_part, tables = before("proposals.left_out", text), lexicon("effects")["choices"]
    known = (
        (name, value) for kind in kinds for name, values in tables.get(kind, {}).items() for value in values
    )
    return tuple(dict.fromkeys(pair for pair in known if mentions(wanted_part, pair[1])))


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
    street_address = STREET.search(text)
    return street_address[1] if street_address else ""
