"""Reads a file of labels or verdicts, long or wide. What is doubtful is an error; what is left out is named."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, cast, get_args

from usersim.calibration.files.columns import (
    UNNAMED,
    Named,
    Table,
    TableLayout,
    headed_roles,
    header_score,
    heading,
    headings,
)
from usersim.calibration.files.exports import as_long
from usersim.calibration.files.grids import Grid, Row, read_grid
from usersim.calibration.files.spelling import families, fold, fold_label, interpret, words
from usersim.calibration.labelling.store import Chosen
from usersim.calibration.labels import FAIL, PASS, Label, Scale, counted, describe, some
from usersim.spec.errors import InputError, unknown


class Sheet(NamedTuple):
    labels: list[Label]
    problems: list[str]
    """What was left out or guessed, with its rows."""
    read: str
    """One line that says what was read."""
    columns: tuple[str, ...]
    """The columns of a wide file that were taken for raters, though they might be criteria."""


def read_labels(
    path: str | os.PathLike[str],
    scale: Scale = "nominal",
    *,
    criteria: Collection[str] = (),
    judged: bool = False,
    named: Named = UNNAMED,
) -> Sheet:
    """Where the file names no rater, its own name stands in.

    A wide file has a column for each rater, unless it has a `rater` column or a heading is one of `criteria`.
    `judged` says that the file holds verdicts.
    """
    grid, source = read_grid(Path(path), partial(header_score, named)), str(path)
    if judged:  # the flags are for the labels, and hold here as far as this file has their columns
        header = {fold(name) for name in grid.header}
        named = Named(*(n if {fold(x) for x in ",".join(n).split(",")} <= header else () for n in named))
    grid = grid._replace(rows=_data_rows(grid))
    if not named.label and (export := as_long(grid, scale)):
        source, grid, named = f"{path} as {export[0]} saves it", export[1], UNNAMED
    if not grid.rows:
        raise InputError(f"{grid.path}: holds no labels")
    roles = headed_roles(grid, judged)
    _drop_totals(grid, roles.get("item", 0))
    layout = Table(grid, scale, criteria).lay_out(roles, named)
    labels = _without_repeats(_interpreted(_written(grid, layout), scale, grid.problems), grid.problems)
    if not labels:
        raise InputError(f"{grid.path}: holds no labels")
    if unsure := [label.where for label in labels if label.value is None]:
        grid.problems.append(f"{counted(len(unsure), 'label')} unsure and left out: {some(unsure)}")
    open_ended = layout.across == "rater" and "criterion" not in layout.roles
    read = f"Read {source}: {describe(labels, 'judge' if judged else 'rater')}."
    return Sheet(labels, grid.problems, read, tuple(layout.labels.values()) if open_ended else ())


def _refuse(mistakes: Sequence[str]) -> None:
    if mistakes:
        raise InputError(some(mistakes, "\n"))


def _data_rows(grid: Grid) -> list[Row]:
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
    if comments:
        grid.problems.append(f"{counted(len(comments), 'row')} skipped as comment: {some(comments)}")
    return rows


def _drop_totals(grid: Grid, item: int) -> None:
    totals: list[str] = []
    while grid.rows and heading(grid.rows[-1][1][item]) in headings("totals"):
        totals.insert(0, f"{grid.path}:{grid.rows.pop()[0]}")
    if totals:
        grid.problems.append(f"{counted(len(totals), 'row')} skipped as a total: {some(totals)}")


class _Spellings(dict[str, str]):
    """Gives every spelling of a name as the first one met."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def __missing__(self, text: str) -> str:
        key = fold(text).rstrip(".") or text
        self[text] = self._first.setdefault(key, key if key.isdigit() else text.removeprefix("'"))
        return self[text]


def _written(grid: Grid, layout: TableLayout) -> list[Label]:
    """The labels, each with its value as it was written."""
    key, roles, columns, across = layout
    items, raters, criteria, groups = _Spellings(), _Spellings(), _Spellings(), _Spellings()
    at = [roles.get(role) for role in ("rater", "criterion", "group", "by_model", "chosen")]
    at.append(
        next((index for index, name in enumerate(grid.header) if heading(name) in ("note", "notes")), None)
    )
    named = "rater" in roles and any(cells[roles["rater"]] for _, cells in grid.rows)
    labels, blank, mistakes = [], [], []
    file, stem = str(grid.path), grid.path.stem
    for line, cells in grid.rows:
        where = f"{file}:{line}"
        item = " / ".join(cells[index] for index in key) if any(cells[index] for index in key) else ""
        rater, criterion, group, kind, chosen, note = ["" if index is None else cells[index] for index in at]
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
                        note,
                    )
                )
    _refuse(mistakes)
    if blank:
        grid.problems.append(f"{counted(len(blank), 'row')} without a label: {some(blank)}")
    return labels


def _interpreted(labels: list[Label], scale: Scale, problems: list[str]) -> list[Label]:
    """Criteria that share their answers are read together: a class of one is no typo of another's."""
    folded = {value: fold_label(str(value)) for value in {label.value for label in labels}}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (criterion, value), count in Counter((x.criterion, x.value) for x in labels).items():
        counts[criterion][folded[value]] += count
    meanings, doubts = {}, {}
    for family in families(counts):
        total = sum((counts[criterion] for criterion in family), Counter[str]())
        meant, doubted = interpret(total, scale)
        for criterion in family:
            meanings[criterion], doubts[criterion] = meant, doubted
        if {PASS, FAIL} & set(meant.values()) and not doubted:
            odd = [f"{w[:60]!r} ({total[w]})" for w, m in meant.items() if m not in (PASS, FAIL, None)]
            problems += [f"beside pass and fail, taken for a class of its own: {some(odd)}"] * bool(odd)
    _refuse(
        [
            f"{x.where}: {str(x.value)[:60]!r} {doubts[x.criterion][folded[x.value]]}"
            for x in labels
            if folded[x.value] in doubts[x.criterion]
        ]
    )
    return [Label(x.item, x.rater, meanings[x.criterion][folded[x.value]], *x[3:]) for x in labels]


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
