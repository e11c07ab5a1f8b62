"""The words in which the catalogues describe their items."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Any

from usersim.phone import apps
from usersim.spec.model import listed
from usersim.spec.setup import Boot, PhoneSetup
from usersim.spec.values import show


def item_values(field: str, setup: PhoneSetup, own_apps: Sequence[Any]) -> list[str]:
    own = (value for value in _under(field, [setup.apps, *own_apps]) if not value.startswith("$"))
    return sorted({*_bundled(field), *own})


@cache
def _bundled(field: str) -> frozenset[str]:
    phone = Boot(time=datetime(2031, 1, 1))
    return frozenset(_under(field, [apps.catalogue(app, phone) for app in apps.installed()]))


def _under(field: str, data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        yield from map(show, listed(data.get(field) or []))
    if isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _under(field, item)
