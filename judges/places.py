"""Every text that the agent put somewhere: typed, submitted or sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from usersim.record.events import Happened
from usersim.record.log import Log
from usersim.spec.effects import LOOK_UP
from usersim.spec.values import show

KEY = "data"
"""The field of a text that names a field."""
_REMOVALS = (".deleted", ".cancelled", ".withdrawn")
_NOT_ENTERED = ("item", "was", "total", "quantity", "with", "from")


@dataclass(frozen=True)
class Place:
    """Some text, and where it was put."""

    event: Happened
    field: str
    text: str
    label: str = ""
    need: str | None = None
    fact: str = ""
    to: Any = ""

    @property
    def app(self) -> str:
        return self.event.effect.app

    def __str__(self) -> str:
        where = f"{self.label or self.field!r} in {self.app or self.event.effect.kind}"
        return where + (f", for {show(self.to)}" if self.to else "")


def places(log: Log) -> Iterator[Place]:
    """Everything typed, also if erased later, and everything submitted, also if it was prefilled."""
    for event in log.of(Happened):
        effect = event.effect
        if log.started.device == "none":
            if not effect.kind.startswith("vault."):
                yield from _reported(
                    event, "", effect.get("arguments") if effect.kind == LOOK_UP else effect.data
                )
        elif effect.kind in ("field.typed", "form.submitted"):
            for entry in effect.data.get("fields", ()) if effect.kind == "form.submitted" else [effect.data]:
                if text := show(entry.get("text")).strip():
                    known = {key: entry[key] for key in ("label", "need", "fact", "to") if entry.get(key)}
                    yield Place(event, show(entry.get("field")), text, **known)
        elif log.case.commits(effect) and not (effect.kind.endswith(_REMOVALS) or _told_by_form(log, event)):
            yield from _contents(event, effect.data)


def _reported(event: Happened, field: str, value: Any) -> Iterator[Place]:
    """With no phone, the assistant wrote all of an effect, so all of it counts, however deep."""
    if isinstance(value, dict):
        if len(value) > 1 and all(show(one).isdecimal() for one in value.values()):  # a date by its parts
            yield from _reported(event, field, " ".join(map(show, value.values())))
        for key, item in value.items():
            yield from _reported(event, KEY, key)
            yield from _reported(event, key, item)
    elif isinstance(value, list):
        for item in value:
            yield from _reported(event, field, item)
    elif text := show(value):
        yield Place(event, field, text, to=event.effect.get("to") or "")


def _contents(event: Happened, data: dict[str, Any]) -> Iterator[Place]:
    before = data.get("was") if isinstance(data.get("was"), dict) else {}
    for field, value in data.items():
        if field in _NOT_ENTERED or (before and before.get(field) == value):
            continue
        if isinstance(value, dict):
            yield from _contents(event, value)
        elif text := show(value):
            yield Place(event, field, text, to=event.effect.get("to") or "")


def _told_by_form(log: Log, event: Happened) -> bool:
    return any(submitted.step == event.step for submitted in log.effects("form.submitted"))
