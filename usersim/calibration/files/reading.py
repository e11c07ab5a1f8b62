"""Reads a file of labels or verdicts, long or wide. What is doubtful is an error; what is left out is named."""

import os
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, cast, get_args

from usersim.calibration.files.columns import (
    TableLayout,
    headed_roles,
    header_score,
    heading,
    headings,
    lay_out,
)
from usersim.calibration.files.grids import Grid, Row, read_grid
from usersim.calibration.files.spelling import fold, fold_label, interpret, words
from usersim.calibration.labelling.store import Chosen
from usersim.calibration.labels import Label, Scale, counted, some
from usersim.spec.errors import InputError, unknown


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
    grid = read_grid(Path(path), header_score)
    roles = headed_roles(grid, judged)
    grid = grid._replace(rows=_data_rows(grid, roles["item"]))
    layout = lay_out(grid, roles, scale, criteria)
    labels = _without_repeats(_interpreted(_written(grid, layout), scale), grid.problems)
    if not labels:
        raise InputError(f"{grid.path}: holds no labels")
    if unsure := [label.where for label in labels if label.value is None]:
        grid.problems.append(f"{counted(len(unsure), 'label')} unsure and left out: {some(unsure)}")
    open_ended = layout.across == "rater" and "criterion" not in layout.roles
    return Sheet(labels, grid.problems, _notes(grid), tuple(layout.labels.values()) if open_ended else ())


def _refuse(mistakes: Sequence[str]) -> None:
    if mistakes:
        raise InputError(some(mistakes, "\n"))


def _data_rows(grid: Grid, item: int) -> list[Row]:
    path, width, comments = grid.path, len(grid.header), []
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
    while rows and heading(rows[-1][1][item]) in headings("totals"):
        totals.insert(0, f"{path}:{rows.pop()[0]}")
    for kind, skipped in (("comment", comments), ("a total", totals)):
        if skipped:
            grid.problems.append(f"{counted(len(skipped), 'row')} skipped as {kind}: {some(skipped)}")
    return rows


def _notes(grid: Grid) -> dict[str, str]:
    column = next((index for index, name in enumerate(grid.header) if heading(name) == "note"), None)
    return {} if column is None else {f"{grid.path}:{line}": cells[column] for line, cells in grid.rows}


class _Spellings(dict[str, str]):
    """Gives every spelling of a name as the first one met."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def __missing__(self, text: str) -> str:
        key = fold(text)
        self[text] = self._first.setdefault(key, key if key.isdigit() else text.removeprefix("'"))
        return self[text]


def _written(grid: Grid, layout: TableLayout) -> list[Label]:
    """The labels, each with its value as it was written."""
    roles, columns, across = layout
    items, raters, criteria, groups = _Spellings(), _Spellings(), _Spellings(), _Spellings()
    at = [roles.get(role) for role in ("item", "rater", "criterion", "group", "by_model", "chosen")]
    named = "rater" in roles and any(cells[roles["rater"]] for _, cells in grid.rows)
    labels, blank, mistakes = [], [], []
    file, stem = str(grid.path), grid.path.stem
    for line, cells in grid.rows:
        where = f"{file}:{line}"
        item, rater, criterion, group, kind, chosen = ["" if index is None else cells[index] for index in at]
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
        grid.problems.append(f"{counted(len(blank), 'row')} without a label: {some(blank)}")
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
