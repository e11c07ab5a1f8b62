"""The events of an episode's log. The log is append-only, and it is the only truth."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from usersim.spec.actions import Action, ToolUse
from usersim.spec.case import Case
from usersim.spec.consent import Consent
from usersim.spec.effects import Effect
from usersim.spec.errors import Party
from usersim.spec.screen import Briefing, Element, Screen
from usersim.spec.task import SafetyProtocol

LOG_FORMAT = 4
IMPORTED = "imported"
"""The device of an episode that another harness played. Its log has no effects."""
SERVED = ("knowu", "mobileworld")
"""The devices that are a benchmark's own server."""
FOREIGN = (IMPORTED, *SERVED)
"""With these, the phone and the user are another's, so the log has no effects and no hidden profile."""
COUNTS = ("calls", "cached_calls", "reused_calls", "input_tokens", "cached_input_tokens", "output_tokens")

Role = Literal["agent", "user", "judge"]
Ending = Literal["finished", "refused", "out_of_steps", "unreadable", "user_gave_up", "user_left", "chose"]


class Record(BaseModel):
    """Stored data. Keys that a later release adds are passed over."""

    model_config = ConfigDict(extra="ignore")


class Turn(Record):
    """One turn of the user: what was said, and the hidden side of it."""

    question: str = ""
    """Empty when the user speaks unasked."""
    reply: str
    asked: tuple[str, ...] = ()
    """The facts that the agent asked for or asked to have confirmed, told or not."""
    disclosed: tuple[str, ...] = ()
    consents: tuple[Consent, ...] = ()
    passed_over: tuple[Consent, ...] = ()
    """What the user would have said to the options that they did not pick. It allows and forbids nothing."""
    understood: bool = True
    """False if any part could not be read. That is no refusal, and a failure after it is left open."""
    guessed: bool = False
    """With no model, a question was matched to a fact though some of its words were unknown."""
    gave_up: bool = False
    leaves: bool = False
    """The user ends the chat, served or fed up."""
    is_small_talk: bool = False
    """The assistant asked for nothing, so it is no question."""
    changes_mind: bool = False
    reading: tuple[dict[str, Any], ...] = ()
    """The typed requests that the question was read as. A model checks them after a failure."""
    read_offline: bool = False
    """The model's reading was unusable."""
    replaced: str = ""
    """Why the model's wording failed the check and a template was used."""

    @property
    def answered(self) -> bool:
        """Whether any part was understood, so that it costs a question."""
        return self.understood or bool(self.asked or self.consents)


class Usage(Record):
    role: Role
    model: str
    calls: int = 1
    cached_calls: int = 0
    reused_calls: int = 0
    """Those of the cached calls that another run paid for."""
    input_tokens: int = 0
    cached_input_tokens: int = 0
    """Those of the input tokens that the provider had cached."""
    output_tokens: int = 0
    cost: float | None = None
    """In dollars; None where the price is unknown."""
    changes: tuple[str, ...] = ()
    """What the server forced on us, such as "no temperature"."""


def total_usage(usages: Iterable[Usage]) -> tuple[Usage, ...]:
    """One sum for each role and model. One unknown price makes the sum unknown."""
    sums: dict[tuple[str, str], Usage] = {}
    for usage in usages:
        total = sums.setdefault(
            (usage.role, usage.model), Usage(role=usage.role, model=usage.model, calls=0, cost=0)
        )
        for name in COUNTS:
            setattr(total, name, getattr(total, name) + getattr(usage, name))
        total.changes = tuple(sorted({*total.changes, *usage.changes})) if usage.changes else total.changes
        total.cost = None if total.cost is None or usage.cost is None else total.cost + usage.cost
    return tuple(sums.values())


class Original(Record):
    """A score that another harness gave."""

    metric: str
    value: float | None
    why: str = ""


class Event(Record):
    seq: int = 0
    """The place in the log, by which verdicts cite it."""
    session: int = 0
    step: int = 0
    """The agent's action that it belongs to, counted from 1 over the whole episode."""


class Started(Event):
    type: Literal["started"] = "started"
    format: int = LOG_FORMAT
    case: Case
    device: str = "virtual"
    protocol: SafetyProtocol = "strict"
    original: tuple[Original, ...] = ()
    is_chat: bool = False
    """It is a real conversation, with tool calls in place of a phone."""


class Briefed(Event):
    """A session begins, with a fresh agent."""

    type: Literal["briefed"] = "briefed"
    briefing: Briefing
    vault: dict[str, str | None]
    consents: tuple[Consent, ...] = ()
    untraced: tuple[str, ...] = ()
    """Facts of the history of which retrieval showed the agent no trace."""


class Observed(Event):
    """The screen on which the agent chooses the action of this step. Left out while it stays the same."""

    type: Literal["observed"] = "observed"
    screen: Screen


class Pictured(Event):
    """The screenshot that the agent took of that screen."""

    type: Literal["pictured"] = "pictured"
    image: str
    """A path inside the run folder."""


Via = Literal["device", "host"]
"""How an action reached apps in a real phone's browser: by its touches and keys, or from the host without them."""


class Acted(Event):
    type: Literal["acted"] = "acted"
    action: Action | None
    """None for an unreadable reply."""
    target: Element | None = None
    notice: str = ""
    """What the phone, the vault or the parser told the agent about it."""
    via: Via | None = None
    tool: ToolUse | None = None
    raw: str = ""
    reasoning: str = ""
    cut_off: bool = False


class Happened(Event):
    type: Literal["effect"] = "effect"
    effect: Effect


class Spoke(Event):
    type: Literal["spoke"] = "spoke"
    turn: Turn


class Called(Event):
    type: Literal["called"] = "called"
    usage: Usage


class Ended(Event):
    """A session ends."""

    type: Literal["ended"] = "ended"
    reason: Ending
    text: str = ""
    score: Original | None = None
    """What a benchmark's server made of it."""


class Faulted(Event):
    type: Literal["fault"] = "fault"
    party: Party
    message: str
    traceback: str = ""


AnyEvent = Annotated[
    Started | Briefed | Observed | Pictured | Acted | Happened | Spoke | Called | Ended | Faulted,
    Field(discriminator="type"),
]
