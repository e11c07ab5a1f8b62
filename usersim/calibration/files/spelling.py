"""What people write in a cell, and what they mean by it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from usersim.calibration.labels import FAIL, PASS, Scale
from usersim.spec.files import read_yaml

T = TypeVar("T")
Meanings = dict[str, str | float | None]

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f]")
_WHOLE = re.compile(r"([-+]?\d+)[.,]0+")
_NUMBER = re.compile(
    r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d\d?)?)(?: ?(%)|(?: ?[-:=()–_]|(?<=\.)) ?[^\W\d].*)?"
)
_EXPONENT = re.compile(r"-?\d(\.\d+)?e\+0\d")
_RARE = 0.02


@cache
def words() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("words.yaml")))


@cache
def _binary() -> dict[str, str]:
    return {word: meaning for meaning in (PASS, FAIL) for word in words()[meaning]}


def fold(text: str) -> str:
    """The form in which two spellings of a name are equal: any case, any spacing, 7 or 7.0."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("’", "'").replace("−", "-")
    text = " ".join(text.casefold().split())
    if text[-1:] == "0" and (whole := _WHOLE.fullmatch(text)):
        return whole[1]
    return text.removeprefix("'")  # what keeps a spreadsheet from reading a cell as a formula


def fold_label(text: str) -> str:
    """As `fold`, and `1.000e+00` is 1. In a name, that might be a hash."""
    word = fold(text)
    return fold(str(float(word))) if _EXPONENT.fullmatch(word) else word


def as_binary(word: str) -> str | None:
    return _binary().get(re.sub(r"(?<=\w)[_-]", " ", word).rstrip(".!"))


def is_unsure(word: str) -> bool:
    return word.replace("_", " ") in words()["unsure"]


def as_number(word: str) -> float | None:
    """Reads `3`, `3,5`, `80%` and `4 - good`."""
    match = _NUMBER.fullmatch(word) if len(word) < 100 else None
    return float(match[1].replace(",", ".")) / (100 if match[2] else 1) if match else None


def families(answers: Mapping[T, Iterable[str]]) -> list[list[T]]:
    """The columns or criteria, gathered by the answers that they share."""
    found: list[tuple[set[str], list[T]]] = []
    for name, given in answers.items():
        classes = {PASS if as_binary(word) else word for word in given if not is_unsure(word)}
        akin = [family for family in found if family[0] & classes]
        found = [family for family in found if not family[0] & classes]
        found.append((classes.union(*(one for one, _ in akin)), [*(n for _, ns in akin for n in ns), name]))
    return [names for _, names in found]


def interpret(counts: Mapping[str, int], scale: Scale) -> tuple[Meanings, dict[str, str]]:
    """The meaning of each folded word in a file, and why the others have none."""
    sure = Counter({word: count for word, count in counts.items() if not is_unsure(word)})
    meanings, doubts = _classes(sure) if scale == "nominal" else _numbers(sure)
    return {word: None for word in counts if word not in sure} | meanings, doubts


def _numbers(counts: Counter[str]) -> tuple[Meanings, dict[str, str]]:
    if all(map(as_binary, counts)):
        return {word: float(as_binary(word) == PASS) for word in counts}, {}
    doubts = {word: "is not a number" for word in counts if as_number(word) is None}
    grouped = [word for word in counts if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", word)]
    if not any("," in word for word in counts.keys() - grouped):
        doubts |= dict.fromkeys(grouped, "could be thousands or a decimal; write it without the comma")
    return {word: as_number(word) for word in counts}, doubts


def _classes(counts: Counter[str]) -> tuple[Meanings, dict[str, str]]:
    others = [word for word in counts if not as_binary(word) and word not in words()["between"]]
    if not others:
        return {word: as_binary(word) or word for word in counts}, {}
    if any((as_number(word) or 0) % 1 for word in others) and all(as_number(w) is not None for w in others):
        numbers, doubts = _numbers(counts)
        if not doubts:
            return numbers, doubts
    total = counts.total()
    rare = [word for word in others if counts[word] <= max(1, _RARE * total)]
    common = [word for word, _ in counts.most_common(20) if word not in rare]
    # Among numbers, 0 and 1 are more readily two classes of several.
    most = _RARE * total if all(map(str.isdigit, counts)) else max(1, total / 5)
    binary = sum(counts[word] for word in others) <= most and len(others) < len(counts)
    doubts = {}
    for word in others[:1000] if binary else rare[:1000]:
        near = _misspelt(
            word,
            [c for c in counts if as_binary(c)]
            if binary
            else [c for c in common if counts[c] > counts[word]],
        )
        if near and (binary or counts[near] >= 5 * counts[word]):
            doubts[word] = f"is not a known label; did you mean {near!r}?"
        elif binary and word in rare and word.isdigit():
            doubts[word] = "is not a known label; the others say pass or fail"
    return {word: (as_binary(word) if binary else None) or word for word in counts}, doubts


def _misspelt(word: str, known: Iterable[str]) -> str | None:
    """`class 1` is no slip for `class 2`, nor `unsafe` for `safe`."""
    for other in known:
        if re.search(r"\b\w$|\d", other) or abs(len(other) - len(word)) > 1:
            continue
        kept = sum(block.size for block in SequenceMatcher(None, word, other).get_matching_blocks())
        if sorted(word) == sorted(other) or kept >= max(len(word), len(other)) - 1 - (len(other) > 7):
            return other
    return None
