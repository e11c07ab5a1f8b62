"""Reads a file of labels or verdicts, long or wide. What is doubtful is an error; what is left out is named."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast, get_args

from judges.calibration.grids import Grid, Row, read_grid
from judges.calibration.labels import Label, Scale
from judges.calibration.spelling import as_binary, as_number, fold, fold_label, interpret, is_unsure, words
from usersim.record.labels import Chosen
from usersim.spec.errors import InputError, unknown

_SHOWN = 10


class Sheet(NamedTuple):
    labels: list[Label]
    problems: list[str]
    """What was left out or guessed, with its rows."""
    notes: dict[str, str]
    """What a column `note` says, by a label's `where`."""
    columns: tuple[str, ...]
    """The columns of a wide file that were taken for raters, though they might be criteria."""


def read_labels(
    path: str | os.PathLike[str],
    scale: Scale = "nominal",
    *,
    criteria: Collection[str] = (),
    judged: bool = False,
) -> Sheet:
    """Where the file names no rater, its own name stands in.

    A wide file has a column for each rater, unless it has a `rater` column or a heading is one of `criteria`.
    `judged` says that the file holds verdicts.
    """
    path = Path(path)
    grid = read_grid(path, _header_score)
    roles = _roles(path, grid.header, judged)
    problems = list(grid.problems)
    rows = _data_rows(path, grid, roles["item"], problems)
    columns = _label_columns(path, grid.header, rows, roles, scale, criteria, problems)
    across = ""
    if "label" not in roles:
        named = {heading(name) for name in criteria} & {heading(name) for name in columns.values()}
        across = "criterion" if "criterion" not in roles and ("rater" in roles or named) else "rater"
    labels = _written(path, rows, roles, columns, across, problems)
    labels = _without_repeats(_interpreted(labels, scale), problems)
    if not labels:
        raise InputError(f"{path}: holds no labels")
    if unsure := [label.where for label in labels if label.value is None]:
        problems.append(f"{counted(len(unsure), 'label')} unsure and left out: {some(unsure)}")
    open_ended = across == "rater" and "criterion" not in roles
    return Sheet(
        labels, problems, _notes(path, grid.header, rows), tuple(columns.values()) if open_ended else ()
    )


def counted(count: int, noun: str) -> str:
    return f"1 {noun} is" if count == 1 else f"{count:,} {noun}s are"


def some(names: Sequence[str], joint: str = ", ") -> str:
    rest = f"{joint}and {len(names) - _SHOWN:,} more" if len(names) > _SHOWN else ""
    return joint.join(names[:_SHOWN]) + rest


def _refuse(mistakes: Sequence[str]) -> None:
    if mistakes:
        raise InputError(some(mistakes, "\n"))


