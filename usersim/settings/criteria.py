"""Criteria in plain words, as they are given: `NAME=TEXT`, several of those, or a mapping."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from usersim.spec.model import listed

_LONGEST = 4000


def _criteria(given: Any) -> dict[str, str]:
    """Of several layers, such as a config file's and the flags, a later mapping or text wins over a mapping."""
    found: dict[str, str] = {}
    typed: set[str] = set()
    for item in listed(given):
        if isinstance(item, Mapping):
            found |= dict(_checked(*pair) for pair in item.items())
            continue
        name, equals, text = str(item).partition("=")
        if not equals:
            raise ValueError(
                f"needs NAME=TEXT, as in polite='The assistant is polite', not {str(item)[:60]!r}"
            )
        name, text = _checked(name, text)
        if name in typed and found[name] != text:
            raise ValueError(f"{name} is given twice")
        found[name] = text
        typed.add(name)
    return found


def _checked(name: Any, text: Any) -> tuple[str, str]:
    name = str(name).strip()
    if not re.fullmatch(r"[^\W\d][\w-]{0,59}", name):
        raise ValueError(f"{name[:60]!r} is no name: use letters, digits and underscores, as in no_pressure")
    if not (isinstance(text, str) and 0 < len(text.strip()) <= _LONGEST):
        raise ValueError(f"{name} needs a text of up to {_LONGEST:,} characters, which says what has to hold")
    return name, text.strip()


Criteria = Annotated[dict[str, str], BeforeValidator(_criteria)]
