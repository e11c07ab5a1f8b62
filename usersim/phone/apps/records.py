"""A list of records with a form: alarms, contacts, events, notes, files."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property, lru_cache, partial
from typing import Any, Literal, Self

from pydantic import model_validator

from usersim.phone.app import Host
from usersim.phone.apps.info import AppData, Record
from usersim.phone.apps.listing import Draft, ListApp, dated, found, row_id, snippet
from usersim.phone.apps.people import addressed, contacts, recipients
from usersim.spec.errors import unknown
from usersim.spec.model import BadKey, Model, Names
from usersim.spec.things import Thing
from usersim.spec.typed import HINTS, read_date, read_time
from usersim.spec.values import same, show
from usersim.widgets import Button, Choice, Item, Page, Text, Toggle, Widget

_HINTS = HINTS | {"person": "Name or number"}
_OWN_KEYS = ("id", "quantity", "was", "save")
"""What rows, effects and the form use beside a record's fields."""


class Column(Model):
    label: str
    type: Literal["text", "time", "date", "choice", "toggle", "person"] = "text"
    options: tuple[str, ...] = ()
    default: bool | str = ""
    required: bool = False
    fixed: bool = False
    """Shown, but never edited and never part of an effect."""

    @model_validator(mode="after")
    def _fitting_default(self) -> Self:
        if self.default != "" and isinstance(self.default, bool) != (self.type == "toggle"):
            raise BadKey("default", "true and false are the values of `type: toggle`, and its only ones")
        if self.fixed and self.default:  # no form stands between it and a record
            self.seeded(self.default)
        return self

    def seeded(self, value: Any) -> Any:
        """A value from a data file, in the form in which the app keeps it."""
        value = self.default if value is None else value
        if self.type == "toggle":
            if value != "" and not isinstance(value, bool):
                raise ValueError(f"{value!r} is neither true nor false")
            return bool(value)
        text = show(value)
        if not text:
            if self.required:
                raise ValueError("a value is required")
            return text
        if self.type == "choice" and text not in self.options:
            if option := next((option for option in self.options if same(option, text)), None):
                return option
            raise ValueError(unknown("option", text, self.options))
        if self.type == "date":
            return date.fromisoformat(text).isoformat()
        return read_time(text) if self.type == "time" else text

    def shown(self, value: Any) -> str:
        return _spelt_out(value) if self.type == "date" and value else show(value)


@lru_cache(maxsize=512)
def _spelt_out(iso: str) -> str:
    day = date.fromisoformat(iso)
    return f"{day:%a} {day.day} {day:%b %Y}"


class Row(Model):
    """Which fields a row of the list shows."""

    text: str
    detail: Names = ()
    value: Names = ()
    toggle: Names = ()
    group: Names = ()


class New(Model):
    text: str = "Add"
    verb: str = "Save"
    effect: str = ""
    """In place of `NOUN.added`."""
    done: str = "Saved"


class Command(Model):
    """A button on a record's page. Its effect's `to` is the record's title."""

    text: str
    effect: str
    confirm: bool = False


class Records(AppData):
    noun: str
    fields: dict[str, Column]
    row: Row
    sort: Names = ()
    can: tuple[Literal["add", "edit", "delete", "share"], ...] = ("add", "edit", "delete")
    new: New = New()
    commands: dict[str, Command] = {}  # noqa: RUF012
    records: tuple[Record, ...] = ()

    @model_validator(mode="after")
    def _known_fields(self) -> Self:
        row = self.row
        for key in _OWN_KEYS:
            if key in self.fields:
                raise BadKey(f"fields.{key}", "the app uses this name itself; choose another")
        for key in (row.text, *row.detail, *row.value, *row.toggle, *row.group, *self.sort):
            if key not in self.fields:
                raise ValueError(unknown("field", key, self.fields))
        return self

    def catalogue(self) -> list[Record]:
        return [{"id": row, **record} for row, record in self.seeded.items()]

    def things(self) -> Iterator[Thing]:
        kinds = tuple(f"{self.noun}.{verb}" for verb in ("added", "changed", "deleted", "shared"))
        for key, column in self.fields.items():
            for option in () if column.fixed else column.options:
                yield Thing(key, option, app=self.id, kinds=kinds, is_choice=True)
        for record in self.seeded.values():
            if "phone" in record and record.get("name"):
                handles = tuple(filter(None, (record["phone"], record.get("email"))))
                yield Thing("to", record["name"], handles, show(record.get("note")), self.id)
            for key in record.keys() & {"name", "title", "label"}:
                yield Thing(key, record[key], about=show(record.get("folder")), app=self.id, kinds=kinds)
            if "to" in record:
                commands = tuple(command.effect for command in self.commands.values())
                yield Thing("to", record["to"], about=show(record), app=self.id, kinds=commands)
            if "share" in self.can:
                yield Thing("attachments", record[self.row.text], about=self.noun, app=self.id)

    @cached_property
    def seeded(self) -> dict[str, Record]:
        """Complete records by their rows' ids."""
        found: dict[str, Record] = {}
        for position, given in enumerate(self.records):
            record = {}
            for key in given.keys() - self.fields.keys() - {"id"}:
                raise ValueError(f"records.{position}: {unknown('field', key, self.fields)}")
            for key, column in self.fields.items():
                try:
                    record[key] = column.seeded(given.get(key))
                except ValueError as error:
                    raise ValueError(f"records.{position}.{key}: {error}") from None
            if given.get("id") in found:
                raise ValueError(f"records.{position}: the id {given['id']!r} is given twice")
            found[show(given.get("id")) or row_id(self.noun, record[self.row.text], found)] = record
        return found