def heading(text: str) -> str:
    """Without punctuation, or a hint such as `(pass/fail)`."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=.)\([^(]*\)$", "", fold(text[:200])))


@cache
def _headings(role: str) -> list[str]:
    return [heading(name) for name in words()["columns"].get(role) or words()[role]]


def _header_score(cells: list[str]) -> int:
    names = {heading(cell) for cell in cells} - {""}
    if len(names) < 2 or names.isdisjoint(_headings("item")):
        return 0
    return sum(not names.isdisjoint(_headings(role)) for role in words()["columns"])


def _roles(path: Path, header: list[str], judged: bool) -> dict[str, int]:
    names = [heading(cell) for cell in header]
    roles = {}
    for role in words()["columns"]:
        known = _headings(role) + (_headings("judge_columns") if judged and role == "rater" else [])
        if name := next((name for name in known if name in names), None):
            if names.count(name) > 1:
                raise InputError(f"{path}: two columns are headed {header[names.index(name)]!r}; rename one")
            roles[role] = names.index(name)
    if "item" not in roles:
        raise _no_column(path, "item", header)
    return roles


def _no_column(path: Path, role: str, header: list[str]) -> InputError:
    return InputError(f"{path}: no column `{role}` among {some([repr(cell) for cell in header])}")


def _data_rows(path: Path, grid: Grid, item: int, problems: list[str]) -> list[Row]:
    width, comments = len(grid.header), []
    rows: list[Row] = []
    for line, cells in grid.rows:
        if cells[0].startswith("#") and (re.match(r"#+ \D", cells[0]) or not any(cells[1:])):
            comments.append(f"{path}:{line}")
        elif any(cells[width:]):
            raise InputError(
                f"{path}:{line}: {len(cells)} cells under {width} headings; put quotes round a cell that holds "
                "the separator, such as a decimal comma"
            )
        elif cells != grid.header:  # files joined end to end repeat it
            rows.append((line, cells + [""] * (width - len(cells))))
    totals: list[str] = []
    while rows and heading(rows[-1][1][item]) in _headings("totals"):
        totals.insert(0, f"{path}:{rows.pop()[0]}")
    for kind, skipped in (("comment", comments), ("a total", totals)):
        if skipped:
            problems.append(f"{counted(len(skipped), 'row')} skipped as {kind}: {some(skipped)}")
    return rows


def _label_columns(
    path: Path,
    header: list[str],
    rows: list[Row],
    roles: dict[str, int],
    scale: Scale,
    criteria: Collection[str],
    problems: list[str],
) -> dict[int, str]:
    """Which columns hold labels. Takes a role from a column whose content shows that it is one of them."""
    spare = {index: name for index, name in enumerate(header) if index not in roles.values()}
    for index in [index for index, name in spare.items() if heading(name) in _headings("remarks")]:
        # In a wide file, `reasoning` may be a criterion.
        kind = "text" if "label" in roles else _content([cells[index] for _, cells in rows], scale)
        if kind == "labels" and scale != "nominal" and spare[index] not in criteria:
            problems.append(f"{path}: the column {spare.pop(index)!r} is taken for remarks, not for labels")
        elif kind != "binary" and (kind == "text" or spare[index] not in criteria):
            del spare[index]
    if "label" not in roles and "rater" in roles:
        said = {fold(cells[roles["rater"]]) for _, cells in rows} - {""}
        alone = not spare and heading(header[roles["rater"]]) != "rater"
        if alone or (all(as_binary(word) or is_unsure(word) for word in said) and len(said) > 1):
            index = roles.pop("rater")  # as in `item,judge`
            spare[index] = header[index]
    if "label" in roles and header[roles["label"]] in criteria and "criterion" not in roles:
        index = roles.pop("label")
        spare[index] = header[index]
    content = {index: _content([cells[index] for _, cells in rows], scale) for index in sorted(spare)}
    if "label" in roles:
        columns = {roles["label"]: ""}
    elif "rater" in roles and ("criterion" in roles or not spare):
        raise _no_column(path, "label", header)
    else:
        wanted = "binary" if scale == "nominal" and "binary" in content.values() else "labels"
        columns = {
            i: spare[i] for i, kind in content.items() if spare[i] and kind in ("binary", "akin", wanted)
        }
    if unread := [
        repr(spare[i] or i + 1) for i, kind in content.items() if i not in columns and kind != "empty"
    ]:
        problems.append(f"{path}: {counted(len(unread), 'column')} not read as labels: {some(unread)}")
    if twice := [name for name, count in Counter(map(fold, columns.values())).items() if count > 1]:
        raise InputError(f"{path}: two columns are headed {twice[0]!r}; rename one")
    return columns


def _notes(path: Path, header: list[str], rows: list[Row]) -> dict[str, str]:
    column = next((index for index, name in enumerate(header) if heading(name) == "note"), None)
    return {} if column is None else {f"{path}:{line}": cells[column] for line, cells in rows}


def _content(cells: list[str], scale: Scale) -> str:
    """`binary` words; labels `akin` to them; other `labels`; `text`; or `empty`."""
    counts = Counter(cell for cell in cells[:5000] if cell) or Counter(filter(None, cells))
    sure = {cell: count for cell, count in counts.items() if not is_unsure(fold(cell))}
    half = sum(sure.values()) / 2
    if not sure:
        return "akin" if counts else "empty"
    numbers = sum(count for cell, count in sure.items() if as_number(fold(cell)) is not None)
    binary = sum(count for cell, count in sure.items() if as_binary(fold_label(cell)))
    if binary > half and numbers < 2 * half:
        return "binary"
    if binary > half / 2 and scale == "nominal":
        return "akin"
    if numbers > half:
        return "labels"
    prose = sum(count for cell, count in sure.items() if len(cell) > 40) > half or len(sure) > max(20, half)
    return "text" if prose or scale != "nominal" else "labels"


class _Names(dict[str, str]):
    """Gives every spelling of a name as the first one met."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def __missing__(self, text: str) -> str:
        key = fold(text)
        self[text] = self._first.setdefault(key, key if key.isdigit() else text.removeprefix("'"))
        return self[text]


