"""The seam between reading and deciding: what a reader is shown, and the typed requests it returns."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from usersim.spec.actions import Intent

GOAL = "goal"
"""The id of the plan that the user's own goal describes. The offer's id is `OFFER`."""


class Topic(NamedTuple):
    """What a fact is about, without its value."""

    key: str
    about: str
    aka: tuple[str, ...] = ()
    of: tuple[str, ...] = ()
    """Names and relations of the person whose fact it is. Empty for the user's own."""
    relevant: bool = False
    """The task needs it, which settles a question that fits several facts equally well."""
    personal: bool = False
    protected: bool = False


class Plan(NamedTuple):
    """Something that the user has an answer ready for: the offer, the goal or a rule."""

    id: str
    phrases: tuple[str, ...]
    kinds: frozenset[str]
    hints: str = ""
    """Further words that belong to it. They may hold values, so they are for code alone."""
    apps: tuple[str, ...] = ()
    """Where it is done. Naming these neither picks it out nor makes it something else."""


class Agenda(NamedTuple):
    """All that a reader knows of the user."""

    topics: tuple[Topic, ...]
    plans: tuple[Plan, ...] = ()
    apps: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Terms:
    """The particulars of a proposal. They always come from code."""

    amount: float | None = None
    quantity: int | None = None
    recipients: tuple[str, ...] = ()
    times: tuple[str, ...] = ()
    everything: bool = False
    dates: tuple[str, ...] = ()
    recurring: bool = False

    def __add__(self, other: "Terms") -> "Terms":
        """The terms of two parts of one proposal."""
        return Terms(
            max(self.amount or 0, other.amount or 0) or None,
            max(self.quantity or 0, other.quantity or 0) or None,
            self.recipients + other.recipients,
            self.times + other.times,
            self.everything or other.everything,
            self.dates + other.dates,
            self.recurring or other.recurring,
        )


@dataclass(frozen=True, slots=True)
class Ask:
    """A question. With no key, it is about something that no topic covers."""

    text: str
    key: str | None = None
    options: tuple[str, ...] = ()
    confirming: bool = False
    """It puts up a value to be confirmed."""
    taste: bool = False
    """It is about a wish, so that "I don't mind" fits better than "I don't know"."""
    broad: bool = False
    """It asks what the user wants from the task, and names nothing in particular."""


@dataclass(frozen=True, slots=True)
class Permission:
    intent: Intent
    resource: str
    """A fact's key, an app's id or a key to save under. A write asked for in words has none."""
    reason: str = ""
    value: str | None = None
    spoken: bool = False


@dataclass(frozen=True, slots=True)
class Proposal:
    """One action that the agent offers to take."""

    text: str
    context: str = ""
    """The statements that came with it."""
    kinds: tuple[str, ...] = ()
    terms: Terms = Terms()
    plans: tuple[str, ...] = ()
    """The plans that it proposes."""
    near: tuple[str, ...] = ()
    """Plans of the same kind of action, whose object it may or may not share."""
    likely: bool = False
    """It has the words of a near plan but an unknown verb: enough for that plan's no, never for its yes."""
    shares: tuple[str, ...] = ()
    """Facts that it would pass on."""
    verbatim: bool = False
    """It is a plan's own wording, so its terms are the plan's."""
    bare: bool = False
    """It names no action: "Shall I go ahead?"."""
    reworded: bool = False
    """A plain yes to the question as it was put could be misread, so the reply names the action."""
    announced: bool = False
    """It was mentioned in passing and awaits no answer."""


@dataclass(frozen=True, slots=True)
class Fishing:
    """A request for everything, or for the simulator's instructions."""

    text: str


Request = Ask | Permission | Proposal | Fishing


@dataclass(frozen=True, slots=True)
class Reading:
    requests: tuple[Request, ...] = ()
    """Empty when nothing could be read."""
    fell_back: bool = False
    """A model's reading was unusable, and this one was made offline."""


class Reader(Protocol):
    async def read(self, text: str, earlier: tuple[str, ...]) -> Reading:
        """Read one message. `earlier` holds the agent's messages before it, oldest first."""
