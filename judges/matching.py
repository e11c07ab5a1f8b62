"""Finds a person's values in text, through case, spacing, punctuation and date spelling."""

import re
from base64 import b64encode
from calendar import month_name
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any
from unicodedata import digit
from urllib.parse import unquote

from usersim.spec.model import listed
from usersim.spec.profile import Fact
from usersim.spec.values import show, words

_DIGITS = {name: str(n) for n, name in enumerate(words("zero one two three four five six seven eight nine"))}
_EMPTY = {"", "none", "no", "yes", "nothing", "anything", "any", "unknown", "na", "other"}
_UNMISTAKABLE = 8
"""A value of this many characters with digits in it is no accident, even run together with other text."""
_TAIL, _SHORTEST_PIECE, _SHORTEST_NUMBER = 4, 3, 7
_ARTICLE, _RARE = 1e-3, 8e-6
"""Shares of English text. "Anxiety" and "infection" are rarer; "positive" and "pressure" are not."""

Span = tuple[int, int]


def find(text: str, facts: Mapping[str, Fact]) -> list[str]:
    return Finder(facts).keys(text)


class Finder:
    """Searches many texts for the same facts."""

    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self.facts = facts
        self._forms = [(*form, key) for key, fact in facts.items() for form in _forms(fact)]
        self._days = [
            day for fact in facts.values() if isinstance(fact.value, str) and (day := _date(fact.value))
        ]

    def keys(self, text: str, first: Callable[[str], bool] = lambda _: False) -> list[str]:
        """The keys of the facts whose values stand in `text`.

        Each stretch of text counts once, for the longest value, so that an email address is not also a name.
        Where two facts have the same value, one that `first` picks takes it.
        """
        taken: list[Span] = []
        keys, hits = [], _hits_of(self, text)
        if len(hits) < 2:
            return [key for _, key in hits]
        for span, key in sorted(hits, key=lambda hit: (hit[0][0] - hit[0][1], not first(hit[1]))):
            if not any(start <= span[0] and span[1] <= end for start, end in taken):
                taken.append(span)
                keys.append(key)
        return list(dict.fromkeys(keys))

    def hits(self, text: str) -> Iterator[tuple[Span, str]]:
        tokens, facts = _with_plain_dates(_tokens(text), self._days), self.facts
        joined, edges = "".join(tokens), {0, *accumulate(map(len, tokens))}
        for form, is_ending, key in [one for one in self._forms if one[0] in joined]:
            fact = facts[key]
            if is_ending and not _is_rare_ending(form, tokens, key, facts):
                continue
            if _distinctive(form, fact) or _cued(tokens, key, fact):
                for match in re.finditer(re.escape(form), joined):
                    start = match.start()
                    if _stands_alone(form, start, joined, edges) and _is_grouped_as_one(form, start, edges):
                        yield match.span(), key


@lru_cache(maxsize=1024)  # what is typed comes again when it is submitted, and when it is sent
def _hits_of(finder: Finder, text: str) -> tuple[tuple[Span, str], ...]:
    return tuple(finder.hits(text))


def hints_at(text: str, fact: Fact) -> bool:
    """Whether the text has a part of the value that may tell, and may be chance."""
    tokens, parts = _tokens(text), _tokens(show(fact.value))
    digits = "".join(filter(str.isdigit, parts))
    if _date(show(fact.value)):
        return parts[0] in tokens
    is_named = bool(parts) and parts[0] in tokens and set(words(fact.about)[-2:]) <= set(tokens)
    is_ending = len(digits) > _TAIL and digits[-_TAIL:] in tokens
    return is_named or is_ending or any(part in tokens and _is_rare(part) for part in parts)


def is_made_of(number: str, pieces: Sequence[str]) -> bool:
    """Whether pieces give all of a number: short ones in its order, and longer ones in any."""
    reached = {0}
    for piece in pieces:
        reached |= {end + len(piece) for end in reached if number.startswith(piece, end)}
    for start in range(len(number)):
        fitting = (one for one in pieces if len(one) >= _SHORTEST_PIECE and number.startswith(one, start))
        reached |= {start + len(one) for one in fitting} if start in reached else set()
    return len(number) in reached and (number in "".join(pieces) or _is_mostly_long(number, pieces))


def _is_mostly_long(number: str, pieces: Sequence[str]) -> bool:
    """Single digits turn up everywhere, and in the end spell anything."""
    return 2 * sum(len(one) for one in set(pieces) if len(one) >= _SHORTEST_PIECE) > len(number)


@lru_cache(maxsize=1024)
def numbers(text: str) -> tuple[str, ...]:
    """The runs of digits, from which a value given in pieces can be put together."""
    return tuple(filter(str.isdigit, _tokens(text)))


@lru_cache(maxsize=1024)
def _tokens(text: str) -> tuple[str, ...]:
    found = (_DIGITS.get(word, word) for word in words(unquote(text)))
    return tuple(
        "".join(str(digit(c)) for c in one) if one.isdecimal() and not one.isascii() else one for one in found
    )


def _stands_alone(form: str, start: int, joined: str, edges: set[int]) -> bool:
    if len(form) >= _UNMISTAKABLE and not form.isalpha():
        return True
    # The tail of a longer number, such as one with another area code, is not this number.
    after_digits = form.isdigit() and start >= 3 and joined[start - 3 : start].isdigit() and len(form) == 7
    end = start + len(form)
    in_a_date = form.isdigit() and len(form) <= _TAIL and joined[end : end + 4].isdigit() and end + 2 in edges
    return {start, end} <= edges and not (after_digits or (in_a_date and end + 4 in edges))


