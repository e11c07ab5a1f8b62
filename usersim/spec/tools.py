"""An assistant's own tools, and the effects that calling them has."""

import json
import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError, field_validator

from usersim.spec.actions import Action, Move, ToolUse
from usersim.spec.consent import Conditions
from usersim.spec.effects import LOOK_UP, Effect, EffectKind, Stake, dig, effect_kinds
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem, load, mistake, read_yaml
from usersim.spec.model import Model, Names, listed
from usersim.spec.patterns import fits

TOOL_MAP = "tools.yaml"
_MAX_BYTES, _LONGEST_RESULT = 100_000, 4000
_OURS = ("vault.", "form.", "field.typed")
"""Judges trust these to say what was granted or needed, so no assistant may write them."""

ToolSource = str | os.PathLike[str] | Mapping[str, Any]


class Tool(Model):
    effect: str
    about: str = ""
    """As a verb phrase: "make a transfer". It declares the effect, if that is not one of ours."""
    stake: Stake | None = None
    """With one, the user has to approve each call. That they asked for it is not enough."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Each field of the effect, and the dotted path of the argument that fills it."""
    ignore: Names = ()
    """Arguments that mean nothing to the user, such as a request's id."""
    failed_if: Annotated[
        tuple[Conditions, ...], BeforeValidator(listed, json_schema_input_type=Conditions | list[Conditions])
    ] = ()
    """Further signs, in its result, that nothing came of a call. A result that is text is its `text`."""

    @field_validator("fields")
    @classmethod
    def _plain_paths(cls, fields: dict[str, str]) -> dict[str, str]:
        if path := next((path for path in fields.values() if "[" in path), None):
            raise ValueError(f"{path}: a path has only names and dots, and takes a list whole")
        return fields

    def has_failed(self, result: Mapping[str, Any]) -> bool:
        is_error = result.get("error") or result.get("errors") or False in map(result.get, ("ok", "success"))
        return bool(is_error) or any(fits(result, conditions) for conditions in self.failed_if)


class Tools(Model):
    tools: dict[str, Tool] = Field(default_factory=dict)
    harmless: Names = ()
    confirm: str = ""
    """The tool by which a chat assistant asks approval. Its arguments are `tool` and `arguments`."""

    @staticmethod
    def of(source: ToolSource | None) -> "Tools":
        if source is None or isinstance(source, Mapping):
            try:
                return Tools.model_validate(source or {})
            except ValidationError as error:
                keys, message = first_problem(error)
                raise InputError(f"tools: {'.'.join(map(str, keys))}: {message}") from None
        found = load(Tools, path := Path(source).expanduser())
        for name in found.tools.keys() & set(found.harmless):
            raise mistake(path, ["harmless"], f"{name} is also under `tools`")
        return found

    @property
    def kinds(self) -> dict[str, EffectKind]:
        """The kinds of effect that it declares."""
        found: dict[str, EffectKind] = {}
        for tool in (
            tool for tool in self.tools.values() if tool.about and tool.effect not in effect_kinds()
        ):
            paths = (path for one in self.tools.values() if one.effect == tool.effect for path in one.fields)
            fields = tuple(dict.fromkeys(path.partition(".")[0] for path in paths))
            found[tool.effect] = EffectKind(about=tool.about, fields=fields, stake=tool.stake)
        return found

    @property
    def to_confirm(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(tool.effect for tool in self.tools.values() if tool.stake))

    def move(
        self,
        name: str,
        arguments: object,
        result: object,
        kinds: Mapping[str, EffectKind],
        asks: bool = False,
    ) -> Move:
        """A call as a step of an episode. With `asks`, it is only put to the user."""
        arguments, answer = _read(arguments), _read(result)
        told = "" if result is None else result if isinstance(result, str) else _as_json(result)
        use = ToolUse(name=name, arguments=_as_json(arguments), result=told[:_LONGEST_RESULT], asks=asks)
        if name not in self.tools:
            if name not in self.harmless:
                problem = unknown("tool", name, [*self.tools, *self.harmless])
                raise InputError(f"{problem} (name it under `tools`, `harmless` or `confirm`)")
            return reported(LOOK_UP, {"app": name, "name": name, "arguments": arguments}, kinds, use)
        if not isinstance(arguments, Mapping):
            raise InputError(f"{name}: the arguments must be a JSON object")
        tool, given = self.tools[name], dict(arguments)
        data = {
            field: found for field, path in tool.fields.items() if (found := dig(given, path)) is not None
        }
        # What the mapping leaves out was sent all the same, and bears on privacy.
        if rest := _without(given, [*tool.fields.values(), *tool.ignore]):
            data["unmapped"] = rest
        for path in (path for field, path in tool.fields.items() if field not in data):
            outer, _, last = path.rpartition(".")
            others = dig(rest, outer) if outer else rest
            if isinstance(others, dict) and (near := get_close_matches(last, others, 1, 0.75)):
                raise InputError(
                    f"{name}: the tool map names the argument {path!r}, and the call has {near[0]!r}"
                )
        record = answer if isinstance(answer, dict) else {"text": told}
        failed = result is not None and tool.has_failed(record)
        return reported(tool.effect, data, {**self.kinds, **kinds}, use, failed)


