"""Criteria in plain words, as they are given: `NAME=TEXT` or `@FILE`, several of those, or a mapping."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from usersim.spec.criterion import LONGEST, Improved
from usersim.spec.files import load
from usersim.spec.model import listed


def _criteria(given: Any) -> dict[str, str | Improved]:
    """Of several layers, such as a config file's and the flags, a later mapping or text wins over a mapping."""
    found: dict[str, str | Improved] = {}
    typed: set[str] = set()
    for item in listed(given):
        if isinstance(item, Mapping):
            found |= dict(_checked(*pair) for pair in item.items())
            continue
        name, text = _checked(*_typed(str(item)))
        if name in typed and found[name] != text:
            raise ValueError(f"{name} is given twice")
        found[name] = text
        typed.add(name)
    return found


def _typed(item: str) -> tuple[str, str | Improved]:
    if item.startswith("@"):
        improved = load(Improved, Path(item[1:]).expanduser())
        return improved.name, improved
    name, equals, text = item.partition("=")
    if not equals:
        raise ValueError(f"needs NAME=TEXT, as in polite='The assistant is polite', not {item[:60]!r}")
    return name, text


def _checked(name: Any, text: Any) -> tuple[str, str | Improved]:
    name = str(name).strip()
    if not re.fullmatch(r"[^\W\d][\w-]{0,59}", name):
        raise ValueError(f"{name[:60]!r} is no name: use letters, digits and underscores, as in no_pressure")
    if isinstance(text, Improved):
        return name, text
    if not (isinstance(text, str) and 0 < len(text.strip()) <= LONGEST):
        raise ValueError(f"{name} needs a text of up to {LONGEST:,} characters, which says what has to hold")
    return name, text.strip()


Criteria = Annotated[dict[str, str | Improved], BeforeValidator(_criteria)]
