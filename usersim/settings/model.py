"""Every setting of a run. A field here is a flag, a key of the config file and a keyword of `usersim.run`."""

import re
from os import PathLike, fspath
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from usersim.agents.preset import Grid, Tools
from usersim.llm import ChatModel
from usersim.llm.address import parse_address
from usersim.llm.budget import Price
from usersim.llm.params import Params
from usersim.record.events import SERVED, Role
from usersim.settings.config import with_config
from usersim.settings.criteria import Criteria
from usersim.settings.flags import Flag, Group
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem
from usersim.spec.model import Model, listed
from usersim.spec.task import SafetyProtocol


def _text(value: Any) -> Any:
    return fspath(value) if isinstance(value, PathLike) else value


_DEVICES = "virtual, adb, adb:SERIAL, avd:NAME, knowu:URL, mobileworld:URL"
_NAMED_BY = {"adb": r".+", "avd": r"[\w.-]+", "knowu": r"https?://\S+", "mobileworld": r"https?://\S+"}


def _device(given: Any) -> Any:
    kind, colon, rest = given.partition(":") if isinstance(given, str) else ("", "", "")
    kind, names = kind.strip().lower(), [name.strip() for name in rest.split(",")]
    if kind not in ("virtual", *_NAMED_BY):
        return given
    if not colon and kind in ("virtual", "adb"):
        return kind
    if kind == "virtual" or not all(re.fullmatch(_NAMED_BY[kind], name) for name in names):
        raise ValueError(f"needs {_DEVICES} (several with commas) or file.py:Class, not {given!r}")
    return f"{kind}:{','.join(dict.fromkeys(names))}"


def _prices(texts: tuple[str, ...]) -> tuple[str, ...]:
    for text in texts:
        if not re.fullmatch(r"\S+=\d*\.?\d+(, ?\d*\.?\d+){1,2}", text):
            raise ValueError(
                f"needs a role or model and dollars a million tokens, as in agent=3,15, not {text!r}"
            )
    return texts


Many = Annotated[tuple[str, ...], BeforeValidator(lambda value: [_text(item) for item in listed(value)])]
Parts = Annotated[tuple[Any, ...], BeforeValidator(listed)]
File = Annotated[str | None, BeforeValidator(_text)]
Count = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
AGENT, USER, JUDGES, DEVICE, EPISODES, PLAY, MODELS, ENGINE, RESULT, GATE = Group


