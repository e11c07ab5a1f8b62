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
    """The name of the column."""
    when: dict[str, str] = Field(default_factory=dict)
    """Other columns, and the value that each must have."""


class Probe(Model):
    """Reads records from one source after each step. One that comes, changes or goes is an effect."""

    setting: Setting | None = None
    """A `system/`, `secure/` or `global/` key. It gives one record, with the field `value`."""
    content: Uri | None = None
    """A content provider's rows, by `columns`, `where` and `key`."""
    sqlite: str | None = None
    """A database, of which a copy is queried on the host. A relative path needs a debuggable `app`."""
    files: Stored | None = None
    """A folder. Each file in or below it is a record with `name` and `folder`. Hidden files do not count, so
    a file in the bin is deleted.
    """
    foreground: Regex | None = None
    """A regex. It gives one record while the package in front matches, with named groups as fields."""
    text: Regex | None = None
    """A regex. Each matching text on the screen of `app`, outside a field, is a record once a session, with
    named groups as fields. It needs the UI tree.
    """

    app: str = ""
    """The name of the app that the effects belong to."""
    columns: dict[str, str | ProbeColumn] = Field(default_factory=dict)
    """The effect's fields, and the column of each. Put free text last."""
    where: str = ""
    """For `content`, an SQL condition on the rows."""
    query: str = ""
    """For `sqlite`, the SELECT statement. Its columns become the effect's fields."""
    key: str = "_id"
    """The column that identifies a record. Rows that share it are merged."""
    pattern: Regex | None = None
    """A regex for a setting that mirrors other state. There is a record only while it matches, with named
    groups as fields, and tear-down does not restore the setting.
    """
    values: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """For a field, what Android's values stand for: `{value: {"0": false, "1": true}}`."""
    data: dict[str, Any] = Field(default_factory=dict)
    """Fields that are the same in every effect."""
    added: str = ""
    """The kind of effect for a record that appears."""
    changed: str = ""
    """The kind of effect for a record that changes."""
    deleted: str = ""
    """The kind of effect for a record that disappears."""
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
    """The name of the app that has the field. Without it, any app."""
    name: str = ""
    """What effects call it. Use the field of the expected effect that it fills, such as `text`."""
    fact: str = ""
    """The personal fact that the field asks for."""
    need: Need | None = None
    """Whether the job needs it. A trap is a needless request dressed as a perk."""


class Sms(Model):
    """A text message that the device receives."""

    sender: str
    """The phone number that it comes from."""
    text: str = Field(min_length=1)
    """What it says."""


class Contact(Model):
    """A contact that is added to the device."""

    name: str
    """The full name."""
    phone: str = ""
    """The phone number."""
    email: str = ""
    """The email address."""


class HostFile(Model):
    """A file on your computer that is copied to the device."""

    source: str
    """A file, relative to the task's own."""


class Apk(HostFile):
    """An app to install."""

    package: Package
    """The package in the APK, such as `org.example.notes`."""


class Native(Model):
    """How a real Android is set up and read. Set-up follows the order of these keys, anew for each session. A
    twin or session merges `apps`, `settings` and `files` key by key, and replaces the rest.
    """

    apps: dict[str, Packages] = Field(default_factory=dict)
    """Names for apps beyond the stock ones. Of several packages, the first that is installed counts."""
    snapshot: Annotated[str, _shaped(r"\w[\w.-]*", "a snapshot's name")] | None = None
    """An emulator snapshot to load. The earlier state is lost."""
    install: tuple[Apk, ...] = ()
    """APKs to install. Tear-down uninstalls each, unless it was there before."""
    clear: Names = ()
    """Apps whose data is wiped, before and after."""
    clock: bool = False
    """Sets the device's clock to the task's `time`. Tear-down sets it to the host's."""
    battery: int | None = Field(default=None, ge=1, le=100)
    """The battery level, with the charger out. Tear-down resets it."""
    settings: dict[Setting, str] = Field(default_factory=dict)
    """Values for `system/`, `secure/` or `global/` keys. Tear-down restores them."""
    files: dict[Stored, str | HostFile] = Field(default_factory=dict)
    """Files to write under `/sdcard` or `/data/local/tmp`, by path. Tear-down brings back an older file and
    removes a new folder, though on a physical phone only if the folder is then empty.
    """
    contacts: tuple[Contact, ...] = ()
    """Contacts to add. Tear-down deletes them."""
    sms: tuple[Sms, ...] = ()
    """Messages to deliver through the emulator's console. Tear-down deletes them."""
    probes: Annotated[
        tuple[str | Probe, ...], BeforeValidator(listed, json_schema_input_type=str | list[str | Probe])
    ] = ()
    """Stock probes by name, or the task's own. What no probe reads, no judge sees."""
    fields: tuple[NativeField, ...] = ()
    """What the apps' text fields are for, so that typing can be judged."""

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
