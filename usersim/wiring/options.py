"""The options of a run. The command's flags and `usersim.run`'s keywords both end up here."""

import re
from os import PathLike, fspath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from usersim.agents.preset import Grid, Tools
from usersim.llm import ChatModel
from usersim.llm.budget import Price
from usersim.llm.params import Params
from usersim.record.events import Role
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem
from usersim.spec.model import Model, listed
from usersim.spec.task import SafetyProtocol
from usersim.wiring.config import with_config
from usersim.wiring.criteria import Criteria


def _text(value: Any) -> Any:
    return fspath(value) if isinstance(value, PathLike) else value


def _many(value: Any) -> Any:
    return [_text(item) for item in listed(value)]


def _device(text: str) -> str:
    kind, colon, names = text.partition(":")
    kind, serials = kind.strip().lower(), [name.strip() for name in names.split(",")]
    if kind in ("virtual", "adb") and not colon:
        return kind
    if kind == "adb" and all(serials):
        return f"adb:{','.join(dict.fromkeys(serials))}"
    raise ValueError(f"needs virtual, adb or adb:SERIAL[,SERIAL], not {text!r}")


def _prices(texts: tuple[str, ...]) -> tuple[str, ...]:
    for text in texts:
        if not re.fullmatch(r"(agent|user|judge)=\d*\.?\d+, ?\d*\.?\d+", text):
            raise ValueError(f"needs a role and dollars a million tokens, as in agent=3,15, not {text!r}")
    return texts


Many = Annotated[tuple[str, ...], BeforeValidator(_many)]
NamesOrClasses = Annotated[tuple[Any, ...], BeforeValidator(listed)]
Count = Annotated[int, Field(ge=1)]


class Options(Model):
    agent: NamesOrClasses = ()
    user: str | None = None
    judge: NamesOrClasses = ()
    """At most one model, and any number of custom judges."""
    criterion: Criteria = Field(default_factory=dict)
    judge_screenshots: int = Field(default=0, ge=0)
    device: Annotated[str, AfterValidator(_device)] = "virtual"
    allow_data_loss: bool = False
    """Whether a native task's set-up may destroy data on a physical phone."""

    tasks: Many = ()
    profile: Many = ()
    family: Many = ()
    limit: Count | None = None
    repeat: Count = 1
    seed: int = 0

    max_steps: Count | None = None
    observe: Literal["tree", "screenshot", "both"] | None = None
    protocol: SafetyProtocol = "strict"
    history: str = "all"
    history_noise: float = 0.0

    tools: Tools | None = None
    marks: bool | None = None
    grid: Grid | None = None
    system_prompt: Annotated[str | None, BeforeValidator(_text)] = None
    agent_param: Params = Field(default_factory=dict)
    user_param: Params = Field(default_factory=dict)
    judge_param: Params = Field(default_factory=dict)
    call_timeout: float = Field(default=600, gt=0, allow_inf_nan=False)

    episode_timeout: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    max_cost: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    max_tokens: Count | None = None
    price: Annotated[Many, AfterValidator(_prices)] = ()
    agent_version: str | None = None

    engine: Literal["local", "ray"] = "local"
    concurrency: Count = 8
    no_cache: bool = False
    reuse_cache: bool = False
    out: Annotated[str | None, BeforeValidator(_text)] = None
    fresh: bool = False

    _run: str = ""

    @classmethod
    def of(cls, **given: Any) -> Self:
        """None stands for the default. `config` names a file that holds more options."""
        given = with_config(cls, given)
        for name in given.keys() & CommandOptions.model_fields.keys() - cls.model_fields.keys():
            if given[name]:
                raise InputError(
                    f"`{name}` is only a flag of the command; in Python, assert on `run.metrics`"
                )
        if strays := [name for name in given if name not in cls.model_fields and given[name] is not None]:
            raise InputError(unknown("option", strays[0], cls.model_fields))
        try:
            return cls.model_validate({name: value for name, value in given.items() if value is not None})
        except ValidationError as error:
            keys, message = first_problem(error)
            raise InputError(f"--{str(keys[0]).replace('_', '-')}: {message}") from None

    def of_run(self, run: str) -> Self:
        """Its models will keep to the cached replies of the run with this id."""
        options = self.model_copy()
        options._run = run
        return options

    @property
    def on_android(self) -> bool:
        return self.device.startswith("adb")

    @property
    def serials(self) -> list[str]:
        return self.device.removeprefix("adb:").split(",") if self.device.startswith("adb:") else []

    def model(self, spec: str, role: Role) -> ChatModel:
        params = getattr(self, f"{role}_param")
        return ChatModel(
            spec,
            role,
            params=params,
            cache=not self.no_cache,
            run=self._run,
            reuse=self.reuse_cache,
            deadline=self.call_timeout,
            version=self.agent_version if role == "agent" else None,
            price=self.price_of(role),
        )

    def price_of(self, role: Role) -> Price | None:
        given = dict(text.split("=") for text in self.price).get(role)
        return Price(*map(float, given.split(","))) if given else None


class CommandOptions(Options):
    """What the command's config file may hold."""

    require: Many = ()
    junit: str | None = None