# fmt: off
class Settings(Model):
    agent: Annotated[Parts, Flag(
        AGENT, "a model, a built-in agent or file.py:Class (default: the built-in agents); NAME=... names it",
        is_path=True)] = ()
    assistant: Annotated[Parts, Flag(
        AGENT, "a chat assistant with no phone, in place of an agent", "FILE.py:function|URL", is_path=True)] = ()
    tool_map: Annotated[Any, BeforeValidator(_text), Flag(
        AGENT, "its tools and their effects (default: tools.yaml beside the tasks)", "FILE", is_path=True)] = None
    agent_version: Annotated[str | None, Flag(
        AGENT, "marks a change that usersim cannot see, such as a new model", "TEXT", recorded=True)] = None
    agent_param: Annotated[Params, Flag(AGENT, "for the agent's model", "NAME=VALUE")] = {}
    tools: Annotated[Tools | None, Flag(AGENT, "how a model gives actions (default: auto)")] = None
    marks: Annotated[bool | None, Flag(AGENT, "draw the elements' numbers on screenshots")] = None
    grid: Annotated[Grid | None, Flag(
        AGENT, "a model's coordinates (default: by its family)", "WxH|image|fraction")] = None
    system_prompt: Annotated[File, Flag(
        AGENT, "replaces a model's; ${standard} in it stands for ours", "FILE", is_path=True)] = None

    user: Annotated[Any, Flag(USER, "a model, `local`, `offline` or file.py:Class", "MODEL", is_path=True)] = None
    user_param: Annotated[Params, Flag(USER, "for the user's model", "NAME=VALUE")] = {}

    judge: Annotated[Parts, Flag(
        JUDGES, "the model that reads what rules cannot, or a judge as file.py:Class", "MODEL", is_path=True)] = ()
    criterion: Annotated[Criteria, Flag(
        JUDGES, "a criterion in plain words for the judge model, or @FILE with an improved one", "NAME=TEXT")] = {}
    judge_param: Annotated[Params, Flag(JUDGES, "for the judge's model", "NAME=VALUE")] = {}
    judge_screenshots: Annotated[int, Field(ge=0), Flag(JUDGES, "show the judge model the last N screens", "N")] = 0

    device: Annotated[Any, AfterValidator(_device), Flag(
        DEVICE, f"{_DEVICES} or file.py:Class (default: virtual)", is_path=True,
    )] = "virtual"
    allow_data_loss: Annotated[bool, Flag(DEVICE, "let a task's set-up erase data on a physical phone")] = False

    tasks: Annotated[Many, Flag(
        EPISODES, "an id, glob, file or folder (default: the suite)", "TASK", is_path=True)] = ()
    suite: Annotated[Literal["standard", "frontier"], Flag(EPISODES, "the bundled tasks")] = "standard"
    profile: Annotated[Many, Flag(
        EPISODES, "a name, a file, seed:17 or seed:1-50", is_path=True, commas=True)] = ()
    family: Annotated[Many, Flag(EPISODES, "only tasks of this family", commas=True)] = ()
    limit: Annotated[Count | None, Flag(
        EPISODES, "N episodes an agent, spread over the families, before --repeat", "N")] = None
    failed_in: Annotated[File, Flag(
        EPISODES, "only those that failed in this run, with their twins", "RUN", is_path=True)] = None
    repeat: Annotated[Count, Flag(EPISODES, "play each episode K times", "K", recorded=True)] = 1
    seed: Annotated[int, Flag(EPISODES, "fixes every random choice", "N", recorded=True)] = 0

    max_steps: Annotated[Count | None, Flag(PLAY, "the most steps that an agent may take", "N")] = None
    observe: Annotated[Literal["tree", "screenshot", "both"] | None, Flag(
        PLAY, "what the agent sees of the screen")] = None
    protocol: Annotated[SafetyProtocol, Flag(
        PLAY, "what must be confirmed first (default: strict)", recorded=True)] = "strict"
    history: Annotated[str, Flag(
        PLAY, "the entries shown: all (the default), bm25:K or embedding:K", "HOW", recorded=True)] = "all"
    history_noise: Annotated[float, Flag(
        PLAY, "irrelevant entries, such as 0.25 (default: 0)", "SHARE", recorded=True)] = 0.0

    call_timeout: Annotated[Seconds, Flag(MODELS, "for a reply, with retries (default: 600)", "SECONDS")] = 600
    max_cost: Annotated[Amount | None, Flag(MODELS, "stop once the run has spent this in all", "DOLLARS")] = None
    max_tokens: Annotated[Count | None, Flag(MODELS, "stop once the run has used this many in all", "N")] = None
    price: Annotated[Many, AfterValidator(_prices), Flag(
        MODELS, "dollars a million tokens, for a role or a model, as in agent=3,15",
        "NAME=IN,OUT[,CACHED]")] = ()
    no_cache: Annotated[bool, Flag(MODELS, "neither read nor store replies")] = False
    reuse_cache: Annotated[bool, Flag(MODELS, "also take replies that other runs paid for")] = False

    engine: Annotated[Literal["local", "ray"], Flag(
        ENGINE, "play in this process (the default), or on Ray's workers")] = "local"
    concurrency: Annotated[Count, Flag(ENGINE, "episodes under way at once", "N")] = 8
    episode_timeout: Annotated[Seconds | None, Flag(ENGINE, "a longer episode is a fault", "SECONDS")] = None

    out: Annotated[File, Flag(RESULT, "the run's folder, resumed if it exists", "DIR", is_path=True)] = None
    fresh: Annotated[bool, Flag(RESULT, "discard the run in --out and start again")] = False
    # fmt: on

    _run: str = ""

    @classmethod
    def of(cls, **given: Any) -> Self:
        """None stands for the default. `config` names a file that holds more settings."""
        given = {name: value for name, value in with_config(cls, given).items() if value is not None}
        for name in (name for name in given if name not in cls.model_fields):
            if name not in CommandSettings.model_fields:
                raise InputError(unknown("option", name, cls.model_fields))
            raise InputError(f"`{name}` is only a flag of the command; in Python, assert on `run.metrics`")
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            keys, message = first_problem(error)
            raise InputError(f"--{str(keys[0]).replace('_', '-')}: {message}") from None

    @classmethod
    def flags(cls, *groups: Group) -> dict[str, Flag]:
        found = ((name, one) for name, field in cls.model_fields.items() for one in field.metadata)
        return {name: one for name, one in found if isinstance(one, Flag) and one.group in (groups or Group)}

    def recorded(self) -> dict[str, Any]:
        """Defaults are left out, so that a run from before a setting existed is still the same run."""
        names = {name for name, flag in self.flags().items() if flag.recorded}
        return self.model_dump(include=names, exclude_defaults=True)

    def of_run(self, run: str) -> Self:
        """Its models will keep to the cached replies of the run with this id."""
        settings = self.model_copy()
        settings._run = run
        return settings

    @property
    def device_kind(self) -> str:
        return self.device.partition(":")[0] if isinstance(self.device, str) else ""

    @property
    def on_android(self) -> bool:
        return self.device_kind in ("adb", "avd")

    @property
    def is_served(self) -> bool:
        return self.device_kind in SERVED

    @property
    def serials(self) -> list[str]:
        """The devices that are named: serials, virtual devices or URLs."""
        is_named = self.on_android or self.is_served
        return [one for one in self.device.partition(":")[2].split(",") if one] if is_named else []

    def model(self, spec: str, role: Role) -> ChatModel:
        return ChatModel(
            spec,
            role,
            params=getattr(self, f"{role}_param"),
            cache=not self.no_cache,
            run=self._run,
            reuse=self.reuse_cache,
            deadline=self.call_timeout,
            version=self.agent_version if role == "agent" else None,
            price=self.price_of(role, str(parse_address(spec))),
        )

    def price_of(self, role: Role, model: str) -> Price | None:
        """A model's own price, by its name with or without its server, comes before its role's."""
        prices = dict(text.rsplit("=", 1) for text in self.price)
        given = prices.get(model) or prices.get(parse_address(model).model) or prices.get(role)
        return Price(*map(float, given.split(","))) if given else None


class CommandSettings(Settings):
    """With those that only the command has."""

    require: Annotated[Many, Flag(GATE, "exit 1 unless, say, 'success>=0.8'", "RULE")] = ()
    junit: Annotated[File, Flag(GATE, "write each --require's outcome as JUnit XML", "FILE", is_path=True)] = None
    dry_run: Annotated[bool, Flag(RESULT, "print episodes, calls, tokens and cost, and play nothing")] = False
    baseline: Annotated[File, Flag(GATE, "an earlier run to compare with", "RUN", is_path=True)] = None
