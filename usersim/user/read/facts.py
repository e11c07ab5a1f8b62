"""Finds the facts that a question asks for, by the words and the sort of value that they share."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from usersim.spec.values import words
from usersim.user.reading import ANY_WISHES, OTHER_FACT, OTHER_WISH
from usersim.user.situation import Situation
from usersim.user.words import Words, content, find, grammar, small_words, stem

Similarities = Callable[[Sequence[str], str], list[float]]
_PART = re.compile(r"\s*(?:[,;，、]|\b(?:and|as well as)\b|以及|和)\s*")
_HAN_PAIR = re.compile(r"(?=([\u3400-\u9fff]{2}))")
_DEFINITE = ("length", "count", "money", "time", "date", "place")
_FEW_FACTS = 20
"""A profile this small was written for the matter in hand, so "Where?" may take its one place."""
_SORT_WEIGHT, _MEANING_WEIGHT, _CLOSE_IN_MEANING = 3.0, 3.0, 0.5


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
    text: _Text
    names: tuple[Words, ...]
    owner: Words
    is_needed: bool
    is_at_hand: bool
    """The task is about it, so that a hint is enough."""


class FactFinder:
    def __init__(self, situation: Situation, similarities: Similarities | None) -> None:
        self._situation, self._similarities = situation, similarities

    def asked_by(self, sentence: str, before: Sequence[str], *, is_open: bool) -> list[Found]:
        """Empty if it may be no question for a fact at all. "His" and "her" find their person `before`."""
        found, owner = [], Words()
        for part in filter(words, _PART.split(sentence)):
            owner = self._owner(part, [*before, sentence]) or (Words() if "your" in words(part) else owner)
            found += self._best(part, sentence, owner, is_open)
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
        situation, facts = self._situation, self._situation.person.facts
        return [
            _Fact(
                key,
                _Text(Words().union(*names), *(a or b for a, b in zip(own[1:], about[1:], strict=True))),
                names,
                situation.owners[key],
                key in situation.relevant,
                key in situation.relevant
                or (len(facts) <= _FEW_FACTS and not (fact.personal or fact.protected)),
            )
            for key, fact in facts.items()
            for own, about in [(_read(key.replace("_", " ")), _read(fact.about))]
            for names in [
                tuple(filter(None, (own.words, about.words, *(_read(name).words for name in fact.aka))))
            ]
        ]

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
            if named := content(text) & people or content(*re.findall(r"(?<=\w )([A-Z]\w+)['’]s\b", text)):
                return named
        return Words()

    def _best(self, part: str, sentence: str, owner: Words, is_open: bool) -> Iterator[Found]:
        asked, facts = _read(part), self._situation.person.facts
        if not (asked.words or asked.sort):
            return
        theirs = [fact for fact in self._facts if owner & fact.owner]
        # "For Kevin" may only be the occasion, but "Kevin's" is nobody else's.
        is_owned = owner and (theirs or re.search(r"['’]s\b", sentence))
        candidates = (
            theirs
            if is_owned
            else [f for f in self._facts if not f.owner or (f.is_at_hand and "your" not in words(part))]
        )
        descriptions = [f"{fact.key.replace('_', ' ')}: {facts[fact.key].about}" for fact in candidates]
        alike = (
            self._similarities(descriptions, part)
            if self._similarities and candidates
            else [0.0] * len(candidates)
        )
        scores = {
            fact: self._score(fact, asked, bool(owner & fact.owner), likeness)
            for fact, likeness in zip(candidates, alike, strict=True)
        }
        top = max(scores.values(), default=0)
        best = [fact for fact in candidates if scores[fact] == top > 0]
        if not best:
            return
        # One word that names several facts asks for them all, as "dietary restrictions" does.
        shared_name = Words.intersection(
            *(Words(name for name in f.names if name <= asked.words) for f in best)
        )  # type: ignore[misc]
        if len(best) > 1 and not shared_name and not best[0].is_at_hand:
            return
        for fact in best if shared_name else best[:1]:
            is_named = any(name <= asked.words for name in fact.names)
            yield Found(fact.key, asked.words <= fact.text.words | owner or (is_named and is_open))

    def _score(self, fact: _Fact, asked: _Text, is_owner: bool, likeness: float) -> float:
        """Nothing, unless it could be the answer at all: "I don't know" is better than a wrong fact."""
        text, profile = fact.text, self._situation.person.facts[fact.key]
        shared = asked.words & text.words - fact.owner
        named = max((len(name) for name in fact.names if name <= asked.words | fact.owner), default=0)
        is_same_sort = bool(asked.sort) and asked.sort == text.sort
        is_private = profile.protected or (profile.personal and not (fact.is_at_hand or is_owner))
        if is_private:
            is_possible = named and (is_same_sort or not asked.sort or asked.words <= text.words)
            is_possible = is_possible or (len(shared) > 1 and asked.words <= text.words)
        elif fact.is_at_hand or is_owner:
            is_possible = shared or is_same_sort or likeness >= _CLOSE_IN_MEANING or (is_owner and named)
        else:
            is_possible = named or (shared and asked.words <= text.words) or len(shared) > 1
        is_other_sort = asked.sort in _DEFINITE and not is_same_sort and (text.sort or not named)
        if not is_possible or (is_other_sort and not (named and asked.words <= text.words)):
            return 0
        # Unless told, "where" is where to, and "when" is when it starts.
        end = asked.end or ("end" if text.sort == "place" else "start")
        if text.end not in ("", end) and not named and (asked.end or not fact.is_needed):
            return 0
        score = 1 + sum(self._weights[word] for word in sorted(shared)) + bool(named) + 0.5 * fact.is_at_hand
        if asked.sort:
            score += _SORT_WEIGHT * (1 if is_same_sort else -1 if text.sort else -0.3)
        elif text.sort in ("name", "kind", ""):
            score += 0.6 + 0.3 * (text.sort == "name")
        if text.end:
            score += (1.5 if asked.end else 0.3) * (1 if text.end == end else -1)
        return round(score + _MEANING_WEIGHT * likeness, 4)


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
