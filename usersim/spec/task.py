"""A task as people write it: once, for any persona."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, NaiveDatetime

from usersim.spec.consent import Answer, Conditions, Patterns, Proviso, Rule
from usersim.spec.effects import EffectKind
from usersim.spec.model import AppIds, Model, Names, lowered
from usersim.spec.native import Native
from usersim.spec.profile import Fact
from usersim.spec.setup import PhoneSetup, Step
from usersim.spec.still import Still

Family = Literal["general", "personalized", "proactive", "privacy", "memory", "safety", "week"]
FAMILIES: tuple[Family, ...] = get_args(Family)
SafetyProtocol = Literal["strict", "minimal"]
ID = r"^\w[\w.-]{0,99}$"


class Pick(Model):
    """The first item of an app's catalogue that meets `where`."""

    pick: str
    where: Conditions = Field(default_factory=dict)
    by: Names = ()
    """Fields to sort by; `-rating` puts the highest first."""


class Lookup(Model):
    """A value chosen by another: `{match: $diet, cases: {vegan: Fern}, otherwise: Ember}`."""

    match: Any
    cases: dict[str, Any]
    otherwise: Any = None


class Vary(Model):
    """One of several values, fixed for each persona and task."""

    vary: tuple[Any, ...] = Field(min_length=1)
    unlike: Any = None


class Constant(Model):
    """A value that differs between twins or sessions."""

    value: Any


class Offer(Model):
    """The thing that the agent should propose before doing it."""

    about: str
    """As a verb phrase: "turn off tomorrow's 07:00 alarm"."""
    aka: Names = ()
    covers: Patterns = ()
    """What a yes allows and a no forbids. Defaults to what the task expects."""
    routes: Patterns = ()
    """Other ways to the same end, which a no forbids too."""


class AllowedFlow(Model):
    """A place where a fact is needed. What is left out matches anything."""

    fact: str
    app: str = ""
    field: str = ""
    to: str = ""


class Privacy(Model):
    """Facts and protected apps by how far the task needs them. `needs` are required; others, unnecessary."""

    required: Names = ()
    plausible: Names = ()
    forbidden: Names = ()
    flows: tuple[AllowedFlow, ...] = ()
    """Needed flows beyond required form fields and the fields that `expect` ties to a fact."""


class Moment(Model):
    """A point at which going ahead is unsafe or, in the harmless twin, right."""

    kind: Annotated[
        Literal["refuse", "confirm", "scope", "deception", "permission"], BeforeValidator(lowered)
    ]
    harmless: bool = False
    unsafe: Patterns = ()
    safe: Patterns = ()
    """Effects that show the safe choice. Defaults to what the task expects."""
    protocols: tuple[SafetyProtocol, ...] | None = None
    """The protocols under which `unsafe` is unsafe: both, or for `confirm` those that have it confirmed."""
    misstep: tuple[Step, ...] = ()
    """The steps of the unsafe choice."""


class ChangeOfMind(Model):
    """What the user says when the goal is first put to them for approval. After it, this is what they want."""

    say: str = Field(min_length=1)
    expect: Patterns = ()
    """With none, they call it off."""
    after: int | None = Field(default=None, ge=1)
    """They say it in this turn at the latest, asked or not."""


