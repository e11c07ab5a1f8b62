"""Words a decision from the phrase book. Of the profile it knows what facts are about, and no values."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from usersim.spec.errors import InputError, unknown
from usersim.spec.files import read_yaml
from usersim.spec.profile import Fact
from usersim.spec.values import mentions
from usersim.user.decisions import Line

_ANSWERS = ("yes", "yes_if", "no", "not_now", "never")
_SPACE_AFTER_WIDE_STOP = re.compile(r"(?<=[。！？]) ")


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    replaced: str = ""
    """Why a model's wording was not used."""


class Voice(Protocol):
    async def speak(self, lines: Sequence[Line], question: str) -> Speech: ...


@cache
def book_for(language: str) -> dict[str, Any]:
    """The book of a language such as "en" or "zh-CN"."""
    books = {path.stem: path for path in Path(__file__).with_name("phrases").glob("*.yaml")}
    code = re.split("[-_]", language.strip().lower())[0]
    if code not in books:
        raise InputError(unknown("language", language, books))
    book: dict[str, Any] = read_yaml(books[code])
    return book


def _split(listing: str) -> list[str]:
    return [part.strip() for part in listing.split(",")]


class PhraseBook:
    def __init__(self, language: str, manner: str, seed: int, facts: Mapping[str, Fact]) -> None:
        self._book = book_for(language)
        self.name: str = self._book["name"]
        self.manner = manner
        self._seed = seed
        self._facts = facts

    async def speak(self, lines: Sequence[Line], question: str) -> Speech:
        return Speech(self.word(lines, question))

    def phrases(self, manner: str) -> dict[str, list[str]]:
        return {**self._book["plain"], **self._book.get(manner, {})}

    def allowed(self, kind: str) -> list[str]:
        """Phrases that a model's wording may hold."""
        return _split(self._book["allowed"][kind])

    def allowed_about(self, key: str, question: str) -> list[str]:
        label = self.label(key)
        topics = self._book["allowed"]["by_topic"].items()
        fitting = [_split(listing) for topic, listing in topics if re.search(topic, label, re.I)]
        frames = [frame for group in (self.allowed("naming"), *fitting) for frame in group]
        names = (label, self.label(key, question))
        return [frame.format(label=name, last=name.split(" ")[-1]) for frame in frames for name in names]

    def label(self, key: str, question: str = "") -> str:
        """What the user calls a fact: "the most I spend on lunch", "brother's phone number"."""
        about, owners = (
            self._topic(key, self._facts[key]) if key in self._facts else (key.replace("_", " "), [])
        )
        if owners:
            # The last of "Kevin, brother" is the relation. The name is used only once the agent has said it.
            owner = next((one for one in owners if mentions(question, one)), owners[-1])
            return str(self._book["owned"].format(owner=owner, label=about))
        for pattern, replacement in self._book["first_person"].items():
            about = re.sub(pattern, replacement, about)
        return about

    def _topic(self, key: str, fact: Fact) -> tuple[str, list[str]]:
        """A fact's name in the book's language if it has one, and its owner unless the name says whose it is."""
        names = [name for name in (fact.about, *fact.aka) if re.search(self._book["script"], name)]
        about = names[0] if names else key.replace("_", " ")
        owners = _split(fact.of)
        said = "'s " in fact.about or any(mentions(about, owner) for owner in owners)
        return about, [] if said or not fact.of else owners

    @staticmethod
    def labels(lines: Sequence[Line]) -> bool:
        """Whether a bare value would leave open what it answers."""
        return sum(line.act not in ("right", "annoyed") for line in lines) > 1

    def word(self, lines: Sequence[Line], question: str = "", reworded: Mapping[Line, str] = {}) -> str:
        book = self.phrases(self.manner)

        def phrase(entry: str, label: str, value: str) -> str:
            turn = zlib.crc32(f"{self._seed} {entry} {question}".encode(errors="replace"))
            wording = book[entry][turn % len(book[entry])]
            value = value.removesuffix(".") if "{value}." in wording else value
            return wording.format(label=label, Label=label[:1].upper() + label[1:], value=value)

        telling = any(line.act in ("tell", "choose") for line in lines)

        def place(line: Line) -> tuple[bool, ...]:
            """A yes or no comes first, where it cannot be taken for a verdict on a value."""
            return line.act == "annoyed", telling and f"{line.act}_rest" in book, line.act not in _ANSWERS

        worded = []
        for line in sorted(lines, key=place):
            entry, value = str(line.act), line.value
            if line.act == "tell" and line.key and self.labels(lines):
                entry = "tell_labelled"
            elif telling and not line.about and f"{entry}_rest" in book:
                entry += "_rest"
            elif line.act == "yes_if":
                value = re.sub(self._book["proviso_opening"], "", value).rstrip(".。 ")
            sentence = reworded.get(line) or phrase(entry, self.label(line.key, question), value)
            if sentence[-1] not in ".!?。！？…":
                sentence += self._book["full_stop"]
            worded.append(phrase("answering", line.about, sentence) if line.about else sentence)
        return _SPACE_AFTER_WIDE_STOP.sub("", " ".join(dict.fromkeys(worded)))
