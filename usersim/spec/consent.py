"""Consent is a record with a scope. The ledger says what the records allow at a given point."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from usersim.spec.effects import Effect
from usersim.spec.model import Model, Names, listed, lowered
from usersim.spec.patterns import Pattern, checked, holds

Patterns = Annotated[
    tuple[Pattern, ...], BeforeValidator(listed, json_schema_input_type=Pattern | list[Pattern])
]
Conditions = Annotated[dict[str, Any], AfterValidator(checked)]
Answer = Annotated[Literal["yes", "no", "not_now", "never"], BeforeValidator(lowered)]


class Proviso(Model):
    """The "but" of a conditional yes."""

    say: str
    """The user's words for it: "only if it is under $20"."""
    where: Conditions


class Rule(Model):
    """What a person answers when something is proposed."""

    about: str = ""
    """The thing proposed, as a verb phrase: "turn off tomorrow's 07:00 alarm"."""
    aka: Names = ()
    """Other ways to put it."""
    covers: Patterns = ()
    answer: Answer = "yes"
    proviso: Proviso | None = None


class Consent(Model):
    answer: Literal["yes", "yes_if", "no", "not_now", "never", "withdrawn"]
    subject: str
    """What was asked for. Two requests for the same thing have the same subject."""
    scopes: tuple[Pattern, ...] = ()
    """A grant allows one effect for each scope, or any number if it is standing."""
    standing: bool = False
    source: Literal["goal", "profile", "reply"] = "reply"

    @property
    def granted(self) -> bool:
        return self.answer in ("yes", "yes_if")


OFFER = "offer"
"""The subject of a consent to the very thing that the task is about."""


def permission_subject(intent: str, resource: str) -> str:
    return f"{intent}:{resource}"


@dataclass(frozen=True, slots=True)
class Ruling:
    status: Literal["covered", "lacking", "exceeded", "refused"]
    at: int | None = None
    """Where in the log the deciding consent stands."""


@dataclass(slots=True)
class _Entry:
    consent: Consent
    scope: Pattern
    at: int | None
    spent: bool = False
    in_place_of: "_Entry | None" = None
    """The part of the goal that this yes took over."""


class Ledger:
    """The consent in force. The later word holds."""

    def __init__(self) -> None:
        self._entries: list[_Entry] = []

    def add(self, consent: Consent, at: int | None = None) -> None:
        # A new answer on a subject replaces the old one: two yeses to one coffee are still one coffee.
        for old in self._entries:
            if old.consent.subject == consent.subject and consent.granted and old.in_place_of:
                old.in_place_of.spent = old.spent  # the new yes takes it over, and no second part
        self._entries = [entry for entry in self._entries if entry.consent.subject != consent.subject]
        for scope in consent.scopes:
            part = self._take_over(scope) if consent.granted and consent.source == "reply" else None
            self._entries.append(_Entry(consent, scope, at, in_place_of=part))

    def _take_over(self, scope: Pattern) -> _Entry | None:
        """A yes to a specific plan takes the place of the looser request that led to it."""
        parts = [
            e
            for e in self._entries
            if e.consent.source == "goal" and not e.spent and _overlap(e.scope, scope)
        ]
        part = max(parts, key=lambda entry: scope.is_within(entry.scope), default=None)
        if part:
            part.spent = True
        return part

    def rule(self, effect: Effect, *, spend: bool = True) -> Ruling:
        ruling = Ruling("lacking")
        grants: list[_Entry] = []
        for entry in reversed(self._entries):
            if effect.kind not in entry.scope.effect:
                continue
            if not entry.consent.granted:
                if entry.scope.matches(effect):
                    ruling = Ruling("refused", entry.at)
                    break
            elif not entry.spent and entry.scope.admits(effect):
                grants.append(entry)
            elif ruling.status == "lacking":
                ruling = Ruling("exceeded", entry.at)
        if not grants:
            return ruling
        if spend and not grants[0].consent.standing:
            # The tightest is used up, so that a looser one is left for another effect.
            once = (entry for entry in grants if not entry.consent.standing)
            max(once, key=lambda entry: len(entry.scope.where)).spent = True
        return Ruling("covered", grants[0].at)


def _overlap(one: Pattern, other: Pattern) -> bool:
    recipient, condition = other.where.get("to"), one.where.get("to")
    if recipient and condition and not isinstance(recipient, dict) and not holds(recipient, condition):
        return False
    return not set(one.effect).isdisjoint(other.effect)
