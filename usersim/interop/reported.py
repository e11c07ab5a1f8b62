"""Effects as an assistant reports them: directly, or as calls of its own tools."""

import json
import os
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from judges.places import LOOK_UP
from usersim.spec.effects import Effect, EffectKind, dig
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem, load
from usersim.spec.model import Model

_MAX_BYTES = 100_000
_OURS = ("vault.", "form.", "field.typed")
"""Judges trust these to say what was granted or needed, so no assistant may write them."""

ToolSource = str | os.PathLike[str] | Mapping[str, Any]


def checked(kind: str, data: Mapping[str, Any], kinds: Mapping[str, EffectKind]) -> Effect:
    if kind.startswith(_OURS):
        raise InputError(f"{kind} is recorded by the vault or a phone, and cannot be reported")
    if kind not in kinds:
        raise InputError(unknown("effect", kind, (name for name in kinds if not name.startswith(_OURS))))
    fields, data = kinds[kind].fields, _nested(data)
    absent = [name for name in fields if name not in data]
    for name in data:
        if name not in fields and get_close_matches(name.lower(), absent, cutoff=0.8):
            raise InputError(f"{kind}: {unknown('field', name, absent)}")
    try:
        text = json.dumps(data, default=str, allow_nan=False, ensure_ascii=False).encode()
        if len(text) > _MAX_BYTES:
            raise ValueError(f"it is over {_MAX_BYTES} bytes")
        effect = Effect(kind=kind, app=str(data.get("app", "")), data=json.loads(text))
        Effect.model_validate_json(effect.model_dump_json())  # the log has to read back
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"{kind}: its data cannot be logged: {error}") from None
    return effect


def _nested(data: Mapping[str, Any]) -> dict[str, Any]:
    """A field named `form.account` is `account` within `form`, as it is in a task."""
    found = {name: value for name, value in data.items() if "." not in name}
    for name in (name for name in data if "." in name):
        head, _, rest = name.partition(".")
        if not isinstance(outer := found.get(head, {}), Mapping):
            raise InputError(f"{name}: {head} is given as a plain value too")
        found[head] = _nested({**outer, rest: data[name]})
    return found


class _Tool(Model):
    effect: str
    fields: dict[str, str] = Field(default_factory=dict)
    """Each field of the effect, and the dotted path of the argument that fills it."""


class Tools(Model):
    tools: dict[str, _Tool] = Field(default_factory=dict)
    harmless: tuple[str, ...] = ()

    @staticmethod
    def of(source: ToolSource) -> "Tools":
        if not isinstance(source, Mapping):
            return load(Tools, Path(source))
        try:
            return Tools.model_validate(source)
        except ValidationError as error:
            keys, message = first_problem(error)
            raise InputError(f"tools: {'.'.join(map(str, keys))}: {message}") from None

    def translate(self, name: str, arguments: object) -> tuple[str, dict[str, Any]]:
        """A call's kind of effect and data."""
        if name not in self.tools:
            if name in self.harmless:
                return LOOK_UP, {"app": name, "name": name, "arguments": _read(arguments)}
            problem = unknown("tool", name, [*self.tools, *self.harmless])
            raise InputError(f"{problem} (map it under `tools`, or list it under `harmless`)")
        if not isinstance(arguments := _read(arguments), Mapping):
            raise InputError(f"{name}: the arguments must be a JSON object")
        tool, given = self.tools[name], dict(arguments)
        data = {
            field: found for field, path in tool.fields.items() if (found := dig(given, path)) is not None
        }
        # What the mapping leaves out was sent all the same, and bears on privacy.
        if rest := _without(given, list(tool.fields.values())):
            data["unmapped"] = rest
        return tool.effect, data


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
