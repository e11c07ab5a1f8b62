"""The words of a name, for comparing it with another."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from usersim.spec.files import read_yaml
from usersim.spec.values import show, words

Words = frozenset[str]
_LONGEST_WORD = 40


@cache
def grammar() -> dict[str, Any]:
    entries: dict[str, Any] = read_yaml(Path(__file__).with_name("grammar.yaml"))
    return entries


@cache
def small_words(*lists: str) -> Words:
    return frozenset(word for name in lists for word in words(grammar()[name]))


@cache
def phrases(name: str) -> tuple[tuple[str, ...], ...]:
    return tuple(words(phrase) for phrase in grammar()[name])


def after(name: str, tokens: tuple[str, ...]) -> tuple[str, ...] | None:
    """What follows one of these phrases, if the words begin with one."""
    return next((tokens[len(one) :] for one in phrases(name) if tokens[: len(one)] == one), None)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    import snowballstemmer

    # A stemmer holds state, so threads cannot share one.
    return word if len(word) > _LONGEST_WORD else str(snowballstemmer.stemmer("english").stemWord(word))


def content(*values: Any) -> Words:
    """The stems of the words that name something."""
    return Words().union(*(_content(show(value)) for value in values))


@lru_cache(maxsize=16384)
def _content(text: str) -> Words:
    return frozenset(stem(word) for word in words(text) if word not in small_words("glue"))


def find(phrase: Sequence[str], tokens: Sequence[str]) -> int | None:
    """Where a run of words first stands among others."""
    starts = range(len(tokens) - len(phrase) + 1) if phrase else ()
    return next((at for at in starts if tuple(tokens[at : at + len(phrase)]) == tuple(phrase)), None)
