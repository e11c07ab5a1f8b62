"""Checks a model's wording against what was decided. Only words known to be harmless may surround a value."""

import re
import unicodedata

from usersim.spec.values import words
from usersim.user.decisions import Line
from usersim.user.speak.book import PhraseBook

_PUNCTUATION = " .,!:'-—–…。，！："
_MOST_ADDED = 18
_LONGEST = 120


def fault_in(text: str, line: Line, book: PhraseBook, question: str) -> str:
    """Why `text` may not stand for `line`. Empty if it may."""
    text = text.replace("’", "'")
    if line.value:
        value = re.escape(line.value.replace("’", "'"))
        gist = rf"(?<![a-z0-9-])(?<!\d[.,:]){value}(?![a-z0-9-]|[.,:]\d)"
    else:
        gist = "|".join(map(re.escape, sorted(book.allowed(line.act), key=len, reverse=True)))
    rest, found = re.subn(gist, " , ", text, count=1, flags=re.I)
    if not found:
        return "a released value is missing" if line.value else "it does not say what was decided"
    if any(unicodedata.category(sign)[0] not in "LN" and sign not in _PUNCTUATION for sign in rest):
        return "markup, reasoning or a question"
    if len(text) - len(line.value) > _LONGEST or len(words(rest)) > _MOST_ADDED:
        return "too long"
    # Phrases are struck out whole, so that "I think" does not let in "think again".
    harmless = [*book.allowed("filler"), *(book.allowed("lead_in") if line.value else ())]
    harmless += book.allowed("choosing") if line.act == "choose" else ()
    harmless += book.allowed_about(line.key, question) if line.key else ()
    return "" if _made_of(words(rest), harmless) else "it adds something that was not decided"


def _made_of(said: tuple[str, ...], phrases: list[str]) -> bool:
    known = set(map(words, phrases))
    reached = {0}
    for end in range(1, len(said) + 1):
        if any(said[start:end] in known for start in reached):
            reached.add(end)
    return len(said) in reached
