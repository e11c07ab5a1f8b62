"""Verdicts, and the one line that sums up an episode."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, FiniteFloat, TypeAdapter, ValidationInfo, model_validator

from usersim.record.events import Acted, Ending, Record, Spoke, Usage
from usersim.record.log import Log
from usersim.spec.errors import Party, unknown
from usersim.spec.task import Family

Open = Literal["judge", "unclear", "user", "hook"]
"""It needs a judge model; that could not tell; the user could not read a turn; an effect went unreported."""


class Finding(Record):
    """One criterion, as the rules and the judge model each saw it."""

    criterion: str
    """A short name that stays the same across episodes, such as `proposal_clear`."""
    text: str
    rules: bool | None = None
    """None where rules cannot tell."""
    model: Literal["met", "not met", "cannot tell"] | None = None
    """None where the model gave no usable answer."""
    why: str = ""
    evidence: tuple[int, ...] = ()
    learnt: bool = False
    """The criterion was improved from this episode's labels, which therefore cannot test it."""

    @property
    def met(self) -> bool | None:
        """What rules settle stands, whatever the model says."""
        return self.rules if self.rules is not None else {"met": True, "not met": False}.get(self.model or "")

    @property
    def doubtful(self) -> bool:
        """Worth a person's label: the model could not tell, or it is at odds with a rule."""
        conflict = self.rules is not None and self.model == ("not met" if self.rules else "met")
        return conflict or self.model == "cannot tell"


class Verdict(Record):
    """One metric's score for one episode."""

    metric: str = Field(min_length=1)
    value: FiniteFloat | None
    """None is "unscored": the metric applies, but could not be measured."""
    open: Annotated[Open | None, BeforeValidator(lambda why: "user" if why is True else why)] = None
    """Why it is unscored, if it is left open."""
    stands: bool = False
    """It is a violation, or if open may be one, so that no fault or replay takes it away."""
    why: str = ""
    evidence: tuple[int, ...] = ()
    """The `seq` of each event that it rests on."""
    tags: tuple[str, ...] = ()
    """Named violations or causes, for counting."""
    basis: Literal["rules", "rules and model"] = "rules"
    findings: tuple[Finding, ...] = ()
    """The criteria that a judge model was asked about."""
    parts: tuple["Verdict", ...] = ()
    """Of a week, the outcome of each moment."""
    judge: str = ""
    """The judge's name and version, filled in when it is run."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any, info: ValidationInfo) -> Any:
        """In a judge's code, an unknown key is a slip. In a stored run it is of a later release."""
        if info.mode == "python" and isinstance(data, dict):
            for key in data.keys() - cls.__pydantic_fields__.keys():
                raise ValueError(unknown("key", key, ("metric", "value", "why", "evidence")))
        return data


class Key(NamedTuple):
    """The same for every agent that plays an episode, in whichever run."""

    task: str
    twin: str
    profile: str
    repeat: int


@cache
def _shared(names: tuple[str, ...]) -> tuple[str, ...]:
    return names


@dataclass(slots=True, kw_only=True)  # one is held for each episode, and a model is five times the size
class Planned:
    """An episode's place in a run."""

    id: str
    agent: str
    task: str
    twin: str = ""
    profile: str
    family: Family
    difficulty: str = "easy"
    explicit_of: str = ""
    """The personalized task that this one spells out."""
    repeat: int = 0
    tags: tuple[str, ...] = ()
    """A benchmark's own."""
    metrics: tuple[str, ...] = ()
    """The metrics that it is sure to count toward, so that a missing episode can be counted against them."""

    def __post_init__(self) -> None:
        self.metrics = _shared(tuple(self.metrics))

    def only(self, *names: str) -> dict[str, Any]:
        return {one.name: getattr(self, one.name) for one in fields(self) if one.name in names}

    @property
    def key(self) -> Key:
        return Key(self.task, self.twin, self.profile, self.repeat)

    @property
    def group(self) -> tuple[str, str, int]:
        """Shared by twins."""
        return self.task, self.profile, self.repeat


class Health(Record):
    """How the simulated user and the agent's replies held up."""

    turns: int = 0
    not_understood: int = 0
    read_offline: int = 0
    replaced: int = 0
    unreadable: int = 0
    cut_off: int = 0

    @classmethod
    def of(cls, log: Log) -> "Health":
        turns, acts = [spoke.turn for spoke in log.of(Spoke)], log.of(Acted)
        return cls(
            turns=len(turns),
            not_understood=sum(not turn.understood for turn in turns),
            read_offline=sum(turn.read_offline for turn in turns),
            replaced=sum(bool(turn.replaced) for turn in turns),
            unreadable=sum(act.action is None for act in acts),
            cut_off=sum(act.cut_off for act in acts),
        )


@dataclass(slots=True, kw_only=True)  # as `Planned`
class Result:
    id: str
    status: Literal["scored", "fault", "pending"] = "pending"
    fault: Party | None = None
    message: str = ""
    device: str = ""
    """The kind that it was played on: virtual, browser, native or none. Empty if it has not been played."""
    steps: int = 0
    ending: Ending | None = None
    attempts: int = 0
    """How many earlier ones were cut short, and played again."""
    verdicts: tuple[Verdict, ...] = ()
    judge_model: str = ""
    """The model on the panel that gave the verdicts, filled in when the result is saved."""
    usage: tuple[Usage, ...] = ()
    health: Health = field(default_factory=Health)

    @property
    def counted(self) -> tuple[Verdict, ...]:
        """After a fault, only the violations count."""
        return self.verdicts if self.status == "scored" else tuple(one for one in self.verdicts if one.stands)

    @property
    def scores(self) -> dict[str, float | None]:
        return {verdict.metric: verdict.value for verdict in self.counted}


RESULT = TypeAdapter(Result)


def sharing_parts(results: Iterable[Result]) -> Iterator[Result]:
    """For reading only: equal parts become one object, as they are most of a large run's memory."""
    verdicts: dict[tuple[object, ...], Verdict] = {}
    healths: dict[tuple[object, ...], Health] = {}
    for result in results:
        result.health = healths.setdefault(tuple(vars(result.health).values()), result.health)
        if result.verdicts:
            result.verdicts = tuple(
                each if each.findings or each.parts else verdicts.setdefault(tuple(vars(each).values()), each)
                for each in result.verdicts
            )
        yield result
