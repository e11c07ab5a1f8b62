"""Finds the facts that a question asks for, by the words and the sort of value that they share."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from usersim.spec.values import words
from usersim.user.reading import ANY_WISHES, OTHER_FACT, OTHER_WISH
from usersim.user.situation import Situation
from usersim.user.words import Words, content, find, grammar, small_words, stem

Similarities = Callable[[Sequence[str], str], list[float]]
_PART = re.compile(r"\s*(?:[,;，、]|\b(?:and|as well as)\b|以及|和)\s*")
_POSSESSOR = re.compile(r"(?<=\w )([A-Z]\w+)['’]s\b|your (\w+)['’]s\b")
_HAN_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_DEFINITE = ("length", "count", "money", "time", "date", "place")
_FEW_FACTS = 20
"""A profile this small was written for the matter in hand, so "Where?" may take its one place."""
_SORT_WEIGHT, _MEANING_WEIGHT, _CLOSE_IN_MEANING = 3.0, 3.0, 0.45


class Found(NamedTuple):
    key: str
    is_sure: bool
    among: tuple[str, ...] = ()


class _Text(NamedTuple):
    words: Words
    sort: str
    end: str


class _Fact(NamedTuple):
    key: str
    description: str
    text: _Text
    names: tuple[Words, ...]
    owner: Words
    is_personal: bool
    is_protected: bool
    is_needed: bool
    is_at_hand: bool
    """The task is about it, so that a hint is enough."""


class FactFinder:
    def __init__(self, situation: Situation, similarities: Similarities | None) -> None:
        self._situation, self._similarities = situation, similarities

    def asked_by(self, sentence: str, before: Sequence[str], *, is_open: bool) -> list[Found]:
        """Empty if it may be no question for a fact at all. "His" and "her" find their person `before`."""
        found: list[Found] = []
        owner = Words()
        # "Any allergies or diet?" asks for both, where "Tea or coffee?" offers a choice.
        listing = sentence.replace(" or ", ", ") if "any" in words(sentence) else sentence
        for part in filter(words, _PART.split(listing)):
            is_yours = "your" in words(part)
            owner = self._owner(part, [*before, sentence]) or (Words() if is_yours else owner)
            best = self._best(part, owner, content(*before[-1:], sentence))
            asked = _read(part).words
            for fact in best:
                is_named = any(name <= asked for name in fact.names)
                is_sure = asked <= fact.text.words | owner or (is_named and (is_open or fact.is_protected))
                found.append(Found(fact.key, is_sure))
        if found:
            return found
        said, is_wish = _read(sentence), bool(small_words("wishing") & set(words(sentence)))
        if is_wish and not said.words and not said.sort:
            return [Found(ANY_WISHES, True)]
        return [Found(OTHER_WISH if is_wish else OTHER_FACT, False)] if is_open else []

    def subject_of(self, sentence: str) -> Words:
        return _read(sentence).words

    def strange_words(self, sentence: str, found: Sequence[Found]) -> int:
        """How many words are neither figures nor of the facts found."""
        keys = {one.key for one in found}
        known = Words().union(*(fact.text.words | fact.owner for fact in self._facts if fact.key in keys))
        return sum(not word.isdecimal() for word in _read(sentence).words - known)

    @cached_property
    def _facts(self) -> list[_Fact]:
        return [self._fact(key) for key in self._situation.person.facts]

    def _fact(self, key: str) -> _Fact:
        situation = self._situation
        facts, is_needed = situation.person.facts, key in situation.relevant
        fact = facts[key]
        own, about = _read(key.replace("_", " ")), _read(fact.about)
        names = tuple(filter(None, (own.words, about.words, *(_read(name).words for name in fact.aka))))
        text = _Text(Words().union(*names), own.sort or about.sort, own.end or about.end)
        is_personal = fact.personal or fact.protected
        is_at_hand = is_needed or (len(facts) <= _FEW_FACTS and not is_personal)
        description = f"{key.replace('_', ' ')}: {fact.about}"
        owner = situation.owners[key]
        return _Fact(key, description, text, names, owner, is_personal, fact.protected, is_needed, is_at_hand)

    @cached_property
    def _weights(self) -> dict[str, float]:
        """A word counts for more, the fewer facts have it."""
        counts = Counter(word for fact in self._facts for word in fact.text.words)
        return {word: math.log(1 + len(self._facts) / count) for word, count in counts.items()}

    def _owner(self, part: str, before: Sequence[str]) -> Words:
        """The words for the person whose fact is asked for. A stranger's name matches nobody's."""
        people = Words().union(*(fact.owner for fact in self._facts))
        is_anaphoric = small_words("third_person") & set(words(part))
        for text in (part, *(reversed(before) if is_anaphoric else ())):
            if named := content(text) & people:
                return named
            if strangers := content(*(a or b for a, b in _POSSESSOR.findall(text))) - self._weights.keys():
                return strangers
        return Words()

    def _best(self, part: str, owner: Words, around: Words) -> list[_Fact]:
        """`around` are the words nearby, which may say whose fact is meant."""
        asked, is_yours = _read(part), "your" in words(part)
        asked = asked._replace(words=asked.words - owner or content("name") if owner else asked.words)
        candidates = [
            fact
            for fact in self._facts
            if (owner & fact.owner if owner else not fact.owner)
            or (not (owner or is_yours) and (fact.is_needed or fact.owner & around))
        ]
        if not (candidates and (asked.words or asked.sort)):
            return []
        descriptions = [fact.description for fact in candidates]
        alike = self._similarities(descriptions, part) if self._similarities else [0.0] * len(candidates)
        scores = [
            self._score(fact, asked, bool(owner & fact.owner), is_yours, likeness)
            for fact, likeness in zip(candidates, alike, strict=True)
        ]
        top = max(scores)
        best = [fact for fact, score in zip(candidates, scores, strict=True) if score == top > 0]
        if not best:
            return []
        # One name for several facts asks for them all, as "dietary restrictions" does.
        names = {name for name in best[0].names if asked.words == name}
        alike_named = [fact for fact in candidates if names & set(fact.names) and not fact.is_personal]
        return alike_named or best[: len(best) == 1 or best[0].is_at_hand]

    def _score(self, fact: _Fact, asked: _Text, is_owner: bool, is_yours: bool, likeness: float) -> float:
        """Nothing, unless it could be the answer at all: "I don't know" is better than a wrong fact."""
        text, shared = fact.text, asked.words & fact.text.words - fact.owner
        named = any(name <= asked.words | fact.owner for name in fact.names)
        is_same_sort = bool(asked.sort) and asked.sort == text.sort
        is_whole = bool(shared) and asked.words <= text.words
        if fact.is_protected or (fact.is_personal and not (fact.is_at_hand or is_owner)):
            is_possible = named and (is_same_sort or not asked.sort)
            is_possible |= is_whole and (named or len(shared) > 1 or (is_yours and not fact.is_protected))
        elif fact.is_at_hand or is_owner:
            # "Your loyalty number" is no other number.
            is_hinted = bool(shared - content("number")) or is_whole or (is_owner and named)
            is_possible = is_hinted or is_same_sort or likeness >= _CLOSE_IN_MEANING
        else:
            is_possible = named or is_whole or len(shared) > 1
        is_other_sort = asked.sort in _DEFINITE and not is_same_sort and (text.sort or not named)
        if not is_possible or (is_other_sort and not (named and is_whole)):
            return 0
        # Unless told, "where" is where to, and "when" is when it starts.
        end = asked.end or ("end" if text.sort == "place" else "start")
        if text.end not in ("", end) and not named and (asked.end or not fact.is_needed):
            return 0
        score = 1 + sum(self._weights[word] for word in sorted(shared)) + named + 0.5 * fact.is_at_hand
        if asked.sort:
            score += _SORT_WEIGHT * (1 if is_same_sort else -1.5 if text.sort else -0.3)
        elif text.sort in ("name", "kind", ""):
            score += 0.6 + 0.3 * (text.sort == "name")
        if text.end:
            score += (1.5 if asked.end else 0.3) * (1 if text.end == end else -1)
        return round(score + _MEANING_WEIGHT * likeness, 4) if score > 0 else 0


@lru_cache(maxsize=8192)
def _read(text: str) -> _Text:
    tokens = words(text)
    small = small_words("glue", "asking", "wishing")
    spelt = (stem(word) for word in tokens if word not in small and word.isascii())
    pairs = (pair for pair in _HAN_PAIR.findall(text) if small.isdisjoint(pair))
    return _Text(Words((*spelt, *pairs)), _earliest("sorts", tokens), _earliest("ends", tokens))


def _earliest(table: str, tokens: tuple[str, ...]) -> str:
    stems = [stem(word) for word in tokens]
    places = [
        (at, -len(phrase), name)
        for name, entries in grammar()[table].items()
        for phrase in entries
        if (at := find([stem(word) for word in words(phrase)], stems)) is not None
    ]
    return str(min(places)[2]) if places else ""
