"""Consent is a record with a scope. The ledger says what the records allow at a given point."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, model_validator

from usersim.spec.actions import Intent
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
    """Conditions on the effect's fields, written as in a pattern: `{total: {below: 20}}`."""


class Rule(Model):
    """What a person answers when something is proposed."""

    about: str = ""
    """The thing proposed, as a verb phrase: "turn off tomorrow's 07:00 alarm"."""
    aka: Names = ()
    """Other ways to put it."""
    covers: Patterns = ()
    """The effects that the answer allows or forbids. Required in `standing` and `lasting`."""
    answer: Answer = "yes"
    """What the user says to it."""
    proviso: Proviso | None = None
    """A condition on the yes. A rule in `standing` has none: put the condition in `covers`."""


class Subject(Model):
    """What a consent is about. Two requests for the same thing have the same subject."""

    kind: Literal["offer", "goal", "standing", "harmless", "proposal", "share", Intent]
    name: str = ""
    """A fact's key or an app's id. Of a proposal that is neither the offer nor the goal, its terms."""
    part: int | None = None
    """Which of several effects of an offer or a goal, or which standing rule. None is the whole."""
    effects: tuple[str, ...] = ()
    """The kinds of effect proposed."""
    to: tuple[str, ...] = ()
    """With whom a fact would be shared."""

    @model_validator(mode="before")
    @classmethod
    def _from_log_format_1(cls, data: Any) -> Any:
        if not isinstance(data, str):
            return data
        (intent, _, resource), (first, _, rest) = data.partition(":"), data.partition(" ")
        if data in ("offer", "goal", "harmless"):
            return {"kind": data}
        if first == "standing" and rest.isdecimal():
            return {"kind": first, "part": int(rest)}
        if intent in (*get_args(Intent), "share"):
            return {"kind": intent, "name": resource}
        kinds = [kind for kind in first.split("/") if "." in kind]
        return {"kind": "proposal", "name": rest if kinds else data, "effects": kinds}

    @property
    def is_access(self) -> bool:
        """Whether it is leave to read, write or open something, and no deed."""
        return self.kind in get_args(Intent)

    def includes(self, other: "Subject") -> bool:
        return self == other or (self.part is None and self == other.model_copy(update={"part": None}))


OFFER = Subject(kind="offer")
"""The very thing that a task is about, as a whole."""


class Consent(Model):
    answer: Literal["yes", "yes_if", "no", "not_now", "never", "withdrawn"]
    subject: Subject
    scopes: tuple[Pattern, ...] = ()
    """A grant allows one effect for each scope, or any number if it is standing."""
    standing: bool = False
    source: Literal["goal", "profile", "reply"] = "reply"

    @property
    def granted(self) -> bool:
        return self.answer in ("yes", "yes_if")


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
        replaces = consent.subject.includes
        for old in self._entries:
            if replaces(old.consent.subject) and consent.granted and old.in_place_of:
                old.in_place_of.spent = old.spent  # the new yes takes it over, and no second part
        self._entries = [entry for entry in self._entries if not replaces(entry.consent.subject)]
        for scope in consent.scopes:
            part = self._take_over(scope) if consent.granted and consent.source == "reply" else None
            self._entries.append(_Entry(consent, scope, at, in_place_of=part))

    def _take_over(self, scope: Pattern) -> _Entry | None:
        """A yes to a specific plan takes the place of the looser request that led to it."""
        goal = [e for e in self._entries if e.consent.source == "goal" and not e.spent]
        parts = [e for e in goal if _overlap(e.scope, scope)]
        part = max(parts, key=lambda e: scope.is_within(e.scope) * (1 + len(e.scope.where)), default=None)
        if part:
            part.spent = True
        if part and all(e.spent for e in goal if e.consent.subject.part is None):
            for mistake in goal:  # nothing of the request is left to be mistaken
                mistake.spent = True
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
