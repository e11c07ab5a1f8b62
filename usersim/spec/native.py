"""A task's `native` key: how a real Android is set up, and how its changes become effects."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from usersim.spec.effects import Need
from usersim.spec.errors import unknown
from usersim.spec.files import load
from usersim.spec.model import BadKey, Model, Names, listed

STORAGE = ("/sdcard", "/data/local/tmp")
_SOURCES = ("setting", "content", "sqlite", "files", "foreground", "text")


def _shaped(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} is not {what}")
        return text

    return AfterValidator(check)


def _stored(text: str) -> str:
    path = PurePosixPath(text)
    if ".." in path.parts or not text.isprintable() or not set(STORAGE) & set(map(str, path.parents)):
        raise ValueError(f"{text!r} is not a path under {' or '.join(STORAGE)}")
    return str(path)


def _regex(text: str) -> str:
    try:
        re.compile(text)
    except re.error as error:
        raise ValueError(f"{text!r} is not a regular expression: {error}") from None
    return text


Package = Annotated[str, _shaped(r"[A-Za-z]\w*(\.[A-Za-z]\w*)+", "a package, such as com.example.notes")]
Packages = Annotated[tuple[Package, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])]
Setting = Annotated[str, _shaped(r"(system|secure|global)/\w[\w.]*", "a setting, such as global/zen_mode")]
Uri = Annotated[str, _shaped(r"content://\S+", "a content:// address")]
Stored = Annotated[str, AfterValidator(_stored)]
Regex = Annotated[str, AfterValidator(_regex)]


class ProbeColumn(Model):
    """A column of a content provider, from those rows whose other columns are as in `when`."""

    column: str
    when: dict[str, str] = Field(default_factory=dict)


class Probe(Model):
    """Reads records from one source after each step. One that comes, changes or goes is an effect."""

    setting: Setting | None = None
    """One record, with the field `value`."""
    content: Uri | None = None
    """A content provider's rows, by `columns`, `where` and `key`."""
    sqlite: str | None = None
    """A database, absolute or in the folder of the debuggable `app`: the rows of `query`, by `key`."""
    files: Stored | None = None
    """A folder: each file in or below it, with `name` and `folder`."""
    foreground: Regex | None = None
    """One record while the package in front matches. Named groups are its fields."""
    text: Regex | None = None
    """A record for each text on the screen of `app` that matches, once a session. Named groups are its fields."""

    app: str = ""
    columns: dict[str, str | ProbeColumn] = Field(default_factory=dict)
    """The effect's fields, and the column of each. Put free text last."""
    where: str = ""
    query: str = ""
    key: str = "_id"
    """The column that identifies a record. Rows that share it are merged."""
    pattern: Regex | None = None
    """For a setting that mirrors other state: a record only while it matches, and no restoring."""
    values: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """For a field, what Android's values stand for: `{value: {"0": false, "1": true}}`."""
    data: dict[str, Any] = Field(default_factory=dict)
    """Fields that are the same in every effect."""
    added: str = ""
    changed: str = ""
    deleted: str = ""
    discard: Uri | None = None
    """The provider from which tear-down deletes the rows that appeared during the session."""

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if sum(getattr(self, source) is not None for source in _SOURCES) != 1:
            raise ValueError(f"a probe has exactly one of: {', '.join(_SOURCES)}")
        if not self.kinds:
            raise ValueError("a probe names a kind of effect under `added`, `changed` or `deleted`")
        if self.content and not self.columns:
            raise BadKey("content", "a content probe needs `columns`")
        if self.sqlite is not None and not (self.query and (self.app or self.sqlite.startswith("/"))):
            raise BadKey("sqlite", "a SQLite probe needs a `query`, and an `app` or an absolute path")
        return self

    @property
    def kinds(self) -> list[str]:
        return [kind for kind in (self.added, self.changed, self.deleted) if kind]