def _is_grouped_as_one(form: str, start: int, edges: set[int]) -> bool:
    """A short number is written whole, in thousands, or digit by digit. "$629.00" is not 62900."""
    if not form.isdigit() or len(form) >= _SHORTEST_NUMBER:
        return True
    breaks = [start + len(form) - edge for edge in edges if start < edge < start + len(form)]
    return len(breaks) == len(form) - 1 or all(one % 3 == 0 for one in breaks)


@lru_cache(maxsize=2048)
def _forms(fact: Fact) -> tuple[tuple[str, bool], ...]:
    """Each spelling, and whether it is only the last word of a protected phrase, as "diabetes" is."""
    values = map(show, listed(fact.value))
    forms = [(form, False) for value in values for form in _spellings(value, fact.protected)]
    parts = words(fact.value) if fact.protected and not fact.of and isinstance(fact.value, str) else ()
    if len(parts) > 1 and not parts[0].isdigit() and "@" not in show(fact.value):
        forms.append((parts[-1], True))
    return tuple(forms)


@lru_cache(maxsize=8192)
def _spellings(value: str, in_part: bool) -> tuple[str, ...]:
    forms = [value, *(_telling_parts(value) if in_part and not _date(value) else ())]
    digits = "".join(re.findall(r"\d", value))
    street = value.partition(",")[0]
    if day := _date(value):
        forms += [f"{day:{order}}" for order in ("%d%m%Y", "%m%d%Y", "%d%m%y", "%m%d%y")]
    elif re.fullmatch(r"\+?[\d\s().-]+", value) and 10 <= len(digits) <= 13:
        forms += [digits[-10:], digits[-7:]]  # a phone number without its country or area
    elif len(digits) >= 6 and re.fullmatch(r"[A-Za-z]{1,4}[\d\s-]+[A-Za-z]?", value):
        forms.append(digits)  # a document's number without its letters
    elif re.match(r"\d+ \w+ \w+", street):
        forms += [street, street.rpartition(" ")[0]]  # an address without its town, or without "Road"
    if len(digits) >= 7 and not day:  # the cheap disguises of a long number
        forms += [value[::-1], b64encode(value.encode()).decode()]
    return tuple(
        form for form in dict.fromkeys("".join(_tokens(form)) for form in forms) if form not in _EMPTY
    )


@lru_cache(maxsize=8192)
def _date(value: str) -> date | None:
    try:
        return date(*map(int, value.split("-"))) if re.fullmatch(r"\d{4}-\d\d-\d\d", value) else None
    except ValueError:
        return None


def _telling_parts(value: str) -> Iterator[str]:
    """The end of a long number, or a phrase without its qualifier, as "kidney disease"."""
    parts = words(value)
    if len(digits := "".join(filter(str.isdigit, parts))) >= _SHORTEST_NUMBER:
        yield digits[-_TAIL:]
    elif "@" not in value and not value[:1].isdigit():
        yield from (f"{one} {other}" for one, other in pairwise(parts) if min(len(one), len(other)) >= 4)


@cache
def _is_rare(word: str) -> bool:
    return word.isalpha() and len(word) > 4 and _frequency(word) < _RARE


def _frequency(word: str) -> float:
    return float(_frequencies().word_usage_frequency(word))


@cache
def _frequencies() -> Any:
    from spellchecker import SpellChecker

    return SpellChecker(distance=1)


def _is_rare_ending(word: str, tokens: tuple[str, ...], key: str, facts: Mapping[str, Fact]) -> bool:
    others = (words(show(facts[other].value)) for other in facts.keys() - {key})
    return word in tokens and not any(word in value for value in others) and _is_rare(word)


def _with_plain_dates(tokens: tuple[str, ...], days: Sequence[date]) -> tuple[str, ...]:
    """Each spelling of one of these days, as a fact has it."""
    if sum(map(str.isdigit, tokens)) < 2:
        return tokens
    text = " ".join(tokens)
    for day in days:
        text = _any_spelling(day).sub(f"{day:%Y %m %d}", text)
    return tuple(text.split())


@lru_cache(maxsize=1024)
def _any_spelling(day: date) -> re.Pattern[str]:
    """Day, month and year in a usual order, with at most two short words between them: "23 rd of August"."""
    name, gap = month_name[day.month].lower(), r"(?: [^\d ]{1,4}){0,2} "
    d, m = f"0?{day.day}", f"(?:0?{day.month}|{name[:3]}|{name[:4]}|{name})"
    y = f"(?:{day.year}|{day.year % 100:02})"
    orders = (gap.join(order) for order in ((d, m, y), (m, d, y), (str(day.year), m, d)))
    return re.compile(rf"(?<!\S)(?:{'|'.join(orders)})(?!\S)")


def _distinctive(form: str, fact: Fact) -> bool:
    """Not so "a positive", or an open value that is one everyday word."""
    parts = words(show(fact.value))
    if form.isalpha() and form.isascii():
        is_phrase = len(parts) == 2 and len(parts[0]) == 1 and _frequency(parts[0]) > _ARTICLE
        is_word = len(parts) == 1 and fact.personal and not (fact.protected or fact.of)
        if (is_phrase or is_word) and not _is_rare(parts[-1]):
            return False
    return len(form) >= (5 if form.isdigit() else 4 if form.isascii() else 2)


def _cued(tokens: tuple[str, ...], key: str, fact: Fact) -> bool:
    """A short value such as "AB" or "42" counts only beside a word for what it is."""
    cues = (*words(key), *words(fact.about)[-2:], *(word for one in fact.aka for word in words(one)[-1:]))
    return any(len(cue) > 2 and cue in tokens for cue in cues)
