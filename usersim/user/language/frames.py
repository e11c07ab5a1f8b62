"""The frame of a question or a fact: the sort of answer (a place, a date, a count), and which end of a journey."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from usersim.user.language.words import concepts, cue, lexicon


class Frame(NamedTuple):
    sort: str
    """Empty where the text does not say."""
    end: str
    subject: frozenset[str]
    """The concepts that are left without the words for the sort."""


@cache
def _cues(table: str) -> re.Pattern[str]:
    groups = "|".join(f"(?P<{name}>{'|'.join(cues)})" for name, cues in lexicon("frames")[table].items())
    return re.compile(f"(?<![a-z0-9])(?:{groups})(?:(?<![a-z0-9])|(?![a-z0-9]))", re.I)


def _first(table: str, text: str) -> str:
    found = _cues(table).search(text)
    return found.lastgroup or "" if found else ""


def _subject(text: str) -> frozenset[str]:
    return concepts(_cues("sorts").sub(",", text))


@lru_cache(maxsize=4096)
def question_frame(text: str) -> Frame:
    opening = cue("questions.open_question").search(text)
    sort = _first("sorts", text[opening.start() :] if opening else text) or _first("sorts", text)
    ends = [found.lastgroup or "" for found in _cues("ends").finditer(text)]
    # "Where do you go from Leeds?" names the start, and so asks for the other end.
    if sort == "place" and (given := cue("questions.given_end").search(text)) and given["place"][0].isupper():
        ends = ["end" if given["word"].lower() == "from" else "start"]
    if sort != "place":
        ends = [end for end in ends if end == "start" or not cue("questions.motion").search(text)]
        ends.sort()  # "leave to come back" is the return
    return Frame(sort, (ends[-1] if sort == "place" else ends[0]) if ends else "", _subject(text))


def fact_frame(key: str, about: str) -> Frame:
    label = key.replace("_", " ")
    described = _first("sorts", about)
    last = [found.lastgroup or "" for found in _cues("sorts").finditer(label)][-1:]
    # "Name of the city" is a place, and "number of days" a duration, whatever their keys say.
    sort = described if described in ("flag", "duration", "count") or not last else last[0]
    return Frame(sort, _first("ends", label) or _first("ends", about), _subject(f"{label} , {about}"))


def fit(asked: str, sort: str) -> float:
    """How well a fact of one sort answers a question of another, from 0 to 1."""
    return 1.0 if asked == sort else float(lexicon("frames")["also"].get(asked, {}).get(sort, 0))


@cache
def _suggestions() -> dict[str, frozenset[str]]:
    table: dict[str, frozenset[str]] = {}
    for meaning, listing in lexicon("frames")["suggests"].items():
        for word in concepts(listing):
            table[word] = table.get(word, frozenset()) | concepts(meaning)
    return table


def widened(words: frozenset[str]) -> frozenset[str]:
    """Concepts, with those that they suggest."""
    return words.union(*(_suggestions().get(word, ()) for word in words))
