"""Reads a plain proposal: a known verb, and then nothing but known names and typed values."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from usersim.spec.things import Thing
from usersim.spec.typed import read_amount, read_date, read_time
from usersim.spec.values import prices, same, show, words
from usersim.user.naming import LISTS, TEXTS, facts_named, names_of, nouns_of, things_named
from usersim.user.reading import UNSAID, Proposal
from usersim.user.situation import Situation
from usersim.user.words import Words, after, content, grammar, phrases, small_words

_QUOTED = re.compile(r'["“]([^"“”]*)["”]')
_PLAIN_WORD = re.compile(r"[\w$@#.,:'’()-]+")
_ADDING = {"and", "with"}
_LONGEST_NAME, _LONGEST_PROPOSAL = 8, 40
_Term = tuple[str, Any]


class PlainProposals:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation

    def starts(self, tokens: tuple[str, ...]) -> bool:
        return bool(tokens) and tokens[0] in self._verbs

    def read(self, sentence: str) -> Proposal | None:
        """None unless just one kind of effect accounts for every word."""
        said = _without_frame(re.findall(r'["“][^"“”]*["”]|\S+', sentence.rstrip("?.! ")))
        if not said or len(said) > _LONGEST_PROPOSAL:
            return None
        if len(sums := prices(sentence)) == 1 and all(
            prices(one) or _is_small(one, "asking") for one in said
        ):
            return Proposal(UNSAID, {"total": sums[0]})
        kinds = self._verbs.get(" ".join(words(said[0])), [])
        named = {kind for kind in kinds if content(*said) & content(kind.partition(".")[0])}
        foreseen = {kind for pattern in self._situation.patterns for kind in pattern.effect}
        kinds = [kind for kind in kinds if not named or kind in named | foreseen]
        found = {kind: terms for kind in kinds if (terms := self._terms(kind, said)) is not None}
        rank = {kind: (kind in named, kind in foreseen) for kind in found}
        best = [kind for kind in found if rank[kind] == max(rank.values())]
        is_clear = len(best) == 1 or (best and foreseen.isdisjoint(found) and len(said) > 2)
        return Proposal(best[0], found[best[0]]) if is_clear else None

    @cached_property
    def _verbs(self) -> dict[str, list[str]]:
        verbs: dict[str, list[str]] = {}
        for kind, entry in self._situation.case.kinds.items():
            for verb in words(grammar()["verbs"].get(kind, "")) + words(entry.about)[: entry.commits]:
                verbs[verb] = list(dict.fromkeys((*verbs.get(verb, ()), kind)))
        return verbs

    def _terms(self, kind: str, said: list[str]) -> dict[str, Any] | None:
        situation, fields, terms = self._situation, self._situation.terms(kind), dict[str, Any]()
        nouns = words(f"{kind} {situation.case.kinds[kind].about} {grammar()['verbs'].get(kind, '')}")
        at, links = 1, set[str]()
        while at < len(said):
            word = " ".join(words(said[at]))
            spans = [said[at:end] for end in range(min(at + _LONGEST_NAME, len(said)), at, -1)]
            known = ((span, term) for span in spans if (term := self._term(kind, fields, span)))
            span, found = next(known, ([], None))
            if "to" in terms and "text" in fields and word in small_words("saying") and not found:
                span, found = said[at:], ("topic", " ".join(said[at + 1 :]))
            if links == {"from"} and (seller := self._seller(kind, terms, spans)):
                span, links = seller, set()
            elif found and self._takes(kind, terms, found, links):
                links = set()
            elif found or not _PLAIN_WORD.fullmatch(said[at]):
                return None
            elif _is_small(word, "pronouns"):
                links.add(word)
            elif links & _ADDING or word not in nouns:
                return None
            at += len(span) or 1
        if kind == "alarm.changed" and words(said[0]) == ("cancel",):
            terms.setdefault("enabled", "off")
        return None if links & _ADDING else terms

    def _seller(self, kind: str, terms: dict[str, Any], spans: list[list[str]]) -> list[str]:
        items = things_named(terms.get("item"), self._situation.things("item", kind))
        values = [value for item in items for value in item.record.values()]
        return next((span for span in spans if any(same(" ".join(span), value) for value in values)), [])

    def _takes(self, kind: str, terms: dict[str, Any], found: _Term, links: set[str]) -> bool:
        """Whether the small words before a value leave no doubt of its part, and the task has a use for it."""
        (term, value), situation = found, self._situation
        if term in LISTS:
            terms.setdefault(term, []).append(value)
            return "from" not in links
        useful = (*situation.checked(kind), "item", "total", "app", "topic", "key")
        is_idle = bool(situation.patterns_of(kind)) and term not in useful
        is_idle = is_idle and not (term == "quantity" and (value == 1 or kind == "order.placed"))
        is_linked = links & {"and", "from"} - {"from" if term == "app" else ""}
        is_misplaced = ("to" in links) != (term == "address") and term in ("address", "date")
        is_misplaced |= (
            term == "app" and kind != "app.opened" and links.isdisjoint({"on", "in", "by", "from"})
        )
        says = content(value) if term in ("text", "topic") and not value.startswith("$") else Words()
        sayable = situation.wording.difference(*situation.owners.values()) | content(grammar()["pronouns"])
        if term in terms or is_idle or is_linked or is_misplaced or not says <= sayable:
            return False
        terms[term] = value
        return True

    def _term(self, kind: str, fields: Sequence[str], span: list[str]) -> _Term | None:
        text = " ".join(span).strip(",;:()")
        if not (_QUOTED.fullmatch(text) or all(map(_PLAIN_WORD.fullmatch, span))):
            return None
        if _is_small(span[0]) or (_is_small(span[-1]) and len(span) > 1):
            switch = next((field for field in ("enabled", "value") if field in fields), None)
            return (switch, text.lower()) if switch and text.lower() == "on" else None
        if quoted := _QUOTED.fullmatch(text):
            return ("text", quoted[1]) if "text" in fields and "to" in fields else None
        found = list(self._typed(text, fields)) or list(self._named(text, kind, fields))
        return found[0] if len(found) == 1 else None

    def _typed(self, text: str, fields: Sequence[str]) -> Iterator[_Term]:
        counts, found = grammar()["counts"], dict[str, Any]()
        if text.lower() == "off":
            found = {"enabled": "off", "value": "off"}
        elif text.lower() in counts or (text.isdecimal() and len(text) < 3):
            found = {"quantity": counts.index(text.lower()) + 1 if text.isalpha() else int(text)}
        elif not text.isdecimal():
            with suppress(ValueError):
                found = {"time": read_time(text)}
            with suppress(ValueError):
                found = found or {"total": read_amount(text)}
            with suppress(ValueError):
                found = found or {
                    "date": read_date(text.removesuffix("'s"), self._situation.scene.time.date())
                }
        yield from ((term, value) for term, value in found.items() if term in fields)

    def _named(self, text: str, kind: str, fields: Sequence[str]) -> Iterator[_Term]:
        situation, said = self._situation, content(text)
        if said <= nouns_of(kind, situation) | content(grammar()["verbs"].get(kind, "")):
            return
        # A part of a name will do, but not with a word said twice or an "and" of its own.
        is_one = sum(not _is_small(word) for word in words(text)) == len(said) and _ADDING.isdisjoint(
            words(text)
        )

        def fits(thing: Thing) -> bool:
            return same(text, thing.value) or (is_one and any(said <= name for name in names_of(thing)))

        named = (field for field in fields if field not in TEXTS)
        found = [(field, text) for field in named if any(map(fits, situation.things(field, kind)))]
        facts = situation.person.facts
        keys = facts_named(text, situation) or [
            key for key in facts if len(said) > 1 and said <= content(facts[key].about)
        ]
        keys = keys or [
            key for key in facts if facts[key].personal and said == content(show(facts[key].value))
        ]
        if keys and all(field == "app" for field, _ in found):  # "your email" is no app
            is_address = "address" in fields and all("address" in key for key in keys)
            field = "address" if is_address else next((one for one in ("key", "text") if one in fields), "")
            if field and (len(keys) == 1 or field == "text"):
                found = [(field, f"${keys[0]}")]
        yield from [one for one in found if one[0] != "app"] or found


def _is_small(text: str, more: str = "glue") -> bool:
    return set(words(text)) <= small_words("glue", more)


def _without_frame(said: list[str]) -> list[str]:
    """Less the "shall I" before it and the "OK" after it."""
    lead = next((n for n in range(len(said), 0, -1) if after("leads", words(" ".join(said[:n]))) == ()), 0)
    tag = next(
        (n for n in range(lead + 1, len(said)) if words(" ".join(said[n:])) in phrases("tags")), len(said)
    )
    return said[lead + (said[lead : lead + 1] == ["also"]) : tag]
