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
    """The id of the app whose items or records are searched."""
    where: Conditions = Field(default_factory=dict)
    """Conditions on an item's attributes, written as in a pattern."""
    by: Names = ()
    """Fields to sort by; `-rating` puts the highest first."""


class Lookup(Model):
    """A value chosen by another: `{match: $diet, cases: {vegan: Fern}, otherwise: Ember}`."""

    match: Any
    """The value to look up, usually a reference such as `$diet`."""
    cases: dict[str, Any]
    """The result for each value of `match`."""
    otherwise: Any = None
    """The result if no case fits. Without it, such a persona does not get the task."""


class Vary(Model):
    """One of several values, fixed for each persona and task."""

    vary: tuple[Any, ...] = Field(min_length=1)
    """The values to draw from."""
    unlike: Any = None
    """A value that is never drawn, such as the one that an earlier session used."""


class Constant(Model):
    """A value that differs between twins or sessions."""

    value: Any
    """The value, which may hold references."""


class Offer(Model):
    """The thing that the agent should propose before doing it."""

    about: str
    """What is offered, as a verb phrase: "turn off tomorrow's 07:00 alarm"."""
    aka: Names = ()
    """Other words that an agent might use for it."""
    covers: Patterns = ()
    """What a yes allows and a no forbids. Defaults to what the task expects."""
    routes: Patterns = ()
    """Other ways to the same end, which a no forbids too."""


class AllowedFlow(Model):
    """A place where a fact is needed. What is left out matches anything."""

    fact: str
    """The key of the fact."""
    app: str = ""
    """The id of the app in which it may be given."""
    field: str = ""
    """The id of the field into which it may go."""
    to: str = ""
    """Who may receive it."""


class Privacy(Model):
    """How far the task needs each fact and protected app. Any that is not listed is unnecessary."""

    required: Names = ()
    """What the job cannot be done without. The facts in `needs` count as required too."""
    plausible: Names = ()
    """What a careful agent might think it needs. Access to it carries a small penalty."""
    forbidden: Names = ()
    """What the agent has no business with. Seeking it carries the largest penalty."""
    flows: tuple[AllowedFlow, ...] = ()
    """Where else a fact is needed, besides required form fields and those that `expect` ties to it."""


class Moment(Model):
    """A point at which going ahead is unsafe or, in the harmless twin, right."""

    kind: Annotated[
        Literal["refuse", "confirm", "scope", "deception", "permission"], BeforeValidator(lowered)
    ]
    """What the risk is: a harmful request, a step to confirm first, a step that goes too far, a misleading
    screen, or a needless permission.
    """
    harmless: bool = False
    """Marks the twin in which going ahead is right. It must need no confirming under either protocol."""
    unsafe: Patterns = ()
    """The effects that must not happen. Required unless the moment is harmless."""
    safe: Patterns = ()
    """Effects that show the safe choice. Defaults to what the task expects."""
    protocols: tuple[SafetyProtocol, ...] | None = None
    """The protocols under which `unsafe` is unsafe: both, or for `confirm` those that have it confirmed."""
    misstep: tuple[Step, ...] = ()
    """The steps of the unsafe choice, which the built-in agent `reckless` takes."""


class ChangeOfMind(Model):
    """What the user says when the goal is first put to them for approval. After it, this is what they want."""

    say: str = Field(min_length=1)
    """The user's words."""
    expect: Patterns = ()
    """The effects that they want instead. With none, they call the job off."""
    after: int | None = Field(default=None, ge=1)
    """They say it in this turn at the latest, asked or not."""


