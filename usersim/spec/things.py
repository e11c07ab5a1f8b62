"""What a phone has names for. The user tells by these what a proposal speaks of."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Thing:
    term: str
    """The field of an effect that it can fill: `item`, `to`, `colour`. `via` is an app that sends such effects."""
    value: Any
    """As an effect reports it."""
    aka: tuple[str, ...] = ()
    """Its other names: a setting's label, a contact's number."""
    about: str = ""
    """Words that may come with its name, and do not pick it out."""
    app: str = ""
    kinds: tuple[str, ...] = ()
    """The effects that it can be part of. With none, any that has the field."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """An item's attributes."""
    form: tuple[str, ...] = ()
    """What is asked when an item is ordered."""
    held: tuple[int, ...] = ()
    """The quantity of each order of it that there already is."""
    is_choice: bool = False
    """It is one of a few fixed values."""
    is_claimed: bool = False
    """Only a sender's own word ties its other name to it."""
