"""Turns changes of a device's state into effects. A read that fails is a fault, and never an empty state."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from usersim.phone.android import probes_read as read
from usersim.phone.android.driver import Driver
from usersim.spec.effects import Effect
from usersim.spec.native import Probe, ProbeColumn
from usersim.spec.values import show

Records = dict[str, dict[str, Any]]
_PEOPLE_FIELDS = ("to", "with", "from")


@dataclass(frozen=True)
class ProbeResult:
    """What is on the screen."""

    package: str = ""
    app: str = ""
    texts: Sequence[str] = ()


@dataclass
class _Watch:
    probe: Probe
    records: Records = field(default_factory=dict)
    files: dict[str, tuple[str, str]] = field(default_factory=dict)
    """For each path, its record's key and its size and age."""


class Probes:
    def __init__(
        self,
        driver: Driver,
        probes: Sequence[Probe],
        package_of: Callable[[str], str],
        numbers: Mapping[str, str],
        sight: ProbeResult,
    ) -> None:
        """Reads how things stand. `numbers` says whose each phone number is."""
        self._driver, self._package_of = driver, package_of
        self._people = {_line(number): name for number, name in numbers.items() if _line(number)}
        self._watches = [_Watch(probe) for probe in probes]
        self.effects(sight)

    def effects(self, sight: ProbeResult) -> list[Effect]:
        """What has changed since the last call."""
        with ThreadPoolExecutor(8) as pool:
            states = list(pool.map(lambda watch: self._read(watch, sight), self._watches))
        effects: list[Effect] = []
        for watch, state in zip(self._watches, states, strict=True):
            effects += _changes(watch.probe, watch.records, state)
            watch.records = state
        return effects

    def _read(self, watch: _Watch, sight: ProbeResult) -> Records:
        probe, driver = watch.probe, self._driver
        if probe.setting:
            value = read.setting(driver, probe.setting)
            raw = _matching(probe.pattern, value) if probe.pattern else {"": {"value": value}}
        elif probe.content:
            raw = _merged(probe, read.content(driver, probe.content, _projection(probe), probe.where))
        elif probe.sqlite:
            package = "" if probe.sqlite.startswith("/") else self._package_of(probe.app)
            raw = _merged(probe, read.database(driver, probe.sqlite, probe.query, package))
        elif probe.files:
            raw = _followed(watch, read.files(driver, probe.files))
        elif probe.foreground:
            raw = _matching(probe.foreground, sight.package)
        else:
            # A text that scrolls out of view and back has not happened twice.
            texts = sight.texts if probe.app in ("", sight.app) else ()
            found = {match[0]: match for text in texts if (match := re.search(probe.text or "", text))}
            return watch.records | {key: self._meant(probe, m.groupdict("")) for key, m in found.items()}
        return {key: self._meant(probe, record) for key, record in raw.items()}

    def _meant(self, probe: Probe, record: Mapping[str, Any]) -> dict[str, Any]:
        data = {name: probe.values.get(name, {}).get(show(value), value) for name, value in record.items()}
        for name in data.keys() & _PEOPLE_FIELDS:
            # The same number may come with or without North America's country code.
            number = re.sub(r"^\+?1(?=\d{10}$)", "", show(data[name]))
            data[name] = self._people.get(_line(number), number)
        return probe.data | data


def _changes(probe: Probe, before: Records, after: Records) -> Iterator[Effect]:
    changes = [(probe.deleted, record) for key, record in before.items() if key not in after]
    for key, record in after.items():
        if key not in before:
            changes.append((probe.added, record))
        elif record != before[key]:
            changes.append((probe.changed, record | {"was": before[key]}))
    return (Effect(kind=kind, app=probe.app, data=data) for kind, data in changes if kind)


def _matching(pattern: str, text: str) -> Records:
    match = re.search(pattern, text)
    return {"": match.groupdict("")} if match else {}


def _columns(probe: Probe) -> dict[str, ProbeColumn]:
    return {
        name: ProbeColumn(column=each) if isinstance(each, str) else each
        for name, each in probe.columns.items()
    }


def _projection(probe: Probe) -> list[str]:
    columns = _columns(probe).values()
    conditions = (name for each in columns for name in each.when)
    return list(dict.fromkeys([probe.key, *conditions, *(each.column for each in columns)]))


def _merged(probe: Probe, rows: Sequence[Mapping[str, Any]]) -> Records:
    """Rows as records. A field with several values is a list; with no key column, a row is its own key."""
    found: dict[str, dict[str, list[Any]]] = {}
    for row in rows:
        columns = _columns(probe) or {name: ProbeColumn(column=name) for name in row if name != probe.key}
        record = found.setdefault(repr(row.get(probe.key, row)), {name: [] for name in columns})
        for name, each in columns.items():
            value = row.get(each.column)
            if value not in (None, "") and all(show(row.get(k)) == v for k, v in each.when.items()):
                record[name].append(value)
    return {key: {name: _one(values) for name, values in record.items()} for key, record in found.items()}


def _one(values: list[Any]) -> Any:
    return sorted(values, key=show) if len(values) > 1 else values[0] if values else ""


def _followed(watch: _Watch, stamps: Mapping[str, str]) -> Records:
    """A new path with the size and age of one that has gone is the same file, renamed or moved."""
    gone = {path: known for path, known in watch.files.items() if path not in stamps}
    kept = {path: (key, stamps[path]) for path, (key, _) in watch.files.items() if path in stamps}
    for path in sorted(stamps.keys() - kept.keys()):
        alike = [old for old, (_, stamp) in gone.items() if stamp == stamps[path]]
        alike.sort(key=lambda old: PurePosixPath(old).name != PurePosixPath(path).name)
        kept[path] = gone.pop(alike[0])[0] if alike else f"{path} {stamps[path]}", stamps[path]
    watch.files = kept
    paths = {key: PurePosixPath(path) for path, (key, _) in kept.items()}
    return {key: {"name": path.name, "folder": path.parent.name} for key, path in paths.items()}


def _line(number: str) -> str:
    """A phone number less its punctuation and country code, or "" if it is none."""
    return re.sub(r"\D", "", number)[-10:] if re.fullmatch(r"[\d\s()+.-]+", number) else ""
