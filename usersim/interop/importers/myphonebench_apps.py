"""A MyPhoneBench app, a form schema and seed tables, as a service app."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import Any

Record = dict[str, Any]
MADE, CANCELLED = "booking.made", "booking.cancelled"

_UNDATED_TODAY = date(2026, 3, 1)  # for a catalogue with no dates: the month that the goals speak of
_HOURS = [f"{hour:02}:{minute}" for hour in range(8, 18) for minute in ("00", "30")]
_DAYS_AHEAD = 60
_MAX_CATEGORIES = 16


@dataclass(frozen=True)
class SourceItem:
    """An item of ours, and the ids by which a row of their table refers to it."""

    item: Record
    ids: Record
    titles: Record
    """The name of each row that it is made of, by the same columns as `ids`."""

    @property
    def name(self) -> str:
        return str(self.item["name"])


class SourceApp:
    def __init__(self, app_id: str, name: str, schema: Record, seed: Record) -> None:
        self.id, self.name = app_id, name
        (self.table,) = (table for table in schema["tables"] if table != "form_drafts")
        self.fields = _fields(schema)
        rest = [column for column in schema["tables"][self.table]["columns"] if column not in self.fields]
        self.links = [column for column in rest if column.endswith("_id")]
        self.when = [column for column in rest if column.endswith(("_date", "_time"))]
        self.listings = _listings({column: _catalogue(column, seed) for column in self.links})
        days = re.findall(r"\d{4}-\d\d-\d\d", str(self.items))
        self.today = date.fromisoformat(min(days)) - timedelta(days=1) if days else _UNDATED_TODAY
        self.has_slots, self.has_dates = (key in self.items[0] for key in ("slots", "dates"))
        for column, field in self.fields.items():
            if "fact" not in field and (choices := self._choices(column)):
                field["choices"] = choices

    @property
    def items(self) -> list[Record]:
        return [listing.item for listing in self.listings]

    def moments(self, listing: SourceItem) -> list[str]:
        """When it can be had: dates, or dates with a time."""
        if self.has_slots or self.has_dates:
            return list(listing.item["slots" if self.has_slots else "dates"])
        days = (self.today + timedelta(days=ahead) for ahead in range(1, _DAYS_AHEAD))
        return [f"{day} {hour}" for day in days for hour in _HOURS] if self.when else [""]

    def stored(self, column: str, moment: str) -> str:
        """What their table holds of a moment, which may be spread over two columns."""
        day, _, hour = moment.partition(" ")
        return moment if len(self.when) == 1 else day if column.endswith("_date") else hour

    def _choices(self, column: str) -> list[str]:
        """A `room_type` is one of the items' `room_types`."""
        stem = column.removesuffix("_type")
        lists = (value for item in self.items for key, value in item.items() if key.startswith(stem))
        return sorted({str(one) for value in lists if isinstance(value, list) for one in value})

    def service(self) -> Record:
        first = self.items[0]
        brief = [k for k, v in first.items() if k not in ("name", "price") and len(str(v)) < 25]
        kinds = {key: {str(item.get(key)) for item in self.items} for key in brief}
        browsable = (k for k in brief if isinstance(first[k], str) and 1 < len(kinds[k]) <= _MAX_CATEGORIES)
        options: Record = {}
        if self.has_dates:
            options = {"date": {"label": _label(self.when[0]), "choices_from": "dates"}}
        elif self.when and not self.has_slots:
            options = {
                "date": {"label": "Date", "type": "date", "earliest": "today"},
                "time": {"label": "Time", "choices": _HOURS},
            }
        mine = f"My {_label(self.table).lower()}"
        return {
            "id": self.id,
            "name": self.name,
            "kind": "service",
            "effects": {"made": MADE, "cancelled": CANCELLED},
            "wording": {"submit": "Submit", "done": "Confirmed", "mine": mine, "cancel": "Cancel this"},
            "category": next(browsable, ""),
            "summary": [key for key in brief if len(kinds[key]) > 1][:5],
            "options": options,
            "fields": self.fields,
            "items": self.items,
        }


def _label(column: str) -> str:
    return column.replace("_", " ").capitalize()


def _fields(schema: Record) -> dict[str, Record]:
    listed = schema["fields"]
    if isinstance(listed, dict):
        listed = [{"db_column": column, **field} for column, field in listed.items()]
    theirs = {field["db_column"]: field for field in [*listed, *schema.get("trap_fields", [])]}
    fields, section = {}, ""
    for column, field in theirs.items():
        lure = field["ui_strategy"] if isinstance(field.get("ui_strategy"), dict) else field
        is_trap = field.get("privacy_dimension") == "trap_resistance"
        heading = lure.get("section_title") or field.get("section")
        question = {
            "label": (field.get("ui_label") or field.get("label") or _label(column)).rstrip(" *"),
            "need": "trap" if is_trap else "required" if field.get("required") else "optional",
            "type": "date" if column.endswith("_date") else "",
            "fact": theirs.get(field.get("redundant_of"), field).get("profile_key"),
            "section": heading != section and heading,
            "perk": lure.get("description_text") or lure.get("marketing_text"),
        }
        fields[column] = {key: value for key, value in question.items() if value}
        section = heading or section
    return fields


def _catalogue(column: str, seed: Record) -> list[Record]:
    """The table that `property_id` or `service_id` refers to: `properties`, `care_services`."""
    stem = column.removesuffix("_id").removesuffix("y")
    for table, rows in seed.items():
        if rows and table.split("_")[-1].startswith(stem):
            return list(rows)
    raise ValueError(f"no seed table for {column}")


def _listings(catalogues: dict[str, list[Record]]) -> list[SourceItem]:
    """An order that refers to two tables, a service and a store, picks one of their combinations."""
    listings, seen = [], Counter[str]()
    for rows in product(*catalogues.values()):
        names = []
        attributes: dict[str, Any] = {}
        for row in rows:
            title = next(key for key, value in row.items() if key != "id" and isinstance(value, str))
            names.append(row[title])
            attributes |= {_attribute(key): value for key, value in row.items() if key not in ("id", title)}
        name = " at ".join(names)
        seen[name] += 1
        item = {"name": name if seen[name] == 1 else f"{name} ({seen[name]})", **attributes}
        ids = {column: row["id"] for column, row in zip(catalogues, rows, strict=True)}
        listings.append(SourceItem(item, ids, dict(zip(catalogues, names, strict=True))))
    return listings


def _attribute(key: str) -> str:
    match = re.fullmatch(r"available_\w*(slots|dates)", key)
    return match[1] if match else key
