"""A run's options from a YAML file."""

from collections.abc import Mapping
from glob import glob
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from usersim.spec.files import explained, mistake, read_yaml
from usersim.spec.model import listed

_PATHS = ("out", "system_prompt", "junit")
_NAMES_OR_PATHS = ("tasks", "profile", "agent", "judge")


def with_config(model: type[BaseModel], given: Mapping[str, Any]) -> dict[str, Any]:
    """The given options over those in the file that `config` names. Parameters are merged one by one."""
    options = {name: value for name, value in given.items() if value not in (None, [], ())}
    if "config" not in options:
        return dict(given)
    saved = _read(model, Path(options.pop("config")).expanduser())
    for name in options.keys() & saved.keys():
        if name.endswith("_param") or name == "criterion":
            options[name] = [saved[name], *listed(options[name])]
    return saved | options


def _read(model: type[BaseModel], path: Path) -> dict[str, Any]:
    data = read_yaml(path) or {}
    if not isinstance(data, dict):
        raise mistake(path, [], "expected options with values, as in `user: offline`")
    written: dict[str, Any] = {}
    for key in data:
        name = str(key).strip().lower().replace("-", "_")
        if written.setdefault(name, key) != key:
            raise mistake(path, [key], f"{name} is given twice")
    options = {}
    for name, key in written.items():
        if data[key] is not None or name not in model.model_fields:
            with explained(path, key):
                options[name] = getattr(model.model_validate({name: data[key]}), name)
    for name in options.keys() & _PATHS:
        options[name] = str(path.parent / Path(options[name]).expanduser())
    for name in options.keys() & _NAMES_OR_PATHS:
        options[name] = [_beside(path.parent, str(item)) for item in options[name]]
    return options


def _beside(folder: Path, item: str) -> str:
    """A path counts from the file's folder. A name, such as a model's or a task's, stays."""
    is_path = (
        item.startswith(("./", "../"))
        or ".py:" in item
        or item.lower().endswith((".yaml", ".yml"))
        or (item and glob(item, root_dir=folder))  # noqa: PTH207
    )
    return str(folder / item) if is_path and not item.startswith("~") else item