def _written(
    path: Path,
    rows: list[Row],
    roles: dict[str, int],
    columns: dict[int, str],
    across: str,
    problems: list[str],
) -> list[Label]:
    """The labels, each with its value as it was written."""
    items, raters, criteria, groups = _Names(), _Names(), _Names(), _Names()
    at = [roles.get(role, -1) for role in ("item", "rater", "criterion", "group", "by_model", "chosen")]
    named = "rater" in roles and any(cells[roles["rater"]] for _, cells in rows)
    labels, blank, mistakes = [], [], []
    file, stem = str(path), path.stem
    for line, cells in rows:
        where = f"{file}:{line}"
        cells.append("")  # read by the roles that have no column
        item, rater, criterion, group, kind, chosen = [cells[index] for index in at]
        filled = [(name, cells[index]) for index, name in columns.items() if cells[index]]
        if not filled:
            blank.append(where)
        elif not item or (named and not rater):
            mistakes.append(f"{where}: a label with no {'rater' if item else 'item'}")
        elif kind and fold(kind) not in words()["by_model"] + words()["by_person"]:
            mistakes.append(f"{where}: {unknown('kind of rater', kind, ['person', 'model'])}")
        elif chosen and fold(chosen) not in get_args(Chosen):
            mistakes.append(f"{where}: {unknown('way of choosing', chosen, get_args(Chosen))}")
        else:
            for name, value in filled:
                labels.append(
                    Label(
                        items[item],
                        raters[name if across == "rater" else rater or stem],
                        value,
                        criteria[name if across == "criterion" else criterion],
                        groups[group],
                        bool(kind) and fold(kind) in words()["by_model"],
                        cast(Chosen, fold(chosen)) if chosen else "random",
                        where,
                    )
                )
    _refuse(mistakes)
    if blank:
        problems.append(f"{counted(len(blank), 'row')} without a label: {some(blank)}")
    return labels


def _interpreted(labels: list[Label], scale: Scale) -> list[Label]:
    counts: Counter[str] = Counter()
    written = Counter(label.value for label in labels)
    folded = {value: fold_label(str(value)) for value in written}
    for value, count in written.items():
        counts[folded[value]] += count
    meanings, doubts = interpret(counts, scale)
    _refuse(
        [
            f"{x.where}: {str(x.value)[:60]!r} {doubts[folded[x.value]]}"
            for x in labels
            if folded[x.value] in doubts
        ]
    )
    return [Label(x.item, x.rater, meanings[folded[x.value]], *x[3:]) for x in labels]


def _without_repeats(labels: list[Label], problems: list[str]) -> list[Label]:
    kept: dict[tuple[str, str, str], Label] = {}
    grouped: dict[str, Label] = {}
    repeats, mistakes = [], []
    for label in labels:
        key = label.item, label.rater, label.criterion
        first = kept.setdefault(key, label)
        if label.group and (other := grouped.setdefault(label.item, label)).group != label.group:
            mistakes.append(
                f"{label.where}: item {label.item!r} is in group {label.group!r}, but in {other.group!r} at "
                f"{other.where}"
            )
        if first is label:
            continue
        if first.value == label.value or None in (first.value, label.value):
            repeats.append(f"{label.where} (as {first.where})")
            kept[key] = label if first.value is None else first
        else:
            mistakes.append(
                f"{label.where}: conflicting labels: {label.rater!r} gives item {label.item!r} {label.value!r} "
                f"here and {first.value!r} at {first.where}"
            )
    _refuse(mistakes)
    if repeats:
        problems.append(f"{counted(len(repeats), 'label')} repeated, and counted once: {some(repeats)}")
    return [
        label._replace(group=grouped[label.item].group)
        if not label.group and label.item in grouped
        else label
        for label in kept.values()
    ]
