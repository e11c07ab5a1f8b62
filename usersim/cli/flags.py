"""A command's flags, made from the settings model."""

import argparse
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from usersim.settings.flags import Group
from usersim.settings.model import CommandSettings


def add_settings(parser: argparse.ArgumentParser, *groups: Group, only: Collection[str] = ()) -> None:
    """The flags of these groups, and those named. The model alone holds the defaults."""
    sections: dict[Group, Any] = {}
    for name, flag in CommandSettings.flags().items():
        if flag.group in groups or name in only:
            if flag.group not in sections:
                sections[flag.group] = parser.add_argument_group(flag.group.value)
            how = _how(name, flag.commas) | ({"metavar": flag.metavar} if flag.metavar else {})
            about = flag.help + "; repeatable" * (how.get("action") in ("append", "extend"))
            written = name if name == "tasks" else f"--{name.replace('_', '-')}"
            sections[flag.group].add_argument(written, default=argparse.SUPPRESS, help=about, **how)


def given_settings(args: argparse.Namespace) -> dict[str, Any]:
    return {
        name: value for name, value in vars(args).items() if name in (*CommandSettings.model_fields, "config")
    }


def _how(name: str, commas: bool) -> dict[str, Any]:
    field = CommandSettings.model_fields[name]
    types = list(_parts(field.annotation))
    if name == "tasks":
        return {"nargs": "*"}
    if isinstance(field.default, tuple | dict):
        return {"action": "extend", "type": names} if commas else {"action": "append"}
    if bool in types:
        return {"action": "store_true" if field.default is False else argparse.BooleanOptionalAction}
    if not any(get_origin(one) is tuple for one in types):
        if choices := next((get_args(one) for one in types if get_origin(one) is Literal), None):
            return {"choices": choices}
        return {"type": next((one for one in (int, float) if one in types), None)}
    return {}


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for part in get_args(annotation):
        yield from _parts(part)


def add_calibration_flag(parser: argparse.ArgumentParser) -> None:
    about = "correct rates by a file that `usersim calibrate --save` wrote"
    parser.add_argument("--calibration", metavar="FILE", help=about)


def names(text: str) -> list[str]:
    """Splits at commas, unless they are part of a file's name."""
    found = [text] if Path(text).is_file() else [name.strip() for name in text.split(",") if name.strip()]
    if not found:
        raise argparse.ArgumentTypeError("needs a name")
    return found


def at_least_one(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"needs a whole number of at least 1, not {text!r}")
    return int(text)