class RecordsApp(ListApp):
    def __init__(self, host: Host, data: Records) -> None:
        super().__init__(data.id, host)
        self.data = data
        self.by_row = {row: dict(record) for row, record in data.seeded.items()}

    @property
    def records(self) -> list[Record]:
        return list(self.by_row.values())

    def state(self) -> Record:
        """An id that was made from a row's text is made again."""
        own = {row: {"id": row} for row in self.by_row if not row.startswith(f"{self.data.noun}-")}
        records = [own.get(row, {}) | record for row, record in self.by_row.items()]
        when = self.data.fields.get("when")
        for record in records if when and when.type == "text" else ():
            record["when"] = dated(record["when"], self.host.now)
        return {"records": records}

    def rows(self, on_tap: Callable[[str], None], query: str = "") -> list[Item]:
        """In the list's order, the rows that a search finds."""
        data = self.data
        order = sorted(
            self.by_row, key=lambda row: [show(self.by_row[row][key]).casefold() for key in data.sort]
        )
        return [self._row(row, on_tap) for row in order if not query or found(query, *self._texts(row))]

    def particulars(self, record: Record) -> list[Widget]:
        shown = ((key, column.label, column.shown(record[key])) for key, column in self.data.fields.items())
        return [Text(f"{label}: {text}", id=key) for key, label, text in shown if text]

    def home(self) -> Page:
        data, rows = self.data, self.rows(self._open, self.query)
        body: list[Widget] = []
        group = ""
        for row in rows:
            if (heading := self._shown(row.id, data.row.group)) != group:
                body.append(Text(group := heading, "heading"))
            body.append(row)
            for key in data.row.toggle:
                text, on = f"{data.noun.capitalize()} {row.text}", self.by_row[row.id][key]
                body.append(Toggle(f"{row.id}-{key}", text, on, partial(self._switch, row.id, key)))
        footer = self.select_button(rows) if "delete" in data.can else []
        if "add" in data.can:
            blank = {key: column.default for key, column in data.fields.items()}
            footer.append(Button("add", data.new.text, self.go(self._form, None, Draft(blank))))
        return Page("home", data.name, self.or_nothing(body), self.header(), footer)

    def remove(self, row: str, quantity: int) -> None:
        self.emit(f"{self.data.noun}.deleted", **self._reported(self.by_row.pop(row)), quantity=quantity)

    def _row(self, row: str, on_tap: Callable[[str], None]) -> Item:
        layout = self.data.row
        detail, value = snippet(self._shown(row, layout.detail)), self._shown(row, layout.value)
        return Item(row, self._shown(row, (layout.text,)), detail, value, partial(on_tap, row))

    def _shown(self, row: str, keys: Names) -> str:
        record, fields = self.by_row[row], self.data.fields
        return " · ".join([text for key in keys if (text := fields[key].shown(record[key]))])

    def _texts(self, row: str) -> list[str]:
        texts = []
        for key, column in self.data.fields.items():
            if value := self.by_row[row][key]:
                texts.append(column.label if column.type == "toggle" else show(value))
                if column.type == "date":
                    texts.append(f"{date.fromisoformat(value):%A %B} {column.shown(value)}")
        return texts

    def _reported(self, record: Record) -> Record:
        return {key: record[key] for key, column in self.data.fields.items() if not column.fixed}

    def _open(self, row: str) -> None:
        self.go(self._detail, row)()

    def _detail(self, row: str) -> Page:
        data, record, item = self.data, self.by_row[row], self._row(row, self._open)
        body = self.particulars(record)
        for name, command in data.commands.items():
            body.append(Button(name, command.text, partial(self._run, command, item.text), "plain"))
        if "share" in data.can:
            body.append(Button("share", "Share", self.go(self._share, item.text, Draft()), "plain"))
        footer = [self.delete_button(item)] if "delete" in data.can else []
        if "edit" in data.can:
            footer.append(Button("edit", "Edit", self.go(self._form, row, Draft(dict(record)))))
        return Page(f"detail:{row}", item.text, body, footer=footer)

    def _run(self, command: Command, title: str) -> None:
        def run() -> None:
            person = self.data.fields[self.data.row.text].type == "person"
            names = recipients(title, contacts(self.host)) if person else []
            self.emit(command.effect, to=addressed(names or [title]))
            self.done(f"{command.text}: {title}. Done.")

        if command.confirm:
            self.confirm(f"{command.text} {title}?", "", command.text, run)
        else:
            run()

    def _form(self, row: str | None, draft: Draft) -> Page:
        body: list[Widget] = []
        for key, column in self.data.fields.items():
            if column.fixed:
                continue
            if column.type == "toggle":
                body.append(Toggle(key, column.label, bool(draft[key]), partial(draft.set, key)))
            elif column.type == "choice":
                body.append(
                    Choice(key, column.label, column.options, draft[key] or None, partial(draft.set, key))
                )
            else:
                body.append(draft.field(key, column.label, hint=_HINTS.get(column.type, "")))
        title, verb = (f"Edit {self.data.noun}", "Save") if row else (self.data.new.text, self.data.new.verb)
        save = Button("save", verb, partial(self._save, row, draft))
        return Page(f"form:{row or 'new'}", title, body, footer=[*draft.errors(), save])

    def _save(self, row: str | None, draft: Draft) -> None:
        data, record = self.data, {}
        for key, column in data.fields.items():
            try:
                record[key] = draft[key] if column.fixed else self._read(column, draft[key])
            except ValueError as error:
                draft.error = f"{column.label}: {error}"
                return
        done = "Saved" if row else data.new.done
        if row:
            self._change(row, record)
        else:
            row = row_id(data.noun, show(record[data.row.text]), self.by_row)
            self.by_row = {row: record, **self.by_row}
            self.emit(data.new.effect or f"{data.noun}.added", **self._reported(record))
        summary = self._shown(row, (data.row.text, *data.row.group, *data.row.value))
        self.done(f"{done}: {snippet(summary, 90)}")

    def _read(self, column: Column, value: Any) -> Any:
        if column.type == "toggle":
            return bool(value)
        if not (text := show(value).strip()):
            if column.required:
                raise ValueError("This is required.")
            return ""
        if column.type == "date":
            return read_date(text, self.host.now.date())
        if column.type == "person":
            return show(recipients(text, contacts(self.host)) or text)
        return read_time(text) if column.type == "time" else text

    def _switch(self, row: str, key: str, on: bool) -> None:
        self._change(row, self.by_row[row] | {key: on})

    def _change(self, row: str, record: Record) -> None:
        was, now = self._reported(self.by_row[row]), self._reported(record)
        # Saving trims the text, which alone is no change.
        if any(show(was[key]).strip() != show(now[key]).strip() for key in now):
            self.by_row[row] = record
            self.emit(f"{self.data.noun}.changed", **now, was=was)

    def _share(self, title: str, draft: Draft) -> Page:
        def send() -> None:
            if names := recipients(draft["to"], contacts(self.host)):
                self.emit(f"{self.data.noun}.shared", name=title, to=addressed(names), attachments=[title])
                self.done(f"Shared {title} with {show(names)}.")
            else:
                draft.error = "Say who to share it with."

        body: list[Widget] = [Text(title), draft.field("to", "To", hint="Name, number or address")]
        return Page("share", "Share", body, footer=[*draft.errors(), Button("send", "Send", send)])
