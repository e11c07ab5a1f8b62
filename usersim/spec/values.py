"""Compares values as a person would: through case, spacing, punctuation and spelling of numbers and times."""

import re
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"[{_CJK}]|\d+|[^\W\d_{_CJK}]+")
_NUMBER = re.compile(
    r"[$€£¥]?\s*(-?(?:0|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,14})(?:\.\d+)?)(?: ?(?:USD|EUR|GBP|CNY))?"
)
_EMAIL = re.compile(r"\s*(?:mailto:)?([^\s@<>]{1,64}@[^\s@<>]{1,255})\s*")
_FIGURE = re.compile(r"(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?")
_PRICE = re.compile(rf"[$€£¥] ?({_FIGURE.pattern})")
_CLOCK = re.compile(
    r"(?<![\d:])(\d{1,2})(?:[:.](\d\d))?\s*([ap])\.?m\b\.?|(?<![\d:])(\d{1,2}):(\d\d)(?::00)?(?![\d:])", re.I
)
_DECIMAL = re.compile(r"(?<![\d.])\d+\.\d{1,3}(?!\.?\d)")
_SEPARATOR = re.compile(r"[,;/&+，、]|\band\b")

PERIODS = {"morning": "00:00", "midday": "11:30", "afternoon": "14:00", "evening": "17:00"}
"""The parts of the day, and when each begins."""


def period_of(clock: str) -> str:
    return [name for name, start in PERIODS.items() if start <= clock][-1]


def show(value: Any) -> str:
    """A value as text for a person."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return (
            str(int(value))
            if value.is_integer()
            else f"{value:.2f}"
            if round(value, 2) == value
            else str(value)
        )
    if isinstance(value, (list, tuple)):
        return ", ".join(map(show, value)) or "none"
    if isinstance(value, dict):
        return str(value["name"]) if "name" in value else show(list(value.values()))
    return "" if value is None else str(value)


def _on_24_hours(match: re.Match[str]) -> str:
    if match[4]:
        return f" {int(match[4]):02}:{match[5]} "
    return f" {int(match[1]) % 12 + 12 * (match[3].lower() == 'p'):02}:{match[2] or '00'} "


@lru_cache(maxsize=16384)
def words(text: str) -> tuple[str, ...]:
    """Lower-case words and runs of digits, with no accents and with times on the 24-hour clock."""
    if not text.isascii():
        plain = (
            c for c in unicodedata.normalize("NFKD", text) if unicodedata.category(c) not in ("Mn", "Cf")
        )
        text = unicodedata.normalize("NFC", "".join(plain))
    return tuple(_WORD.findall(_CLOCK.sub(_on_24_hours, text).casefold()))


def number(value: Any) -> float | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int | float):
        return value
    match = _NUMBER.fullmatch(value.strip()) if isinstance(value, str) else None
    return float(match[1].replace(",", "")) if match else None


def figures(text: str) -> list[float]:
    """The numbers in a text."""
    return [float(found.replace(",", "")) for found in _FIGURE.findall(text)]


def prices(text: str) -> list[float]:
    """The numbers that stand after a currency sign."""
    return figures(" ".join(_PRICE.findall(text)))


class _Spelt(NamedTuple):
    """What a text is compared by."""

    text: str
    number: float | None
    address: str
    has_decimal: bool
    has_clock: bool
    joined: str


@lru_cache(maxsize=8192)
def _spelt(text: str) -> _Spelt:
    address = found[1].casefold() if (found := _EMAIL.fullmatch(text)) else ""
    has_decimal, has_clock = bool(_DECIMAL.search(text)), bool(_CLOCK.search(text))
    return _Spelt(text.strip(), number(text), address, has_decimal, has_clock, run_together(text))


@lru_cache(maxsize=8192)
def run_together(text: str) -> str:
    return "".join(words(text))


def same(one: Any, other: Any) -> bool:
    if one is None or other is None:
        return one is other
    left, right = _spelt(show(one)), _spelt(show(other))
    first = left.number if isinstance(one, str) else number(one)
    second = right.number if isinstance(other, str) else number(other)
    if first is not None and second is not None:
        return abs(first - second) < 0.005
    if isinstance(one, float) or isinstance(other, float):
        return False  # 1.5 and "1 5" have the same digits
    if left.address and right.address:
        return left.address == right.address  # here a dot makes another recipient
    if (left.has_decimal or right.has_decimal) and not (left.has_clock or right.has_clock):
        return _apart(left.text) == _apart(right.text)  # 1.5 mg is not 15 mg
    return left.joined == right.joined if left.joined or right.joined else left.text == right.text


def _apart(text: str) -> tuple[list[float], str]:
    return figures(text), "".join(word for word in words(text) if not word.isdigit())


def parts_of(value: Any) -> list[str]:
    """The values in a list, or in a text such as "peanuts, shellfish"."""
    items = value if isinstance(value, list | tuple) else [value] if value else []
    return [part.strip() for item in items for part in _SEPARATOR.split(show(item)) if part.strip()]


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    import snowballstemmer

    return frozenset(snowballstemmer.stemmer("english").stemWords(words(text)))


def mentions(text: Any, value: Any) -> bool:
    """Whether `value` stands in `text` as whole words, however they are spaced or punctuated."""
    text, wanted = show(text), run_together(show(value))
    if not wanted or wanted not in run_together(text):
        return False
    tokens = words(text)
    for start in range(len(tokens)):
        run, end = "", start
        while end < len(tokens) and wanted.startswith(run + tokens[end]):
            run, end = run + tokens[end], end + 1
        if run == wanted:
            return True
    return False