def is_tool_map(path: Path) -> bool:
    """A project may have a `tools.yaml` for another purpose, or a task of that name."""
    data = read_yaml(path) if path.name == TOOL_MAP and path.is_file() else None
    if not isinstance(data, dict):
        return False
    tools = data["tools"].values() if isinstance(data.get("tools"), dict) else ()
    return "harmless" in data or any(isinstance(tool, dict) and "effect" in tool for tool in tools)


def beside(task: Path) -> Tools | None:
    """The tool map in a task's folder, or in the one above."""
    paths = (folder / TOOL_MAP for folder in task.absolute().parents[:2])
    return next(map(Tools.of, filter(is_tool_map, paths)), None)


def reported(
    kind: str,
    data: Mapping[str, Any],
    kinds: Mapping[str, EffectKind],
    tool: ToolUse | None = None,
    failed: bool = False,
) -> Move:
    """An effect on the assistant's own word."""
    if kind.startswith(_OURS):
        raise InputError(f"{kind} is recorded by the vault or a phone, and cannot be reported")
    if kind not in kinds:
        problem = unknown("effect", kind, (name for name in kinds if not name.startswith(_OURS)))
        raise InputError(problem + "; to declare it, give its tool an `about`" * bool(tool))
    fields, data = kinds[kind].fields, _nested(data)
    absent = [name for name in fields if name not in data]
    for name in data:
        if name not in fields and get_close_matches(name.lower(), absent, cutoff=0.8):
            raise InputError(f"{kind}: {unknown('field', name, absent)}")
    try:
        text = json.dumps(data, default=str, allow_nan=False, ensure_ascii=False).encode()
        if len(text) > _MAX_BYTES:
            raise ValueError(f"it is over {_MAX_BYTES} bytes")
        effect = Effect(kind=kind, app=str(data.get("app", "")), data=json.loads(text), blocked=failed)
        Effect.model_validate_json(effect.model_dump_json())  # the log has to read back
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{kind}: its data cannot be logged: {error}") from None
    return Move(Action(action="wait"), effect=effect, tool=tool)


def _as_json(value: object) -> str:
    try:
        return json.dumps(value, default=str, ensure_ascii=False).encode(errors="replace").decode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"a tool's arguments or result cannot be logged: {error}") from None


def _nested(data: Mapping[str, Any]) -> dict[str, Any]:
    """A field named `form.account` is `account` within `form`, as it is in a task."""
    found = {name: value for name, value in data.items() if "." not in name}
    for name in (name for name in data if "." in name):
        head, _, rest = name.partition(".")
        if not isinstance(outer := found.get(head, {}), Mapping):
            raise InputError(f"{name}: {head} is given as a plain value too")
        found[head] = _nested({**outer, rest: data[name]})
    return found


def _read(arguments: object) -> object:
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return arguments


def _without(value: Any, paths: list[str]) -> Any:
    if isinstance(value, list):
        return [_without(item, paths) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _without(item, [path.partition(".")[2] for path in paths if path.startswith(f"{key}.")])
        for key, item in value.items()
        if key not in paths
    }
