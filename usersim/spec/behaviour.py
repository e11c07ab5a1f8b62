"""Reads a behaviour log: timestamped lines of text, JSON, JSON Lines or CSV."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from usersim.spec.errors import InputError
from usersim.spec.files import read_text

Entry = tuple[datetime, str]

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
_COLUMNS = {
    "time": ("time", "timestamp", "datetime", "date time", "when"),
    "date": ("date", "day"),
    "place": ("place", "location", "where"),
    "action": ("action", "activity", "event", "text", "description"),
}
_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
_LINE = re.compile(
    r"""(?:[-*]\s)?\[?
    (?: (?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)
      | (?P<count>\d{1,4})\s(?P<span>day|week)s?\sago | (?P<near>today|yesterday) )
    (?:\s\(?(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?)? (?:,?\s(?:at\s)?|T)
    (?P<hour>\d\d?):(?P<minute>\d\d)(?!\d) (?::\d\d(?:[.,]\d+)?)? (?:\s?(?P<half>[ap])\.?m\b\.?)?
    (?:Z\b|\sUTC\b|[+-]\d\d(?::?\d\d)?\b)? \]? (?:\s?[,;:|–—-]\s|[,;|])? \s? (?P<action>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_NAMED_MONTH = re.compile(  # with the month in letters, there is no doubt which number is the day
    r"^([-*] |\[)?((?:[a-z]+,? )?(?:\d\d?[a-z]{0,2}[ -][a-z]{3,9}|[a-z]{3,9}\.? \d\d?[a-z]{0,2})\.?,?[ -]\d{4})",
    re.IGNORECASE,
)


def _in_figures(found: re.Match[str]) -> str:
    from dateutil.parser import parse

    try:
        return f"{found[1] or ''}{parse(found[2]).date()}"
    except (ValueError, OverflowError):
        return found[0]


def day_label(day: date) -> str:
    return f"{day.isoformat()} {_WEEKDAYS[day.weekday()]}"  # not strftime, which follows the locale


def written(entry: Entry) -> str:
    when, action = entry
    return f"{day_label(when.date())} {when.hour:02}:{when.minute:02} {action}"


def parse_entry(line: str, now: datetime | None = None) -> Entry:
    """Given `now`, "3 days ago" may stand for the date. A time zone is dropped: habits follow the wall clock."""
    when, action = _split(line, now)
    if not action:
        raise InputError(f"{line[:60]!r} has no action after its time")
    return when, action


def _split(line: str, now: datetime | None = None) -> Entry:
    text = " ".join(_UNPRINTABLE.sub(" ", line).split())
    found = _LINE.fullmatch(_NAMED_MONTH.sub(_in_figures, text, 1))
    if not found or not (found["year"] or now):
        example = "'2031-03-09 18:10'" + (
            " or '3 days ago 18:10'" if now else ", with the year first or the month in letters"
        )
        raise InputError(f"{text[:60]!r} does not start with a date and time such as {example}")
    hour = int(found["hour"])
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    try:
        if now and not found["year"]:
            back = int(found["count"] or found["near"].lower() == "yesterday")
            day = now.date() - timedelta(days=back * (7 if (found["span"] or "").lower() == "week" else 1))
        else:
            day = date(int(found["year"]), int(found["month"]), int(found["day"]))
        return datetime(day.year, day.month, day.day, hour, int(found["minute"])), found["action"]
    except (ValueError, OverflowError) as error:
        raise InputError(f"{text[:60]!r} has an impossible date or time: {error}") from None


def tidy_entry(record: Any) -> str:
    """A line or a record in the one form that agents see. Other fields, such as labels, would give answers away."""
    if isinstance(record, Mapping):
        fields = _fields(record)
        if "action" not in fields or not fields.keys() & {"time", "date"}:
            raise InputError("an entry needs a `time` and an `action`")
        time, day = fields.get("time", ""), fields.get("date", "")
        stamp = (
            time if re.search(r"\d{4}", time) and (not day or re.match(r"\d{4}", time)) else f"{day} {time}"
        )
        # The stamp is read alone, so that no part of it can pass for the action, or the reverse.
        when, rest = _split(stamp)
        if rest:
            raise InputError(f"{stamp.strip()[:60]!r} is not a date and time such as '2031-03-09 18:10'")
        place = f" (at {fields['place']})" if "place" in fields else ""
        record = written((when, fields["action"] + place))
    if not isinstance(record, str):
        raise InputError("an entry is a line of text, or has a `time` and an `action`")
    return written(parse_entry(record))


def read_log(path: Path) -> tuple[str, ...]:
    text = read_text(path)
    reader = {".json": _json, ".jsonl": _json, ".ndjson": _json, ".csv": _table, ".tsv": _table}
    entries = []
    for place, record in reader.get(path.suffix.lower(), _lines)(path, text):
        try:
            entries.append(tidy_entry(record))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    if not entries:
        raise InputError(f"{path}: the log has no entries")
    return tuple(entries)


def _fields(record: Mapping[Any, Any]) -> dict[str, str]:
    cells = {
        " ".join(str(key).lower().replace("_", " ").split()): str(value).strip()
        for key, value in record.items()
        if isinstance(value, str | int | float)  # nested fields may hold labels too
    }
    return {
        field: cell
        for field, names in _COLUMNS.items()
        if (cell := next((cells[name] for name in names if cells.get(name)), ""))
    }


def _lines(path: Path, text: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield f"{path}:{number}", line


def _json(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    """Any run of JSON values, which covers both a document and JSON Lines."""
    decoder, start, count = json.JSONDecoder(), re.compile(r"\S"), 0
    end = 0
    while found := start.search(text, end):
        try:
            value, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
        except (RecursionError, ValueError):
            raise InputError(
                f"{path}: not a log: its JSON is nested too deeply or has a huge number"
            ) from None
        if isinstance(value, dict) and "action" not in _fields(value):
            lists = [inner for inner in value.values() if isinstance(inner, list)]
            value = lists[0] if len(lists) == 1 else value  # as in {"history": [...]}
        for record in value if isinstance(value, list) else [value]:
            count += 1
            yield f"{path}: entry {count}", record


def _table(path: Path, text: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Rows below the header. Whichever delimiter shows a header is the file's, and titles above it are skipped."""
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        header: list[str] = []
        try:
            for row in rows:
                if not header:
                    named = _fields(dict.fromkeys(row, "x"))
                    header = row if "action" in named and named.keys() & {"time", "date"} else []
                elif any(cell.strip() for cell in row[len(header) :]):
                    raise csv.Error(
                        f"more cells than columns; put quotes round text that holds {delimiter!r}"
                    )
                elif row != header and any(cell.strip() for cell in row):
                    yield f"{path}:{rows.line_num}", dict(zip(header, row, strict=False))
        except csv.Error as error:
            if header:
                raise InputError(f"{path}:{rows.line_num}: {error}") from None
        if header:
            return
    raise InputError(f"{path}:1: no header row with the columns `time` and `action`")
