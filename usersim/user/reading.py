"""What a message asks of the user, as typed values. This is all that passes from reading to deciding."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from usersim.spec.meaning import Claim

NO_FACT = OTHER_FACT, OTHER_WISH, ANY_WISHES, EVERYTHING = (
    "other fact",
    "other wish",
    "any wishes",
    "everything",
)
"""What can be asked for, besides a fact."""
HOW_TO_HELP = "how to help"
"""What can be asked in a chat besides."""
NO_KIND = OTHER_DEED, UNSAID = "other", "unsaid"
"""What can be proposed, besides a kind of effect."""
PARTS = {"add-on": "form", "recipient": "to", "file": "attachments"}
"""What can come along with an effect, if its kind has this field."""


@dataclass(frozen=True, slots=True)
class Question:
    ask: str
    """A fact's key, or one of `NO_FACT`."""
    among: tuple[str, ...] = ()
    """The values offered, or the one value to be confirmed."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """One effect that the agent asks leave for."""

    do: str
    terms: dict[str, Any] = field(default_factory=dict)
    option: str = ""
    """Proposals of one option go together, and the user picks one option."""


@dataclass(frozen=True, slots=True)
class OwnWords:
    """A proposal of just the offer, a rule or what the solution proposes, in the author's words."""

    words: str
    rule: int | None = None
    """The rule's place, or None for the task itself."""


Request = Question | Proposal | OwnWords


@dataclass(frozen=True, slots=True)
class Reading:
    requests: tuple[Request, ...] = ()
    written: dict[str, Any] | None = None
    """The model's own answer, which only it is shown again."""
    whole: bool = True
    """False if a part of the message could not be read."""
    guessed: bool = False
    """A fact was picked by some of a question's words."""
    fell_back: bool = False
    """A model's reading was unusable, and this one was made by code."""

    @property
    def is_sure(self) -> bool:
        return bool(self.requests) and self.whole and not self.guessed


class Part(NamedTuple):
    """What a second reading finds to come along with an effect."""

    name: str
    role: str
    """One of `PARTS`, or "option"."""


class Exchange(NamedTuple):
    message: str
    reading: Reading
    reply: str


def all_said(goal: str, talk: tuple[Exchange, ...], message: str) -> str:
    return "\n".join((goal, *(words for one in talk for words in (one.message, one.reply)), message))


class Reader(Protocol):
    async def read(self, message: str, talk: tuple[Exchange, ...]) -> Reading: ...

    async def confirm(self, claim: Claim, heard: str) -> bool | None:
        """Whether a proposed text says something. None if that cannot be told."""