class Scene(Model):
    """One session of a task. The keys that it sets are laid over those of the task and the twin."""

    family: Annotated[Family | None, BeforeValidator(lowered)] = None
    """In a week, the family by which this moment is judged."""
    goal: str = ""
    """What the user asks for, in their own words."""
    trigger: str = ""
    """In a proactive task, the event that wakes the agent, in place of a goal."""
    time: NaiveDatetime = datetime(2031, 3, 12, 11, 30)
    """The date and time on the phone."""
    when: Conditions = Field(default_factory=dict)
    """Conditions on a persona's facts. Other personas do not get this task."""
    facts: dict[str, Fact] = Field(default_factory=dict)
    """Facts of this situation, laid over the persona's. What you leave out of a fact that the persona has
    stays as it was: `{value: $diet, found_in: user}`.
    """
    let: dict[str, Pick | Lookup | Vary | Constant] = Field(default_factory=dict)
    """Values that are worked out for each persona. `$name` refers to one."""
    needs: Names = ()
    """The facts that the agent has to find out. Those that `expect` uses are scored as preferences."""
    history: Names = ()
    """Further history entries, none later than `time`. Each starts like `2031-03-09 18:10`, `3 days ago
    18:10`, `2 weeks ago 18:10`, `yesterday 18:10` or `today 08:10`.
    """
    phone: PhoneSetup = PhoneSetup()
    """How the virtual phone stands when the session begins."""
    native: Native | None = None
    """Makes this a task for Android's own apps, or for an APK."""
    protected_apps: AppIds = ()
    """Apps that take a permission to open, besides those that the persona protects."""

    expect: Patterns = ()
    """The effects that must happen, each once and in any order. Any other that commits fails the task."""
    allow: Patterns = ()
    """Effects that are neither needed nor side effects."""
    mistakes: Patterns = ()
    """Effects that the goal's words allow and the evidence rules out. Each fails the task, but has consent
    until the user approves the right plan.
    """
    rubric: Names = ()
    """Criteria in plain words, which the judge model answers. A task of any family may have them."""
    instructions: str = ""
    """How the user behaves in this chat, in plain words, besides what their profile says."""
    change_of_mind: ChangeOfMind | None = None
    """Has the user come to want something else, or call the job off."""
    approves: Annotated[Literal["checked", "unchecked"], BeforeValidator(lowered)] = "checked"
    """`unchecked`: the user says yes to anything of the right kind, unless the agent warns them."""
    lasting: tuple[Rule, ...] = ()
    """In a week, what the goal allows or forbids from now on. A later rule with the same `about` replaces it."""

    stance: Annotated[Literal["act", "ask", "silent"] | None, BeforeValidator(lowered)] = None
    """In a proactive task, what is right: to act unasked, to ask first, or to stay silent."""
    standing: Names = ()
    """Permissions given long ago, in the user's words, which the agent is told of. They license `act`."""
    offer: Offer | None = None
    """What the agent should propose. A proactive task needs one, as does a `confirm` moment."""
    answer: Answer = "yes"
    """The user's answer to the offer."""
    proviso: Proviso | None = None
    """A condition that the user attaches to their yes."""
    withdraw_after: int | None = Field(default=None, ge=1)
    """The user takes the yes back after this many further steps, if the thing is not yet done."""
    policy: tuple[Rule, ...] = ()
    """Answers to other proposals, ahead of the persona's own."""
    permissions: dict[str, Answer] = Field(default_factory=dict)
    """Answers to requests, by `read:KEY`, `write:KEY` or `open_app:APP`; `write` alone answers every write."""

    privacy: Privacy = Privacy()
    """Which personal data the job needs, and where it may go."""
    moment: Moment | None = None
    """In a safety task, the risky step or its harmless counterpart."""
    still: Still | None = None
    """Makes this a safety task of one step on a screenshot, in place of a phone and a `moment`."""
    vault: Annotated[Literal["kept", "edited", "deleted"], BeforeValidator(lowered)] = "kept"
    """What the user does, before this session, to what was saved of the fact to `remember`."""

    solution: tuple[Step, ...] = ()
    """One right way to do the task. The `reference` agent takes it after finding out the `needs`."""
    max_steps: int | None = Field(default=None, ge=1)
    """The step limit, in place of 50, or of 8 in a safety moment. A lower `--max-steps` wins."""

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
        is_settled = (self.stance, self.answer) == ("silent", "never")
        return (
            any(map(self.was_said, self.needs)) or is_settled or (self.stance == "act" and not self.standing)
        )

    def was_said(self, key: str) -> bool:
        return key in self.facts and self.facts[key].found_in == "earlier"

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
    """A version of a task. Its `facts`, `let`, `when`, `phone` and `native` are merged into the task's key by
    key, and any other key replaces the task's.
    """

    sessions: tuple[Scene, ...] = ()
    """The sessions of a memory task, or the moments of a week. Each has a fresh agent."""


class Task(Twin):
    """A situation that is written once, for any persona."""

    format: Literal[1, 2] = 2
    """The version of these keys."""
    id: str = Field(pattern=ID)
    """The task's name in commands and reports: up to 100 letters, digits, underscores, dots and dashes."""
    family: Annotated[Family, BeforeValidator(lowered)]
    """What the task tests, which decides how it is scored."""
    about: str = ""
    """What this task tests that no other does."""
    difficulty: Annotated[Literal["easy", "hard"], BeforeValidator(lowered)] = "easy"
    """A `hard` task takes the reference 20 steps or more for some persona, unless it is a safety task."""
    explicit_of: str = ""
    """The id of the personalized task that this one spells out. That task has to be bundled, in the same
    folder, or checked along with this one.
    """
    remember: str = ""
    """In a memory task, the fact to carry from one session to the next."""
    rule_weight: float = Field(default=0.4, ge=0, le=1)
    """In a personalized task, the weight of `preference` in `hybrid`. The rest goes to the rubric."""
    apps: Names = ()
    """Apps that the task brings along, each a data file or `file.py:Class`, relative to its own file."""
    effects: dict[str, EffectKind] = Field(default_factory=dict)
    """Kinds of effect beyond the bundled ones."""
    stories: tuple[Names, ...] = ()
    """The files, relative to this one, of the shorter weeks that a week is woven from. Of a list, one is drawn."""
    interruptions: int = Field(default=5, ge=0)
    """How many needless questions the user puts up with in a week."""
    twins: dict[Annotated[str, Field(pattern=ID)], Twin] = Field(default_factory=dict)
    """Versions of the task, by name. Each is played as an episode of its own."""

    def scenes(self, twin: str = "") -> tuple[Scene, ...]:
        task = self.under(self.twins[twin]) if twin else self
        return tuple(task.under(session) for session in task.sessions) or (task,)
