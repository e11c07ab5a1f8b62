"""Words a decision from the phrase book. Of the profile it uses what facts are about, and no value."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from usersim.spec.effects import EffectKind
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import read_yaml
from usersim.spec.profile import Profile
from usersim.spec.values import mentions
from usersim.user.decisions import Line, Said

_FIRST = (
    "no",
    "not_now",
    "never",
    "not_that",
    "too_dear",
    "wrong_price",
    "wrong_term",
    "too_many",
    "no_extras",
)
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


class PhraseBook:
    def __init__(self, person: Profile, kinds: Mapping[str, EffectKind], seed: int) -> None:
        self.entries, self.manner = book_for(person.language), person.manner
        self._facts, self._kinds, self._seed = person.facts, kinds, seed
        self._phrases: dict[str, list[str]] = self.entries["plain"] | self.entries.get(self.manner, {})

    async def speak(self, lines: Sequence[Line], question: str) -> Speech:
        return Speech(self.word(lines, question))

    def word(self, lines: Sequence[Line], question: str = "") -> str:
        """A no comes first, and then a yes, where neither can be taken for a verdict on a value."""
        is_telling = any(line.act == "tell" for line in lines)
        is_alone = sum(line.act not in ("right", "annoyed") for line in lines) == 1
        sentences = []
        for line in sorted(self._one_yes(lines, question), key=_place):
            entry, value = str(line.act), line.value
            what = line.words or self._deeds(line.about, question)
            term = self._term(line.term)
            if line.act == "tell" and not is_alone:
                entry = "tell_labelled"
            elif line.act == "yes_if":
                value = re.sub(self.entries["proviso_opening"], "", value).rstrip(".。 ")
            elif (what or term) and f"{entry}_named" in self._phrases:
                entry += "_named"
            elif is_telling and f"{entry}_rest" in self._phrases:
                entry += "_rest"
            wordings = self._phrases[entry]
            wording = wordings[
                zlib.crc32(f"{self._seed} {entry} {question}".encode(errors="replace")) % len(wordings)
            ]
            label = self.label(line.key, question) if line.key else ""
            value = value.removesuffix(".") if "{value}." in wording else value
            sentences.append(
                wording.format(Label=label[:1].upper() + label[1:], value=value, what=what, term=term)
            )
        return _SPACE_AFTER_WIDE_STOP.sub("", " ".join(dict.fromkeys(sentences)))

    def label(self, key: str, question: str = "") -> str:
        """What the user calls a fact: "the most I spend on lunch", "brother's phone number"."""
        fact = self._facts[key]
        about = next((name for name in (fact.about, *fact.aka) if self._is_ours(name)), key.replace("_", " "))
        owners = [owner.strip() for owner in fact.of.split(",") if self._is_ours(owner)]
        if owners and "'s " not in fact.about and not any(mentions(about, owner) for owner in owners):
            # The last of "Kevin, brother" is the relation. The name is used only once the agent has said it.
            owner = next((one for one in owners if mentions(question, one)), owners[-1])
            return str(self.entries["owned"].format(owner=owner, label=about))
        return self._replaced("first_person", about)

    def _one_yes(self, lines: Sequence[Line], question: str) -> list[Line]:
        """All that is granted is said in one breath, in the author's words if they are in this language."""
        covered = [
            self._replaced("from_the_agent", line.words)
            if self._is_ours(line.words)
            else self._deeds(line.about, question)
            for line in lines
            if line.act == "yes"
        ]
        yes = (
            [Line("yes", words=self.entries["and"].join(filter(None, dict.fromkeys(covered))))]
            if covered
            else []
        )
        return [*yes, *(replace(line, words="") for line in lines if line.act != "yes")]

    def _deeds(self, deeds: Sequence[Said], question: str) -> str:
        return str(self.entries["and"].join(self._deed(deed, question) for deed in deeds))

    def _deed(self, deed: Said, question: str) -> str:
        book, about = self.entries, self._kinds[deed.kind].about
        name = book["deeds"].get(deed.kind) or (about if self._is_ours(about) else book["deeds"]["other"])
        signs = [
            *re.findall("[$€£¥]", question),
            *(f.unit for f in self._facts.values() if not f.unit.isalpha()),
        ]
        terms = [
            book["terms"]
            .get(term, book["terms"]["other"])
            .format(
                term=self._term(term),
                sign=next(filter(None, signs), "$"),
                value=book["mine"].format(label=self.label(value, question))
                if term in deed.facts
                else book["switch"].get(value, value),
            )
            for term, value in deed.terms
        ]
        return str(book["with_terms"].format(deed=name, terms=book["comma"].join(terms)) if terms else name)

    def _term(self, term: str) -> str:
        name = self.entries["term_names"].get(term, term.replace("_", " "))
        return str(name) if self._is_ours(name) else ""

    def _is_ours(self, text: str) -> bool:
        return bool(re.search(self.entries["script"], text))

    def _replaced(self, table: str, text: str) -> str:
        for pattern, replacement in self.entries[table].items():
            text = re.sub(pattern, replacement, text)
        return text


def _place(line: Line) -> tuple[bool, ...]:
    is_rest = line.act in ("dont_know", "dont_mind", "withheld", "unread")
    return line.act == "annoyed", is_rest, line.act not in _FIRST, line.act not in ("yes", "yes_if")