class NativeField(Model):
    """What a text field of an app is for."""

    match: Names
    """Its resource ids or labels."""
    app: str = ""
    name: str = ""
    """What effects call it. Use the field of the expected effect that it fills, such as `text`."""
    fact: str = ""
    need: Need | None = None


class Sms(Model):
    sender: str
    text: str = Field(min_length=1)


class Contact(Model):
    name: str
    phone: str = ""
    email: str = ""


class HostFile(Model):
    source: str
    """A file, relative to the task's own."""


class Apk(HostFile):
    package: Package


class Native(Model):
    """Set-up happens in the order of these keys."""

    apps: dict[str, Packages] = Field(default_factory=dict)
    """Names for apps beyond the stock ones. Of several packages, the first that is installed counts."""
    snapshot: Annotated[str, _shaped(r"\w[\w.-]*", "a snapshot's name")] | None = None
    install: tuple[Apk, ...] = ()
    clear: Names = ()
    """Apps whose data is wiped, before and after."""
    clock: bool = False
    """Whether the device's clock is set to the task's `time`."""
    battery: int | None = Field(default=None, ge=1, le=100)
    """The level, with the charger out."""
    settings: dict[Setting, str] = Field(default_factory=dict)
    files: dict[Stored, str | HostFile] = Field(default_factory=dict)
    contacts: tuple[Contact, ...] = ()
    sms: tuple[Sms, ...] = ()
    probes: Annotated[
        tuple[str | Probe, ...], BeforeValidator(listed, json_schema_input_type=str | list[str | Probe])
    ] = ()
    """Stock probes by name, or the task's own. What no probe reads, no judge sees."""
    fields: tuple[NativeField, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _known_probes(cls, data: Any) -> Any:
        for probe in listed(data.get("probes", ())) if isinstance(data, dict) else ():
            if isinstance(probe, str) and probe not in stock().probes:
                raise BadKey("probes", unknown("probe", probe, stock().probes))
        return data

    @property
    def packages(self) -> dict[str, tuple[str, ...]]:
        """Each app's name and packages. The task's own come first."""
        own = {name.lower(): packages for name, packages in self.apps.items()}
        return own | {name: packages for name, packages in stock().apps.items() if name not in own}

    @property
    def all_probes(self) -> list[Probe]:
        named = dict.fromkeys(probe for probe in self.probes if isinstance(probe, str))
        own = [probe for probe in self.probes if isinstance(probe, Probe)]
        return [*(probe for name in named for probe in stock().probes[name]), *own]

    @property
    def host_files(self) -> list[str]:
        return [file.source for file in (*self.install, *self.files.values()) if isinstance(file, HostFile)]

    def under(self, other: "Native") -> Self:
        """This with what `other` sets. `apps`, `settings` and `files` are merged key by key."""
        update = {name: getattr(other, name) for name in other.model_fields_set}
        for name in update.keys() & {"apps", "settings", "files"}:
            update[name] = getattr(self, name) | update[name]
        return self.model_copy(update=update)

    def emulator_only(self) -> list[str]:
        return [f"`{key}`" for key in ("snapshot", "sms") if getattr(self, key)]

    def destroys(self) -> Iterator[str]:
        """What could cost the owner of a physical phone some data."""
        yield from (f"wipes the data of {app}" for app in self.clear)
        yield from (f"installs over any {apk.package}" for apk in self.install)
        if self.clock:
            yield "moves the clock, on which apps delete what has expired"
        if self.contacts or any(probe.discard for probe in self.all_probes):
            yield "deletes the contacts, messages or other rows that appear while it runs"


class FirstRun(Model):
    apps: tuple[str, ...]
    buttons: tuple[str, ...]


class Stock(Model):
    """What is known of a stock Android."""

    apps: dict[str, Packages]
    probes: dict[str, tuple[Probe, ...]]
    fields: tuple[NativeField, ...]
    switches: dict[Setting, dict[str, tuple[str, ...]]]
    first_run: FirstRun


@cache
def stock() -> Stock:
    return load(Stock, Path(__file__).with_name("native.yaml"))