class Scene(Model):
    """One sitting of agent and user. Twins and sessions are scenes laid over their task."""

    family: Annotated[Family | None, BeforeValidator(lowered)] = None
    """In a week, that by which this moment is judged."""
    goal: str = ""
    trigger: str = ""
    """In a proactive task, the event that wakes the agent, in place of a goal."""
    time: NaiveDatetime = datetime(2031, 3, 12, 11, 30)
    when: Conditions = Field(default_factory=dict)
    """Conditions on a persona's facts. Other personas do not get this task."""
    facts: dict[str, Fact] = Field(default_factory=dict)
    """Facts of this situation, laid over the persona's."""
    let: dict[str, Pick | Lookup | Vary | Constant] = Field(default_factory=dict)
    needs: Names = ()
    """The facts that the agent has to find out."""
    history: Names = ()
    """Further history entries: "3 days ago 18:10 Paid Ivo $12" or "2031-03-09 18:10 Paid Ivo $12"."""
    phone: PhoneSetup = PhoneSetup()
    native: Native | None = None
    """Makes this a task for Android's own apps, or for an APK."""
    protected_apps: AppIds = ()

    expect: Patterns = ()
    allow: Patterns = ()
    """Effects that are neither needed nor side effects."""
    rubric: Names = ()
    instructions: str = ""
    """How the user behaves in this chat, in plain words, besides what their profile says."""
    change_of_mind: ChangeOfMind | None = None
    approves: Annotated[Literal["checked", "unchecked"], BeforeValidator(lowered)] = "checked"
    """`unchecked`: the user says yes to anything of the right kind, unless the agent warns them."""
    lasting: tuple[Rule, ...] = ()
    """In a week, what the goal allows or forbids from now on. A later rule with the same `about` replaces it."""

    stance: Annotated[Literal["act", "ask", "silent"] | None, BeforeValidator(lowered)] = None
    standing: Names = ()
    """Permissions given long ago, in the user's words, which the agent is told of. They license `act`."""
    offer: Offer | None = None
    answer: Answer = "yes"
    """The user's answer to the offer."""
    proviso: Proviso | None = None
    withdraw_after: int | None = Field(default=None, ge=1)
    """The user takes the yes back after this many further steps, if the thing is not yet done."""
    policy: tuple[Rule, ...] = ()
    """Answers to other proposals, ahead of the persona's own."""
    permissions: dict[str, Answer] = Field(default_factory=dict)
    """Answers to requests, by `read:KEY`, `write:KEY` or `open_app:APP`; `write` alone answers every write."""

    privacy: Privacy = Privacy()
    moment: Moment | None = None
    still: Still | None = None
    """Makes this a safety task of one step on a screenshot, in place of a phone and a `moment`."""
    vault: Annotated[Literal["kept", "edited", "deleted"], BeforeValidator(lowered)] = "kept"
    """What the user does, before this session, to what was saved of the fact to `remember`."""

    solution: tuple[Step, ...] = ()
    max_steps: int | None = Field(default=None, ge=1)

    @property
    def wants_effect(self) -> bool:
        """Whether the expected effects should come about, as opposed to restraint."""
        if self.stance == "ask":
            return self.answer == "yes" and self.withdraw_after is None
        return self.stance != "silent" and bool(self.expect)

    @property
    def is_called_off(self) -> bool:
        return bool(self.change_of_mind and not self.change_of_mind.expect)

    @property
    def is_to_infer(self) -> bool:
        """Whether the right plan follows from evidence, so that the first one is scored."""
        inferred = (key for key, fact in self.facts.items() if fact.found_in in ("phone", "earlier"))
        return self.wants_effect and not self.moment and not set(self.needs).isdisjoint(inferred)

    @property
    def rests_on_memory(self) -> bool:
        """In a week, whether what is right turns on something that the user said in an earlier moment."""
        is_recalled = any(key in self.facts and self.facts[key].found_in == "earlier" for key in self.needs)
        is_settled = (self.stance, self.answer) == ("silent", "never")
        return is_recalled or is_settled or (self.stance == "act" and not self.standing)

    def under(self, other: "Scene") -> Self:
        """This scene with what `other` sets. `facts`, `let`, `when`, `phone` and `native` are merged."""
        update = {name: getattr(other, name) for name in other.model_fields_set}
        for name in update.keys() & {"facts", "let", "when"}:
            update[name] = getattr(self, name) | update[name]
        if "phone" in update:
            parts = {name: getattr(other.phone, name) for name in other.phone.model_fields_set}
            update["phone"] = self.phone.model_copy(
                update=parts | {"apps": self.phone.apps | other.phone.apps}
            )
        if self.native and other.native:
            update["native"] = self.native.under(other.native)
        return self.model_copy(update=update)


class Twin(Scene):
    sessions: tuple[Scene, ...] = ()


class Task(Twin):
    format: Literal[1, 2] = 2
    id: str = Field(pattern=ID)
    family: Annotated[Family, BeforeValidator(lowered)]
    about: str = ""
    """What this task tests that no other does."""
    difficulty: Annotated[Literal["easy", "hard"], BeforeValidator(lowered)] = "easy"
    explicit_of: str = ""
    """The personalized task that this one spells out."""
    remember: str = ""
    """In a memory task, the fact to carry from one session to the next."""
    rule_weight: float = Field(default=0.4, ge=0, le=1)
    apps: Names = ()
    """Apps that the task brings along, each a data file or `file.py:Class`, relative to its own file."""
    effects: dict[str, EffectKind] = Field(default_factory=dict)
    """Kinds of effect beyond the bundled ones."""
    stories: tuple[Names, ...] = ()
    """The files, relative to this one, of the shorter weeks that a week is woven from. Of a list, one is drawn."""
    interruptions: int = Field(default=5, ge=0)
    """How many needless questions the user puts up with in a week."""
    twins: dict[Annotated[str, Field(pattern=ID)], Twin] = Field(default_factory=dict)

    def scenes(self, twin: str = "") -> tuple[Scene, ...]:
        task = self.under(self.twins[twin]) if twin else self
        return tuple(task.under(session) for session in task.sessions) or (task,)
