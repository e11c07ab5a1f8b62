"""Weeks of behaviour in which a persona's habits show, and nothing else about them does."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache, lru_cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import TypeVar

from usersim.spec.behaviour import day_label, parse_entry, written
from usersim.spec.errors import InputError
from usersim.spec.files import read_yaml
from usersim.spec.identity import by_identity
from usersim.spec.model import listed
from usersim.spec.profile import Fact, Profile, Value
from usersim.spec.values import mentions, run_together, show, words

DAYS = 28
LINES = 70
MIN_FILLER = 12
_LONGEST_VALUE = 64  # in words
_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d"
_WHEN = re.compile(rf"(?:(weekdays|weekends) )?(?:({_CLOCK})(?:-({_CLOCK}))? )?(.*)")
_WAKING_HOURS = ("11:00", "21:30")
_TIMES = tuple(f"{minute // 60:02}:{minute % 60:02}" for minute in range(24 * 60))

T = TypeVar("T")
_Habits = tuple[tuple[str, Fact], ...]
_Phrases = frozenset[str]


@dataclass(frozen=True, slots=True)
class _Trace:
    action: str
    days: str
    first: int
    last: int
    """Minutes since midnight."""
    phrases: frozenset[str]
    """Every run of words in the action, apart from the value that it is meant to show."""


def history(
    profile: Profile, now: datetime, extra: Sequence[str] = (), seed: int = 0, noise: float = 0.0
) -> tuple[str, ...]:
    """The entries up to `now`, oldest first, with a task's `extra` lines among them and a share of `noise`."""
    until = _until(now)
    if profile.history:
        lines = [line for line in _own(profile.history, _secrets(profile)) if line <= until]
    else:
        lines = list(_generated(profile, now, seed))
    for text in extra:
        line = _tidy(text, now)
        if line > until:
            raise InputError(f"history: {text!r} is later than the task's time, {now:%Y-%m-%d %H:%M}")
        lines.append(line)
    lines += _noise(profile, now, seed, round(len(lines) * noise / (1 - noise)))
    return tuple(sorted(lines))


def untraced(profile: Profile, now: datetime, seed: int, shown: Sequence[str]) -> tuple[str, ...]:
    """The facts of the history whose present value none of the `shown` entries reveals."""
    sources = {} if profile.history else _generated(profile, now, seed)
    traced = {sources.get(line) for line in shown}
    # Nothing says what a hand-written entry is about, so it counts if it holds the value.
    by_hand = [action_of(line) for line in shown if line not in sources]
    return tuple(
        key
        for key, fact in profile.facts.items()
        if fact.found_in == "history" and key not in traced
        if not any(mentions(action, fact.value) for action in by_hand)
    )


def action_of(line: str) -> str:
    """An entry without its date, weekday and time."""
    return line.split(" ", 3)[-1]


def _until(now: datetime) -> str:
    return written((now, "\U0010ffff"))  # entries are in order as text


def _noise(profile: Profile, now: datetime, seed: int, count: int) -> list[str]:
    """Drawn apart from the rest, so that a noisy history holds the clean one."""
    if not count:
        return []
    rng = Random(f"noise {seed} {profile.name} {now.date()}")
    values = _phrases(v for fact in profile.facts.values() for v in (fact.value, fact.was) if v is not None)
    every = _filled(tuple(_phrase_book()["noise"]), "", "")
    traces = _shuffled([trace for trace in every if values.isdisjoint(trace.phrases)], rng)
    days, lines = _days(now.date(), 1, DAYS, ""), []
    for trace in islice(cycle(traces), count):
        lines.append(f"{days[int(rng.random() * len(days))]} {_time(trace, values, rng)} {trace.action}")
    return lines


def _time(trace: _Trace, hidden: _Phrases, rng: Random) -> str:
    minute = trace.first + int(rng.random() * (trace.last - trace.first + 1))
    while minute < trace.last and _TIMES[minute].replace(":", "") in hidden:
        minute += 1
    return _TIMES[trace.first if _TIMES[minute].replace(":", "") in hidden else minute]


def _secrets(profile: Profile) -> tuple[str, ...]:
    guarded = (fact for fact in profile.facts.values() if fact.protected and fact.found_in != "history")
    return tuple(
        text
        for fact in guarded
        for value in listed(fact.value)
        if sum(map(str.isalnum, text := show(value))) > 3
    )


@lru_cache(maxsize=32)
def _own(lines: tuple[str, ...], secrets: tuple[str, ...]) -> tuple[str, ...]:
    """A protected value is struck out however it is spaced."""
    entries = [parse_entry(_tidy(line, None)) for line in lines]
    for secret in secrets:
        spaced = re.compile(
            r"(?<![^\W_])" + r"[\W_]{0,3}".join(filter(str.isalnum, secret)) + r"(?![^\W_])", re.I
        )
        entries = [(when, spaced.sub("[withheld]", action)) for when, action in entries]
    return tuple(map(written, entries))


@lru_cache(maxsize=4096)
def _tidy(line: str, now: datetime | None) -> str:
    try:
        return written(parse_entry(line, now))
    except InputError as error:
        raise InputError(f"history: {error}") from None


