"""Writes other people's text into our YAML files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class FactReference(str):
    """A `$name` of ours, among text of theirs in which `$` is a dollar sign."""


def escaped(data: Any) -> Any:
    """For a task or an app, where a dollar sign would begin a reference to a fact."""
    if isinstance(data, dict):
        return {key: escaped(value) for key, value in data.items()}
    if isinstance(data, list):
        return [escaped(value) for value in data]
    if isinstance(data, FactReference):
        return str(data)
    return data.replace("$", "$$") if isinstance(data, str) else data


def write_yaml(path: Path, data: dict[str, Any], origin: str) -> None:
    text = yaml.dump(data, Dumper=_DUMPER, sort_keys=False, allow_unicode=True, default_flow_style=None)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"# Converted by `usersim import` from {origin}.\n{text}", encoding="utf-8")


@contextmanager
def on_trial(path: Path, data: dict[str, Any], origin: str) -> Iterator[None]:
    """Writes a file for the block to try out. It stays only if the block succeeds."""
    write_yaml(path, data, origin)
    try:
        yield
    except Exception:
        path.unlink()
        raise
