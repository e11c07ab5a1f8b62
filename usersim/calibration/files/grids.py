"""Turns a file into rows of text, however it was saved: delimited text, JSON or a workbook."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple, NoReturn

from charset_normalizer import from_bytes

from usersim.spec.errors import InputError
from usersim.spec.files import read_bytes

MAX_BYTES = 100_000_000  # a workbook's also when unpacked
MAX_ROWS = 500_000
_MAX_COLUMNS = 2_000
_MAX_CELLS = 10_000_000
_HEADER_WITHIN = 50
_UNICODE = ("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
_ENCODINGS = dict.fromkeys(_UNICODE, "") | {"cp1252": "Windows-1252", "gb18030": "GBK"}

Row = tuple[int, list[str]]
HeaderScore = Callable[[list[str]], tuple[int, int]]
"""How much a row looks like the header: by its headings, and then by its width."""


class Grid(NamedTuple):
    path: Path
    header: list[str]
    rows: list[Row]
    problems: list[str]


def read_grid(path: Path, score: HeaderScore) -> Grid:
    raw = read_bytes(path, MAX_BYTES)
    if raw.startswith(b"PK\x03\x04"):
        return _workbook(path, raw, score)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path}: an old or password-protected workbook; save it as plain .xlsx or CSV")
    text, problems = _decode(path, raw)
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    text = re.sub(r"\A\s*```\w*(?=\n)|(?<=\n)```\s*\Z", "", text)  # as copied from a chat
    if "\0" in text:
        raise InputError(f"{path}: not text; labels are read from CSV, TSV, JSON Lines and .xlsx")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    opening = re.search(r"^(?!\s*(?:#|//|$)).*", text, re.MULTILINE)
    if opening and re.match(r"\s*(\{|\[\s*(\{|\]|$))", opening[0]):
        return Grid(path, *_records(path, text), problems)
    return Grid(path, *_delimited(path, text, score), problems)


def _decode(path: Path, raw: bytes) -> tuple[str, list[str]]:
    found = from_bytes(raw, cp_isolation=[*_ENCODINGS], threshold=1, preemptive_behaviour=False)
    if (best := min(found, key=lambda one: "utf_8" not in one.could_be_from_charset, default=None)) is None:
        raise InputError(f"{path}: not text in a known encoding; save the file as UTF-8")
    legacy = _ENCODINGS.get(best.encoding)
    return str(best), [f"{path}: not UTF-8, so the file was read as {legacy}"] if legacy else []


def _delimited(path: Path, text: str, score: HeaderScore) -> tuple[list[str], list[Row]]:
    if text.count("\n") > 2 * MAX_ROWS:
        raise InputError(f"{path}: more than the limit of {MAX_ROWS:,} rows")
    # A comment may hold a lone quote, which would swallow the rows below it.
    text = re.sub(r"\A(?:[ \t]*(?:# .*)?\n)+", lambda top: "\n" * top[0].count("\n"), text, count=1)
    declared = re.match(r'\s*"?sep=(.)', text, re.IGNORECASE)
    before = csv.field_size_limit(MAX_BYTES)  # a cell may hold a whole transcript
    try:
        top = text[:100_000]
        separator = max(
            declared[1] if declared else ",;\t|",
            key=lambda mark: _header(islice(_split(top, mark, strict=False), _HEADER_WITHIN), score)[0],
        )
        try:
            rows = _within_limits(path, _split(text, separator, strict=True))
        except _BadQuote as error:
            # A stray quote is harmless while it keeps to its own line.
            rows = _within_limits(path, _split(text, separator, strict=False))
            if any("\n" in cell for line, cells in rows if line >= error.args[0] for cell in cells):
                raise InputError(
                    f"{path}:{error.args[0]}: a quote is opened and not properly closed"
                ) from None
    finally:
        csv.field_size_limit(before)
    return _below_header(rows, score) or _no_header(path, rows)


class _BadQuote(Exception):
    """Holds the line on which the broken row starts."""


def _split(text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise _BadQuote(line) from None


def _within_limits(path: Path, rows: Iterable[Row]) -> list[Row]:
    kept: list[Row] = []
    size = 0
    for line, cells in rows:
        size += len(cells)
        if len(cells) > _MAX_COLUMNS or size > _MAX_CELLS or len(kept) > MAX_ROWS:
            limits = f"{MAX_ROWS:,} rows, {_MAX_COLUMNS:,} columns or {_MAX_CELLS:,} cells"
            raise InputError(f"{path}:{line}: past the limit of {limits}")
        if any(cells := [cell.strip() for cell in cells]):
            kept.append((line, cells))
    return kept


def _header(rows: Iterable[Row], score: HeaderScore) -> tuple[tuple[int, int], int]:
    """The best score among the rows, and the index of the first row to reach it."""
    scores = [score(cells[:_MAX_COLUMNS]) for _, cells in rows] or [(0, 0)]
    return max(scores), scores.index(max(scores))


def _below_header(rows: list[Row], score: HeaderScore) -> tuple[list[str], list[Row]] | None:
    best, index = _header(rows[:_HEADER_WITHIN], score)
    return (rows[index][1], rows[index + 1 :]) if best > (0, 1) else None


def _no_header(path: Path, rows: list[Row]) -> NoReturn:
    first = f" The first row is {', '.join(rows[0][1])[:80]!r}." if rows else ""
    raise InputError(
        f"{path}: no header in the first {_HEADER_WITHIN} rows. It needs a column `item`, and either `label` "
        f"or a column for each rater.{first}"
    )


def _records(path: Path, text: str) -> tuple[list[str], list[Row]]:
    """JSON objects, one after another or in an array. Numbers stay as written, since they may be ids."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_object)
    between = re.compile(r"(?:[\s,\[\]]+|(?:#|//).*)*")
    columns: dict[str, int] = {}

    def rows() -> Iterator[Row]:
        line, start, end = 1, 0, 0
        while (gap := between.match(text, end)) and gap.end() < len(text):
            line += text.count("\n", start, gap.end())
            start = gap.end()
            try:
                record, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError) as error:
                raise InputError(f"{path}:{line}: not JSON: {getattr(error, 'msg', error)}") from None
            if not isinstance(record, dict):
                raise InputError(f'{path}:{line}: expected an object, as in {{"item": "a", "label": "pass"}}')
            cells = {
                columns.setdefault(key.strip().casefold(), len(columns)): as_text(value)
                for key, value in record.items()
            }
            if len(cells) < len(record):
                raise InputError(f"{path}:{line}: a key is given twice")
            yield line, [cells.get(index, "") for index in range(len(columns))]

    found = _within_limits(path, rows())
    if text.lstrip().startswith("[") and not text.rstrip().endswith("]"):
        raise InputError(f"{path}: the array is not closed; the file may be cut short")
    return list(columns), found


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def as_text(value: object) -> str:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _workbook(path: Path, raw: bytes, score: HeaderScore) -> Grid:
    from openpyxl import load_workbook

    headed: dict[str, list[Row]] = {}
    try:
        _check_archive(path, zipfile.ZipFile(io.BytesIO(raw)))
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which are not read
            book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
                sheet.reset_dimensions()  # some programs state them wrongly
                values = enumerate(sheet.iter_rows(values_only=True), 1)
                rows = _within_limits(path, ((n, list(map(as_text, row))) for n, row in values))
                if _below_header(rows, score):
                    headed[sheet.title] = rows
    except InputError:
        raise
    except Exception as error:  # whatever the damage, it is the file's
        raise InputError(f"{path}: not a readable .xlsx workbook ({error})") from None
    named = [name for name, rows in headed.items() if _header(rows[:_HEADER_WITHIN], score)[0][0]]
    first, *others = named or headed or [""]
    problems = [f"{path}: only the sheet {first!r} was read, not {name!r}" for name in others]
    header, rows = _below_header(headed.get(first, []), score) or _no_header(path, [])
    return Grid(path, header, rows, problems)


def _check_archive(path: Path, archive: zipfile.ZipFile) -> None:
    # zipfile stops at the size that an entry declares, so the declared sizes are a true bound.
    if sum(entry.file_size for entry in archive.infolist()) > MAX_BYTES:
        raise InputError(f"{path}: unpacks to more than the limit of {MAX_BYTES:,} bytes")
    if not any(name.endswith("workbook.xml") for name in archive.namelist()):
        raise InputError(f"{path}: an archive, but no .xlsx workbook; save the labels as .xlsx or CSV")
