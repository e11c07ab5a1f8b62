"""A run's options from a YAML file."""

from collections.abc import Mapping
from glob import glob
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from usersim.settings.flags import NAMED, Flag
from usersim.spec.files import explained, mistake, read_yaml
from usersim.spec.model import listed

_NAMES = ("offline", "local", "virtual", "adb")
"""A folder of the same name does not make these paths."""


def with_config(model: type[BaseModel], given: Mapping[str, Any]) -> dict[str, Any]:
    """The given options over those in the file that `config` names. Mappings are merged one by one."""
    options = {name: value for name, value in given.items() if value not in (None, [], ())}
    if "config" not in options:
        return dict(given)
    saved = _read(model, Path(options.pop("config")).expanduser())
    for name in options.keys() & saved.keys():
        if isinstance(saved[name], dict):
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
    for name, value in options.items():
        flags = (one for one in model.model_fields[name].metadata if isinstance(one, Flag))
        if flag := next((one for one in flags if one.is_path), None):
            is_file = flag.metavar in ("FILE", "DIR", "RUN")
            found = [_beside(path.parent, str(item), is_file) for item in listed(value)]
            options[name] = found if isinstance(value, tuple) else found[0]
    return options


def _beside(folder: Path, item: str, is_file: bool) -> str:
    """A path counts from the file's folder. A name, such as a model's or a task's, stays."""
    if not (is_file or (folder / item).exists()) and (named := NAMED.fullmatch(item)):
        return f"{named[1]}={_beside(folder, named[2], False)}"
    is_path = (
        is_file
        or item.startswith(("./", "../"))
        or ".py:" in item
        or item.lower().endswith((".yaml", ".yml"))
        or (item and item not in _NAMES and glob(item, root_dir=folder))  # noqa: PTH207
    )
    return str(folder / item) if is_path and not item.startswith("~") else item
