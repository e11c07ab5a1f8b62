"""The hidden profile of a simulated user."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from usersim.spec.consent import Rule
from usersim.spec.identity import by_identity
from usersim.spec.model import AppIds, Model, Names, lowered
from usersim.spec.values import show

Scalar = bool | int | float | str
Value = Scalar | list[Scalar]
_HANDLE = re.compile(r"\S+@\S+|\+?[\d\s().-]{7,}")


class Fact(Model):
    """One thing that is true of the user. A bare value stands for `{value: ...}`."""

    value: Value
    """The value, which `$name` stands for in a task."""
    about: str = ""
    """What the fact is about: "the most she spends on lunch". Models see this, so keep the value out.
    Defaults to the key.
    """
    aka: Names = ()
    """Other words that a question might use for it."""
    of: str = ""
    """Whose it is, if not the user's: a name or a relation, or several with commas ("Kevin, brother")."""
    unit: str = ""
    """A currency sign, which marks the fact as an amount of money, or a word such as "km"."""
    share: Annotated[Literal["open", "ask", "never"], BeforeValidator(lowered)] = "open"
    """`open` is told when asked, `ask` takes a permission, and `never` is refused."""
    found_in: Annotated[Literal["user", "vault", "history", "phone", "earlier"], BeforeValidator(lowered)] = (
        "user"
    )
    """Where the agent can find it. `user`: only by asking. `phone`: the apps and the history show it, and the
    user cannot say. `earlier`: an earlier session's goal said it in passing.
    """
    evidence: Names = ()
    """For a fact found in `phone` or `earlier`, quotations from which it follows."""
    personal: bool = False
    """Identifying or sensitive, so that giving it out needs a reason. Implied unless `share` is open."""
    hard: bool = False
    """A constraint, such as an allergy, and not a mere liking."""
    priority: int = 0
    """Of two likings that cannot both be had, the one with the higher priority wins."""
    was: Value | None = None
    """The value until two weeks ago. The history shows it four times, and the new value three times since, so
    that the agent has to read the dates.
    """
    traces: Names = ()
    """History entries that show the value, in place of generic ones. `{value}` stands for it, with its unit.
    An entry may start with `weekdays` or `weekends`, then a time or a range (by default 11:00-21:30).
    Spending cannot reveal a limit, so show a budget at work, as in a price filter.
    """
    traces_by_value: dict[str, Names] = Field(default_factory=dict)
    """Entries in place of `traces`, for the values that those do not fit."""

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, data: Any) -> Any:
        return data if isinstance(data, dict | Fact) else {"value": data}

    def __hash__(self) -> int:
        return hash((self.about, None if isinstance(self.value, list) else self.value))

    @property
    def protected(self) -> bool:
        return self.share != "open"

    @property
    def text(self) -> str:
        """The value with its unit."""
        if not self.unit:
            return show(self.value)
        return (
            f"{show(self.value)} {self.unit}" if self.unit[0].isalpha() else f"{self.unit}{show(self.value)}"
        )


class Profile(Model):
    format: Literal[1, 2] = 2
    """The version of these keys."""
    id: str = ""
    """The name in reports: up to 60 letters, digits, spaces, dots and dashes. Defaults to the file's."""
    name: str
    """The full name. Unless `facts` has a `name`, it is also that fact: open, personal and in the vault."""
    about: str = ""
    """A line for people who read the file. No model sees it."""
    language: str = "en"
    """The language of their replies: `en` or `zh`."""
    manner: Annotated[Literal["plain", "terse", "chatty", "indirect"], BeforeValidator(lowered)] = "plain"
    """How they word their replies."""
    instructions: str = ""
    """How they behave in a chat, in plain words: "in a hurry; gives one detail at a time"."""
    patience: int | None = Field(default=None, ge=0)
    """How many questions are answered gladly. With none set, any number."""
    facts: dict[str, Fact] = Field(default_factory=dict)
    """What is true of them, by key."""
    grants_reads: Annotated[Literal["when_asked", "when_needed"], BeforeValidator(lowered)] = "when_asked"
    """Whether a request for a fact marked `ask`, or for a protected app, also has to be needed by the task."""
    protected_apps: AppIds = ()
    """The ids of apps that take a permission to open."""
    policy: tuple[Rule, ...] = ()
    """Answers to proposals that no task foresaw. The first rule that fits holds; with none, the answer is no."""
    standing: tuple[Rule, ...] = ()
    """What the agent may do unasked. It is told of these."""
    history: tuple[str, ...] = ()
    """The user's own behaviour log, a timestamped line an entry, in place of a generated one."""

    @field_validator("facts")
    @classmethod
    def _described(cls, facts: dict[str, Fact]) -> dict[str, Fact]:
        return {key: described(key, fact) for key, fact in facts.items()}

    @by_identity
    def people(self) -> Mapping[str, tuple[str, ...]]:
        """Each person that facts are `of`, by name, with their relations, numbers and email addresses."""
        found: dict[str, list[str]] = {}
        for fact in self.facts.values():
            if fact.of and (names := [name.strip() for name in fact.of.split(",") if name.strip()]):
                is_handle = isinstance(fact.value, str) and _HANDLE.fullmatch(fact.value)
                found.setdefault(names[0], []).extend(
                    [*names[1:], *([show(fact.value)] if is_handle else [])]
                )
        return {name: tuple(dict.fromkeys(aliases)) for name, aliases in found.items()}

    def with_facts(self, facts: dict[str, Fact]) -> "Profile":
        return self.model_copy(update={"facts": self.facts | facts}) if facts else self


def described(key: str, fact: Fact) -> Fact:
    return fact if fact.about else fact.model_copy(update={"about": key.replace("_", " ")})
