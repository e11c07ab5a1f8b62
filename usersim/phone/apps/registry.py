"""Which apps are installed, and how each is built from its data."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any, Self

from pydantic import ValidationError

from usersim.phone.app import App, Host
from usersim.phone.apps.info import AppData, AppInfo, Record
from usersim.phone.apps.payments import Payments, PaymentsApp
from usersim.phone.apps.python import PythonApp, described
from usersim.phone.apps.records import Records, RecordsApp
from usersim.phone.apps.seed import Filler, changed, template
from usersim.phone.apps.service import ServiceApp
from usersim.phone.apps.service_schema import Service
from usersim.phone.apps.settings import SettingsApp, SettingsData
from usersim.phone.apps.threads import Threads, ThreadsApp
from usersim.spec.errors import InputError, unknown
from usersim.spec.files import first_problem, read_yaml
from usersim.spec.references import references
from usersim.spec.setup import Boot
from usersim.spec.things import Thing

_KINDS: dict[str, tuple[type[AppData], Callable[[Host, Any], App]]] = {
    "payments": (Payments, PaymentsApp),
    "records": (Records, RecordsApp),
    "service": (Service, ServiceApp),
    "settings": (SettingsData, SettingsApp),
    "threads": (Threads, ThreadsApp),
    "python": (PythonApp, PythonApp.build),
}


@dataclass(frozen=True, eq=False, slots=True)
class _Definition:
    info: AppInfo
    fill: Filler
    facts: tuple[str, ...]
    """Those of the owner's that its data refers to."""

    @classmethod
    def of(cls, data: Record) -> Self:
        return cls(_info(data), template(data), tuple(set(references(data))))


def installed(boot: Boot | None = None) -> Mapping[str, AppInfo]:
    """The bundled apps by id, then those that the task brings along."""
    if boot is None or not boot.extra_apps:
        return _bundled_infos()
    return {**_bundled_infos(), **{info.id: info for info in map(_info, _extra(boot))}}


def build(app_id: str, boot: Boot, host: Host) -> App:
    """A fresh app that shares no state with any other."""
    definition = _definition(app_id, boot)
    with _in_app(app_id):
        return _KINDS[definition.info.kind][1](host, _data(definition, boot))


def catalogue(app_id: str, boot: Boot) -> list[Record]:
    """The items of a service app or the records of a records app, as the session begins."""
    definition = _definition(app_id, boot)
    with _in_app(app_id):
        return _data(definition, boot).catalogue()


def things(boot: Boot, services: Collection[str]) -> Iterator[Thing]:
    """What the phone has names for. Of the service apps, which may sell the same items, only those given."""
    for app in installed(boot).values():
        yield Thing("app", app.id, (app.name, *app.aliases), "app")
        if app.kind != "service" or app.id in services:
            with _in_app(app.id):
                yield from _data(_definition(app.id, boot), boot).things()


def validate(boot: Boot) -> None:
    """Raises InputError for a bad extra app, or for a change to an app or a key that does not exist."""
    extra_ids = [_info(data).id for data in _extra(boot)]
    holders = [app.id for app in installed(boot).values() if app.kind == "records"]
    for app_id in dict.fromkeys([*extra_ids, *boot.setup.apps]):
        definition = _definition(app_id, boot)
        with _in_app(app_id):
            if extra_ids.count(app_id) > 1:
                raise ValueError("the id is given twice")
            _check_changes(definition.fill(boot.owner), boot.setup.apps.get(app_id, {}))
            data = _data(definition, boot)
            data.catalogue()
            for source in data.sources():
                if source not in holders:
                    raise ValueError(f"it attaches from an {unknown('app of records', source, holders)}")


def _extra(boot: Boot) -> list[Record]:
    return [described(data["file"], data["class"]) if "class" in data else data for data in boot.extra_apps]


def _check_changes(own: Mapping[str, Any], changes: Mapping[str, Any]) -> None:
    for key in changes:
        name = key if key in own else key.removeprefix("add_")
        if name in AppInfo.model_fields:
            raise ValueError(f"a task cannot change the key {name!r}")
        if name != key and not isinstance(own.get(name, []), list):
            raise ValueError(f"{key}: {name!r} is not a list")


@contextmanager
def _in_app(app_id: object) -> Iterator[None]:
    """Turns a mistake in an app's data into one message."""
    try:
        yield
    except ValueError as error:
        keys, message = first_problem(error) if isinstance(error, ValidationError) else ([], str(error))
        place = f"{'.'.join(map(str, keys))}: " if keys else ""
        raise InputError(f"app {app_id!r}: {place}{message}") from None


def _info(data: Record) -> AppInfo:
    with _in_app(data.get("id", "")):
        info = AppInfo.model_validate(data)
        if info.kind not in _KINDS:
            raise ValueError(unknown("kind", info.kind, _KINDS))
    return info


@dataclass(frozen=True)
class _Seed:
    """All that an app's data follows from. Episodes with equal ones share the data."""

    definition: _Definition
    written: str
    owner: Mapping[str, Any] = field(compare=False)
    kept: Mapping[str, Any] = field(compare=False)
    changes: Mapping[str, Any] = field(compare=False)


def _data(definition: _Definition, boot: Boot) -> AppData:
    owner = {key: boot.owner.get(key) for key in definition.facts}
    parts = owner, boot.kept.get(definition.info.id, {}), boot.setup.apps.get(definition.info.id, {})
    return _grown(_Seed(definition, repr(parts), *parts))


@lru_cache(maxsize=256)
def _grown(seed: _Seed) -> AppData:
    data = changed(seed.definition.fill(seed.owner) | seed.kept, seed.changes)
    return _KINDS[seed.definition.info.kind][0].model_validate(data)


def _definition(app_id: str, boot: Boot) -> _Definition:
    for data in _extra(boot):
        if data.get("id") == app_id:
            return _Definition.of(data)
    if app_id not in _bundled():
        raise InputError(unknown("app", app_id, installed(boot)))
    return _bundled()[app_id]


@cache
def _bundled() -> dict[str, _Definition]:
    files = map(read_yaml, sorted(Path(__file__).with_name("data").glob("*.yaml")))
    return {data["id"]: _Definition.of(data) for data in files}


@cache
def _bundled_infos() -> Mapping[str, AppInfo]:
    return MappingProxyType({app_id: definition.info for app_id, definition in _bundled().items()})
