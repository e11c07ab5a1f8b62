"""Words, stems and the lexicon: the files in `lexicon/` that say what readers look for."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from usersim.spec.files import read_yaml
from usersim.spec.values import words

_LONGEST_PHRASE = 4
_LONGEST_WORD = 40
_TYPOGRAPHY = str.maketrans("‘’“”？，；：！（）、。", "''\"\"?,;:!(),.", "*`")
_POSSESSIVE = re.compile(r"\b([^\W\d_]+)'s\b")
HAN = re.compile("[\u4e00-\u9fff]")
Phrase = tuple[str, ...]


@cache
def lexicon(name: str) -> dict[str, Any]:
    entries: dict[str, Any] = read_yaml(Path(__file__).with_name("lexicon") / f"{name}.yaml")
    return entries


@cache
def cue(name: str) -> re.Pattern[str]:
    """The entry `file.key`, a list of regular expressions, as one that matches whole words in any case."""
    file, key = name.split(".")
    edge = "(?:(?<![a-z0-9])|(?![a-z0-9]))"  # unlike \b, it also holds between Chinese characters
    return re.compile(f"{edge}(?:{'|'.join(lexicon(file)[key])}){edge}", re.I)


def says(name: str, text: str) -> bool:
    return cue(name).search(text) is not None


def before(name: str, text: str) -> str:
    """The text up to a cue that stands after its start."""
    found = cue(name).search(text, 1)
    return text[: found.start()] if found else text


def tidy(text: str) -> str:
    return "\n".join(" ".join(line.split()) for line in text.translate(_TYPOGRAPHY).splitlines()).strip()


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    import snowballstemmer

    if len(word) > _LONGEST_WORD or word in lexicon("words")["unstemmed"]:
        return word
    # A stemmer holds state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(maxsize=8192)
def stems(text: str) -> Phrase:
    return tuple(map(_stem, words(text)))


def phrases(listing: str) -> list[Phrase]:
    """A lexicon's comma-separated list, stemmed."""
    return [stems(phrase) for phrase in listing.split(",") if phrase.strip()]


@cache
def _meanings() -> dict[Phrase, Phrase]:
    entries = lexicon("words")
    table: dict[Phrase, Phrase] = dict.fromkeys(phrases(entries["empty"]), ())
    for meaning, listing in entries["synonyms"].items():
        table |= dict.fromkeys(phrases(listing), stems(meaning))
    return table


def meanings_in(text: str) -> Iterator[tuple[Phrase, Phrase]]:
    """A text's runs of stems in order, each with what it stands for. Empty words stand for nothing."""
    table, tokens, at = _meanings(), stems(text), 0
    while at < len(tokens):
        runs = (tokens[at : at + size] for size in range(_LONGEST_PHRASE, 0, -1))
        run = next((run for run in runs if run in table), tokens[at : at + 1])
        yield run, table.get(run, run)
        at += len(run)


@lru_cache(maxsize=8192)
def concepts(text: str) -> frozenset[str]:
    """What a text is about: its stems, with synonyms merged, and empty words and numbers left out."""
    return frozenset(word for _, meaning in meanings_in(text) for word in meaning if not word.isdigit())


@cache
def word_set(name: str) -> frozenset[str]:
    """The entry `file.key`, a list of words, as stems and as concepts."""
    file, key = name.split(".")
    return frozenset(stems(lexicon(file)[key])).union(*map(concepts, lexicon(file)[key].split(",")))


def possessors(text: str) -> list[str]:
    """The people in "Kevin's" and "your brother's"."""
    return [
        word
        for word in _POSSESSIVE.findall(text)
        if not says("questions.not_an_owner", word)
        and (word[0].isupper() or concepts(word) & word_set("words.relations"))
    ]