def _generated(profile: Profile, now: datetime, seed: int) -> Mapping[str, str]:
    """Each entry, with the key of the fact whose present value it shows, if any."""
    return _drawn(profile.name, *_shown_and_hidden(profile), now, seed)


@by_identity
def _shown_and_hidden(profile: Profile) -> tuple[_Habits, _Phrases]:
    facts = profile.facts.values()
    hidden = _phrases(fact.value for fact in facts if fact.found_in != "history")
    hidden |= _phrases(fact.was for fact in facts if fact.was is not None)
    return tuple((key, fact) for key, fact in profile.facts.items() if fact.found_in == "history"), hidden


@lru_cache(maxsize=256)
def _drawn(name: str, habits: _Habits, hidden: _Phrases, now: datetime, seed: int) -> Mapping[str, str]:
    today, until, rng = now.date(), _until(now), Random(f"{seed} {name} {now.date()}")
    lines: dict[str, str] = {}

    def add(trace: _Trace, day: str, key: str = "") -> None:
        if (line := f"{day} {_time(trace, hidden, rng)} {trace.action}") <= until:
            lines[line] = key

    for key, fact in habits:
        # An old habit shows more often than the new one, so that counting does not do the work of reading dates.
        periods = (
            [(fact.value, 1, DAYS, 3 + (rng.random() < 0.5))]
            if fact.was is None
            else [(fact.value, 1, DAYS // 2, 3), (fact.was, DAYS // 2 + 1, DAYS, 4)]
        )
        for value, newest, oldest, count in periods:
            traces, used = _shuffled(_traces(key, fact, value, hidden), rng), set[str]()
            for turn in range(count):
                trace = traces[turn % len(traces)]
                days = _days(today, newest, oldest, trace.days)
                index = int(rng.random() * len(days))
                while days[index] in used:  # even a fortnight has four days of each kind
                    index -= 1
                used.add(days[index])
                add(trace, days[index], key if value is fact.value else "")

    hidden |= _phrases(fact.value for _, fact in habits)
    wanted = max(LINES, len(lines) + MIN_FILLER)
    for trace in _shuffled(_filler(), rng):  # each at most once, so that none looks like a routine
        if len(lines) < wanted and hidden.isdisjoint(trace.phrases):
            days = _days(today, 0, DAYS, trace.days)
            add(trace, days[int(rng.random() * len(days))])
    return lines


def _traces(key: str, fact: Fact, value: Value, hidden: _Phrases) -> Sequence[_Trace]:
    """The fact's own traces that give no other fact away or, failing those, generic ones."""
    text = show(value)
    templates = next((own for name, own in fact.traces_by_value.items() if words(name) == words(text)), None)
    if templates is None:
        # A trace with no slot was written for the present value.
        templates = fact.traces if value is fact.value else tuple(t for t in fact.traces if "{value}" in t)
    if own := [trace for trace in _filled(templates, text, fact.unit) if hidden.isdisjoint(trace.phrases)]:
        return own
    generic = _filled(_generic(key), text, fact.unit)
    return [trace for trace in generic if hidden.isdisjoint(trace.phrases)] or generic


@lru_cache(maxsize=2048)
def _filled(templates: tuple[str, ...], value: str, unit: str) -> tuple[_Trace, ...]:
    amount = Fact(value=value, unit=unit).text
    traces = []
    for template in templates:
        # A template may or may not spell the unit out.
        text = " ".join(template.split()).replace(Fact(value="{value}", unit=unit).text, "{value}")
        if re.fullmatch(_CLOCK, value):
            text = re.sub(r"^((?:weekdays |weekends )?)\{value\}", rf"\g<1>{value}", text)
        days, start, end, action = _WHEN.findall(text)[0]
        first, last = sorted(
            _TIMES.index(t.zfill(5)) for t in ((start, end or start) if start else _WAKING_HOURS)
        )
        tokens = words(action.replace("{value}", " "))
        # A trace may spell out its own value, which another fact can happen to share.
        phrases = {
            "".join(tokens[i:j])
            for i in range(len(tokens))
            for j in range(i + 1, min(len(tokens), i + _LONGEST_VALUE) + 1)
        } - {run_together(value)}
        action = " ".join(action.replace("{value}", amount).split())
        traces.append(_Trace(action, days, first, last, frozenset(phrases)))
    return tuple(traces)


def _phrases(values: Iterable[Value]) -> _Phrases:
    return frozenset([run_together(show(item)) for value in values for item in listed(value)])


@lru_cache(maxsize=1024)
def _days(today: date, newest: int, oldest: int, kind: str) -> tuple[str, ...]:
    days = (today - timedelta(days=back) for back in range(newest, oldest + 1))
    return tuple(day_label(day) for day in days if not kind or (day.weekday() > 4) == (kind == "weekends"))


def _shuffled(items: Sequence[T], rng: Random) -> list[T]:
    """`random()` is the one method whose sequence Python keeps from version to version."""
    return sorted(items, key=lambda _: rng.random())


@cache
def _phrase_book() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_name("history.yaml")))


@cache
def _filler() -> tuple[_Trace, ...]:
    return _filled(tuple(_phrase_book()["filler"]), "", "")


def _generic(key: str) -> tuple[str, ...]:
    return tuple(line.replace("{topic}", key.replace("_", " ")) for line in _phrase_book()["generic"])
