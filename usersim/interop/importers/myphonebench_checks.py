"""MyPhoneBench's checks on a database, as conditions on an order."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

from usersim.interop.importers.myphonebench_apps import Record, SourceApp, SourceItem
from usersim.interop.importers.writing import FactReference
from usersim.spec.errors import InputError

_QUOTED = r"'((?:[^']|'')*)'"
_OPERATORS = ("==", "=", "!=", "<", "<=", ">", ">=", "LIKE", "IN")
_ENDINGS = ("", "s", "y", "ic", "ies", "ing")  # LIKE finds a stem, and our conditions whole words
_MAX_INSTRUCTIONS = 5_000_000


@dataclass(frozen=True)
class Clause:
    """SQL about one column."""

    column: str
    sql: str

    @property
    def literals(self) -> list[str]:
        return [text.replace("''", "'").strip("% ") for text in re.findall(_QUOTED, self.sql)]

    def passing(self, values: list[Any]) -> set[Any]:
        """Their SQL is run only here: in memory, allowed nothing but to select, and for a bounded time."""
        allowed = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
        affinity = "INTEGER" if self.column.endswith("_id") else "TEXT"
        with closing(sqlite3.connect(":memory:")) as database:
            try:
                database.execute(f"CREATE TABLE candidates ({self.column} {affinity})")
                database.executemany("INSERT INTO candidates VALUES (?)", [(value,) for value in values])
                database.set_authorizer(lambda action, *_: 0 if action in allowed else sqlite3.SQLITE_DENY)
                database.set_progress_handler(lambda: 1, _MAX_INSTRUCTIONS)
                rows = database.execute(f"SELECT rowid FROM candidates WHERE {self.sql}")
                return {values[place - 1] for (place,) in rows}
            except sqlite3.Error as error:
                raise InputError(f"the check on {self.column} cannot be run: {error}") from None


def from_rule(rule: Record) -> Clause:
    column, operator, value = rule["field"], rule["operator"].upper(), rule["value"]
    if operator not in _OPERATORS or not re.fullmatch(r"\w+", column):
        raise InputError(f"unknown rule: {column} {operator}")
    values = value if isinstance(value, list) else str(value).split(",") if operator == "IN" else [value]
    quoted = ", ".join("'" + str(one).strip().replace("'", "''") + "'" for one in values)
    return Clause(column, f"{column} {operator} ({quoted})")


def from_query(query: str, app: SourceApp) -> Iterator[Clause]:
    match = re.fullmatch(rf"(?is)\s*SELECT COUNT\(\*\) FROM {re.escape(app.table)} WHERE (.*?)[;\s]*", query)
    if not match:
        raise InputError(f"the query does not count rows of {app.table}")
    for sql in re.split(r"(?i)\sAND\s(?=(?:[^']*'[^']*')*[^']*$)", match[1]):
        named = set(re.findall(r"\w+", re.sub(_QUOTED, "", sql)))
        columns = named & {*app.fields, *app.links, *app.when, "status"}
        if len(columns) != 1:
            raise InputError(f"a condition is not about one column: {sql}")
        yield Clause(columns.pop(), sql)


def matches(row: Record, clauses: list[Clause]) -> bool:
    return all(clause.passing([row.get(clause.column)]) for clause in clauses)


@dataclass
class SourceOrder:
    """What a new order has to be like, and answers that will do."""

    app: SourceApp
    listings: list[SourceItem]
    moments: list[str]
    conditions: Record = field(default_factory=dict)
    answers: Record = field(default_factory=dict)

    @classmethod
    def meeting(
        cls, clauses: list[Clause], app: SourceApp, listings: list[SourceItem], told: str
    ) -> "SourceOrder":
        """`told` is what the user has said, from which free text is taken."""
        order = cls(app, listings, _moments(app))
        for clause in clauses:
            order._narrow(clause, told)
        if len(order.listings) < len(app.listings):
            order.conditions["item.name"] = {"one_of": [listing.name for listing in order.listings]}
        return order

    def first(self) -> tuple[SourceItem, str]:
        wanted = set(self.moments)
        for listing in self.listings:
            for moment in self.app.moments(listing):
                if moment in wanted:
                    return listing, moment
        raise InputError("cannot be solved: nothing in the catalogue meets its checks")

    def _narrow(self, clause: Clause, told: str) -> None:
        app, column = self.app, clause.column
        if column in app.links:
            ids = clause.passing([listing.ids[column] for listing in self.listings])
            self.listings = [listing for listing in self.listings if listing.ids[column] in ids]
        elif column in app.when:
            stored = clause.passing([app.stored(column, moment) for moment in self.moments])
            self.moments = [moment for moment in self.moments if app.stored(column, moment) in stored]
            self._pin_moments()
        elif column in app.fields:
            self.conditions[f"form.{column}"] = self._answer(clause, told)
        elif column != "status" or not clause.passing(["confirmed"]):
            raise InputError(f"cannot be solved: no form meets {clause.sql}")

    def _pin_moments(self) -> None:
        every = _moments(self.app)
        if self.app.has_slots:
            self.conditions |= {"form.slot": {"one_of": self.moments}} if self.moments != every else {}
            return
        for path, part in (("form.date", slice(10)), ("form.time", slice(11, None))):
            if (left := {moment[part] for moment in self.moments}) != {moment[part] for moment in every}:
                self.conditions[path] = {"one_of": sorted(left)}

    def _answer(self, clause: Clause, told: str) -> Any:
        column, question = clause.column, self.app.fields[clause.column]
        if fact := question.get("fact"):  # their persona's value gives way to ours
            self.answers[column] = FactReference(f"${fact}")
            return {"contains": self.answers[column]}
        said = [word for stem in clause.literals for word in re.findall(rf"(?i)\b{re.escape(stem)}\w*", told)]
        candidates = question.get("choices") or [*said, *clause.literals]
        passing = clause.passing(candidates)
        if not (fitting := [text for text in candidates if text in passing]):
            raise InputError(f"cannot be solved: no answer meets {clause.sql}")
        self.answers[column] = fitting[0]
        if "choices" in question or "LIKE" not in clause.sql.upper():
            return {"one_of": list(dict.fromkeys(fitting))}
        endings = (stem + ending for stem in clause.literals if stem.islower() for ending in _ENDINGS)
        return {"contains_any": list(dict.fromkeys([*fitting, *endings]))}


def _moments(app: SourceApp) -> list[str]:
    listings = app.listings if app.has_slots or app.has_dates else app.listings[:1]
    return sorted({moment for listing in listings for moment in app.moments(listing)})
