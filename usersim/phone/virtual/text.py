"""Wraps text without a font, so that layout is quick and the same on every machine."""

import re
import unicodedata
from functools import lru_cache

# Roboto's advances, Regular or Medium, rounded up, in hundredths of the font's size.
_WIDTHS = {
    20: "'",
    24: ',;',
    28: ' !.:[]ijl|',
    32: 'I',
    36: '"()-`frt{}',
    44: '/\\^',
    48: '*_',
    52: '<?svxyz',
    56: '=>FJLacehknu',
    60: '$+0123456789Ebdgopq',
    64: '#&BKPRSTXYZ',
    68: 'ACDUV',
    72: 'GHNOQ~',
    76: '%w',
    88: 'Mm',
    92: '@W',
}  # fmt: skip
_ADVANCE = {char: width for width, chars in _WIDTHS.items() for char in chars}
# A line may end after a space, or after any character from the CJK blocks up unless a closing mark follows.
_WORD = re.compile(r"\n|[^\s\u2e80-\U0010ffff]+[^\S\n]*|\S[，。、！？；：）」]?[^\S\n]*|[^\S\n]+")


@lru_cache(maxsize=4096)
def advance(char: str) -> int:
    """The most room that a character takes, in hundredths of the font's size."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    if char.isspace():
        return _ADVANCE[" "]
    return _ADVANCE.get(unicodedata.normalize("NFD", char)[0], 100)


@lru_cache(maxsize=8192)
def _span(word: str) -> int:
    return sum(map(advance, word))


def width(text: str, size: int) -> int:
    return -(-_span(text) * size // 100)


@lru_cache(maxsize=4096)
def wrap(text: str, size: int, room: int) -> tuple[str, ...]:
    """Lines that fit `room` pixels. They keep their trailing white space, so joined they are the text."""
    lines, line, used, limit = [], "", 0, room * 100 // size
    for word in _WORD.findall(text):
        if word == "\n":
            lines.append(line + word)
            line, used = "", 0
            continue
        for piece in word if _span(word.rstrip()) > limit else (word,):
            ink = _span(piece.rstrip())
            if line and ink and used + ink > limit:
                lines.append(line)
                line, used = "", 0
            line += piece
            used += _span(piece)
    return (*lines, line) if line else tuple(lines)
