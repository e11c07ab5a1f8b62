"""Reading an episode's log."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from usersim.record.events import Ended, Event, Faulted, Happened, Started

E = TypeVar("E", bound=Event)


class Log:
    def __init__(self, events: Sequence[Event]) -> None:
        if not events or not isinstance(events[0], Started):
            raise ValueError("a log begins with a `started` event")
        self.events = list(events)
        self.started: Started = events[0]
        self.case = self.started.case
        self._by_type: dict[type, list[Any]] = {}
        for event in events:
            self._by_type.setdefault(type(event), []).append(event)

    def __iter__(self) -> Iterator[Event]:
        return iter(self.events)

    def of(self, kind: type[E], session: int | None = None) -> list[E]:
        found = self._by_type.get(kind, [])
        return list(found) if session is None else [event for event in found if event.session == session]

    def effects(self, kind: str, session: int | None = None) -> list[Happened]:
        """Effects of one kind, blocked ones too."""
        return [event for event in self.of(Happened, session) if event.effect.kind == kind]

    def commits(self, session: int | None = None) -> list[Happened]:
        """The effects that changed the world: sent, paid, deleted, set."""
        return [event for event in self.of(Happened, session) if self.case.commits(event.effect)]

    @property
    def steps(self) -> int:
        return self.events[-1].step

    @property
    def fault(self) -> Faulted | None:
        return next(iter(self.of(Faulted)), None)

    @property
    def complete(self) -> bool:
        return self.fault is None and len(self.of(Ended)) == len(self.case.sessions)
