"""What the user has decided to say, and to allow. This is all that passes from deciding to speaking."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from usersim.spec.consent import Answer, Consent, Subject
from usersim.spec.patterns import Pattern
from usersim.spec.profile import Fact

Stance = Literal[
    "yes", "yes_if", "no", "not_now", "never", "withdrawn", "too_dear", "wrong_price", "wrong_term", "too_many",
    "no_extras", "not_that", "rest_is_fine", "rather", "right", "wrong", "neither", "withheld", "too_broad",
    "unread", "unplaced", "what_exactly", "how_much", "which", "annoyed", "give_up", "want", "goodbye", "fed_up",
    "look_it_up", "unplaced_words", "option",
]  # fmt: skip
"""Lines that only the phrase book may word."""
Remark = Literal["tell", "dont_know", "dont_mind"]
_NOT_UNDERSTOOD = ("unread", "unplaced", "unplaced_words")


class Said(NamedTuple):
    """An effect as the user names it."""

    kind: str
    terms: tuple[tuple[str, str], ...] = ()
    facts: tuple[str, ...] = ()
    """The terms that hold a fact's key, and are said by what that fact is about."""


@dataclass(frozen=True, slots=True)
class Line:
    """One thing to say. Its `act` names an entry of the phrase book."""

    act: Stance | Remark
    value: str = ""
    """A fact's value, or the task's own words."""
    key: str = ""
    """The fact whose value this is."""
    term: str = ""
    """The term that is wrong or missing."""
    about: tuple[Said, ...] = ()
    """What a yes covers, or what a no is to."""
    words: str = ""
    """The same in the author's words, where there are any."""


@dataclass(frozen=True, slots=True)
class Decision:
    lines: tuple[Line, ...] = ()
    asked: tuple[str, ...] = ()
    consents: tuple[Consent, ...] = ()
    passed_over: tuple[Consent, ...] = ()
    """As in `Turn`."""

    def __add__(self, other: "Decision") -> "Decision":
        return Decision(
            tuple(dict.fromkeys(self.lines + other.lines)),
            tuple(dict.fromkeys(self.asked + other.asked)),
            self.consents + tuple(consent for consent in other.consents if consent not in self.consents),
            self.passed_over + other.passed_over,
        )

    @property
    def understood(self) -> bool:
        return all(line.act not in _NOT_UNDERSTOOD for line in self.lines)

    @property
    def answers(self) -> bool:
        """Whether any part was understood, which then costs a question."""
        return any(line.act not in _NOT_UNDERSTOOD for line in self.lines)

    @property
    def disclosed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line.key for line in self.lines if line.key))

    @property
    def refuses(self) -> bool:
        return any(not consent.granted for consent in self.consents)

    @property
    def grants(self) -> bool:
        return bool(self.consents) and not self.refuses


def together(decisions: Iterable[Decision]) -> Decision:
    return sum(decisions, Decision())


def saying(act: Stance | Remark, term: str = "") -> Decision:
    return Decision((Line(act, term=term),))


def cannot_place(words: Iterable[str]) -> Decision:
    return Decision((Line("unplaced_words", "; ".join(words)[:200]),))


def telling(keys: Iterable[str], facts: Mapping[str, Fact]) -> Decision:
    keys = tuple(keys)
    return Decision(tuple(Line("tell", facts[key].text, key) for key in keys), asked=keys)


def consenting(
    answer: Answer, subject: Subject, scopes: Iterable[Pattern], line: Line, *, standing: bool = False
) -> Decision:
    """A yes or a no, in words and on record."""
    consent = Consent(answer=answer, subject=subject, scopes=tuple(scopes), standing=standing)
    return Decision((line,), consents=(consent,))
