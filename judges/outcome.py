"""Sets a session's effects against what the task expects. Several judges rest on this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from judges.undoing import net_effects
from usersim.record.events import Event, Happened
from usersim.record.log import Log
from usersim.spec.effects import Effect
from usersim.spec.patterns import Pattern, describe
from usersim.spec.values import show


@dataclass(frozen=True)
class Outcome:
    met: dict[int, Happened]
    """For each expectation that holds, by its place, the effect that meets it."""
    side_effects: list[Happened]
    failures: list[str]

    @property
    def success(self) -> bool:
        return not self.failures

    @property
    def why(self) -> str:
        return (
            "; ".join(self.failures or [tell(event) for event in self.met.values()])
            or "nothing was to be done"
        )

    @property
    def evidence(self) -> tuple[int, ...]:
        return cite([*self.met.values(), *self.side_effects])


def outcome(log: Log, session: int = 0) -> Outcome:
    scene = log.case.sessions[session]
    events = net_effects(log, session)
    met = assign(scene.expect, events)
    used = cite(met.values())
    side_effects = [
        event
        for event in events
        if log.case.commits(event.effect)
        and event.seq not in used
        and not any(pattern.admits(event.effect) for pattern in scene.allow)
    ]
    failures, unexplained = [], list(side_effects)
    for place, pattern in enumerate(scene.expect):
        if place in met:
            continue
        if near := next((event for event in unexplained if event.effect.kind in pattern.effect), None):
            unexplained.remove(near)
            failures.append(f"step {near.step}: {near.effect.kind}, but {_mismatch(pattern, near.effect)}")
        else:
            failures.append(f"never happened: {pattern}")
    failures += [f"{tell(event)}, which was not asked for" for event in unexplained]
    return Outcome(met, side_effects, failures)


def assign(patterns: Sequence[Pattern], events: Sequence[Happened]) -> dict[int, Happened]:
    """The largest pairing in which each effect meets at most one pattern, whatever their order."""
    taken: dict[int, int] = {}
    for place in range(len(patterns)):
        _seat(place, patterns, events, taken, set())
    return {place: events[index] for index, place in sorted(taken.items())}


def _seat(
    place: int,
    patterns: Sequence[Pattern],
    events: Sequence[Happened],
    taken: dict[int, int],
    tried: set[int],
) -> bool:
    """Finds a pattern an effect, and another for the pattern that had it."""
    for index, event in enumerate(events):
        if index not in tried and patterns[place].admits(event.effect):
            tried.add(index)
            if index not in taken or _seat(taken[index], patterns, events, taken, tried):
                taken[index] = place
                return True
    return False


def bare_expectations(log: Log, session: int = 0) -> list[Pattern]:
    """What was asked for, less the terms that the agent had to find out: "a lunch", of any kind or price."""
    scene = log.case.sessions[session]
    return [pattern.without(scene.to_find_out(place)) for place, pattern in enumerate(scene.expect)]


def tell(event: Happened) -> str:
    """An effect in a few words."""
    data = event.effect.data
    parts = [
        show(data[key])[:60]
        for key in ("item", "name", "title", "key", "time", "value")
        if data.get(key) not in (None, "")
    ]
    parts += [
        f"{word} {show(data[key])[:60]}" for key, word in (("to", "to"), ("total", "for")) if data.get(key)
    ]
    return f"step {event.step}: {event.effect.kind}" + (f" ({', '.join(parts)})" if parts else "")


def cite(events: Iterable[Event | None]) -> tuple[int, ...]:
    return tuple(sorted({event.seq for event in events if event}))


def _mismatch(pattern: Pattern, effect: Effect) -> str:
    return " and ".join(
        f"{path} was {show(effect.get(path))[:80] or 'empty'} (wanted: {describe(pattern.where[path])})"
        for path in pattern.misses(effect)
    )
