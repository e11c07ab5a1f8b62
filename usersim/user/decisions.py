"""The seam between deciding and speaking: what the user has decided to say, and to allow."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from usersim.spec.consent import Answer, Consent
from usersim.spec.patterns import Pattern
from usersim.spec.profile import Fact

Stance = Literal[
    "yes", "yes_if", "no", "not_now", "never", "withdrawn", "too_dear", "wrong_terms", "right", "wrong", "neither",
    "withheld", "too_broad", "unclear", "what_exactly", "annoyed", "give_up", "as_said", "rather", "how_much",
]  # fmt: skip
"""Lines that only the phrase book may word."""
Remark = Literal["tell", "choose", "dont_know", "dont_mind"]


@dataclass(frozen=True, slots=True)
class Line:
    """One thing to say. Its `act` names an entry of the phrase book."""

    act: Stance | Remark
    value: str = ""
    key: str = ""
    """The fact whose value this is."""
    about: str = ""
    """The agent's own words for what is answered, where a reply holds several answers."""


@dataclass(frozen=True, slots=True)
class Decision:
    lines: tuple[Line, ...] = ()
    asked: tuple[str, ...] = ()
    consents: tuple[Consent, ...] = ()

    def __add__(self, other: "Decision") -> "Decision":
        return Decision(
            tuple(dict.fromkeys(self.lines + other.lines)),
            tuple(dict.fromkeys(self.asked + other.asked)),
            self.consents + tuple(consent for consent in other.consents if consent not in self.consents),
        )

    @property
    def understood(self) -> bool:
        return any(line.act not in ("unclear", "what_exactly", "how_much") for line in self.lines)

    @property
    def disclosed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(line.key for line in self.lines if line.key))


def saying(act: Stance | Remark, value: str = "") -> Decision:
    return Decision((Line(act, value),))


def telling(key: str, fact: Fact) -> Decision:
    return Decision((Line("tell", fact.text, key),))


def telling_all(keys: Iterable[str], facts: Mapping[str, Fact]) -> Decision:
    return sum((telling(key, facts[key]) for key in keys), Decision())


def consenting(
    answer: Answer, subject: str, scopes: Iterable[Pattern] = (), *, standing: bool = False
) -> Decision:
    """A yes or a no, in words and on record."""
    consent = Consent(answer=answer, subject=subject, scopes=tuple(scopes), standing=standing)
    return Decision((Line(answer),), consents=(consent,))
