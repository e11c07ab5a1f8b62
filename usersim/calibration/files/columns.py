"""Which column holds what: by the flags, or by our own layouts. A doubt is refused, with the flags to try."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple, NoReturn

from usersim.calibration.files.grids import Grid
from usersim.calibration.files.spelling import (
    as_binary,
    as_number,
    families,
    fold,
    fold_label,
    is_unsure,
    words,
)
from usersim.calibration.labels import Scale, counted, some
from usersim.spec.errors import InputError, unknown

_LONGEST_CLASS, _MOST_CLASSES = 40, 20


class Named(NamedTuple):
    """The headings given as --item, --rater and --label."""

    item: Sequence[str] = ()
    rater: Sequence[str] = ()
    label: Sequence[str] = ()


UNNAMED = Named()


class TableLayout(NamedTuple):
    item: Sequence[int]
    roles: dict[str, int]
    """The place of `rater`, `criterion` and the like, where the file has them."""
    labels: dict[int, str]
    """The columns that hold labels, with their headings."""
    across: Literal["", "rater", "criterion"]
    """What those headings name, in a wide file."""


def heading(text: str) -> str:
    """Without punctuation, or a hint such as `(pass/fail)`."""
    return re.sub(r"[\W_]+", "", re.sub(r"(?<=.)\([^(]*\)$", "", fold(text[:200])))


@cache
def headings(role: str) -> list[str]:
    return [heading(name) for name in words()["columns"].get(role) or words()[role]]


def header_score(named: Named, cells: list[str]) -> tuple[int, int]:
    """How many known headings a row has; and failing any, how many cells."""
    names = {heading(cell) for cell in cells} - {""}
    given = sum(
        heading(part) in names for flag in named for name in flag for part in {name, *name.split(",")}
    )
    if len(names) < 2 or (names.isdisjoint(headings("item")) and not given):
        return 0, sum(map(bool, cells))
    return given + sum(not names.isdisjoint(headings(role)) for role in words()["columns"]), 0


def places(grid: Grid, names: Sequence[str]) -> list[int]:
    """A heading may itself hold a comma, so a name is split only if no column has it whole."""
    header, found = [fold(cell) for cell in grid.header], []
    for name in names:
        for part in [name] if fold(name) in header else name.split(","):
            if fold(part) not in header:
                raise InputError(f"{grid.path}: {unknown('column', part, grid.header)}")
            if header.count(fold(part)) > 1:
                raise _twice(grid, part)
            found.append(header.index(fold(part)))
    return list(dict.fromkeys(found))


def headed_roles(grid: Grid, judged: bool) -> dict[str, int]:
    """What the headings alone say."""
    names = [heading(cell) for cell in grid.header]
    roles = {}
    for role in words()["columns"]:
        known = headings(role) + (headings("judge_columns") if judged and role == "rater" else [])
        if name := next((name for name in known if name in names), None):
            roles[role] = names.index(name)
            if names.count(name) > 1:
                raise _twice(grid, grid.header[roles[role]])
    return roles


class Table:
    """A grid, with what its cells show of each column. `criteria` are names that are known to be criteria."""

    def __init__(self, grid: Grid, scale: Scale, criteria: Collection[str]) -> None:
        self.grid, self.scale, self.criteria = grid, scale, set(map(heading, criteria))

    def lay_out(self, headed: dict[str, int], named: Named) -> TableLayout:
        """Adds the columns that it leaves unread to the grid's problems."""
        grid, (item, rater, labels) = self.grid, (places(self.grid, names) for names in named)
        if len(rater) > 1 or len({*item, *rater, *labels}) < len(item) + len(rater) + len(labels):
            raise InputError(f"{grid.path}: --rater takes one column, and no column can be named twice")
        roles = {role: at for role, at in headed.items() if at not in {*item, *rater, *labels}}
        roles.pop(self._mistaken(roles), None)
        roles |= {"rater": rater[0]} if rater else {}
        item = item or [roles[role] for role in roles.keys() & {"item"}]
        is_long = "label" in roles and not labels
        labels = labels or [roles[role] for role in roles.keys() & {"label"}]
        roles = {role: at for role, at in roles.items() if role not in ("item", "label")}
        taken = {*item, *labels, *roles.values()}
        spare = [at for at in range(len(grid.header)) if at not in taken and not self._is_remark(at, is_long)]
        if not item and any(as_binary(fold(name)) for name in grid.header):
            raise InputError(f"{grid.path}: has no header. Begin it with a row such as item,rater,label")
        if not item:
            self._refuse("no heading names the item", item, roles, labels)
        if not named.item and (second := self._second_key(item, roles, labels)) is not None:
            cause = f"rows with one {grid.header[item[0]]!r} differ in {grid.header[second]!r}"
            self._refuse(f"{cause}, which may be part of the item", [*item, second], roles, labels)
        labels = labels or self._wide(item, roles, spare)
        if not named.label and (unread := [at for at in spare if at not in labels and self.cells[at]]):
            names = some([repr(grid.header[at] or at + 1) for at in unread])
            grid.problems.append(f"{grid.path}: {counted(len(unread), 'column')} not read as labels: {names}")
        titles = {at: grid.header[at] for at in labels}
        if twice := [name for name, count in Counter(map(fold, titles.values())).items() if count > 1]:
            raise _twice(grid, twice[0])
        if len(labels) == 1 and (is_long or (named.label and labels[0] == headed.get("label"))):
            return TableLayout(item, roles, {labels[0]: ""}, "")
        if {"rater", "criterion"} <= roles.keys():
            if len(labels) > 1:
                raise InputError(f"{grid.path}: has a rater and a criterion in each row, so give one --label")
            return TableLayout(item, roles, {labels[0]: ""}, "")
        if named.label and len(labels) == 1 and not roles.keys() & {"rater", "criterion"}:
            return TableLayout(item, roles, titles, "criterion" if self._is_criterion(labels[0]) else "rater")
        by_criterion = "criterion" not in roles and ("rater" in roles or any(map(self._is_criterion, labels)))
        return TableLayout(item, roles, titles, "criterion" if by_criterion else "rater")

    @cached_property
    def cells(self) -> list[Counter[str]]:
        """By column, how often each answer stands in it."""
        columns = (Counter(row[at] for _, row in self.grid.rows) for at in range(len(self.grid.header)))
        found = []
        for column in columns:
            found.append(counts := Counter[str]())
            for cell, count in column.items():
                if cell and not is_unsure(word := fold_label(cell[:200])):
                    counts[word] += count
        return found

    def is_binary(self, at: int) -> bool:
        counts = self.cells[at]
        numbers = {word for word in counts if as_number(word) is not None}
        share = sum(count for word, count in counts.items() if as_binary(word)) / max(1, counts.total())
        return share > 0.5 and (numbers <= {"0", "1"} or share > 0.9)

    def could_be_labels(self, at: int) -> bool:
        """Not so prose, nor a value that is new in nearly every row, such as an id or a time."""
        counts, half = self.cells[at], self.cells[at].total() / 2
        if not self.grid.header[at] or self.is_binary(at):
            return bool(self.grid.header[at])
        if self.scale != "nominal":
            return sum(count for word, count in counts.items() if as_number(word) is not None) > half
        is_prose = sum(count for word, count in counts.items() if len(word) > _LONGEST_CLASS) > half
        is_unique = len(counts) > max(_MOST_CLASSES, half) or 8 < len(counts) == counts.total()
        return bool(counts) and not (is_prose or is_unique)

    def varies(self, at: int, key: Sequence[int]) -> bool:
        """Whether rows with the same cells under `key` differ in this column."""
        seen = defaultdict(set)
        for _, row in self.grid.rows:
            seen[tuple(row[k] for k in key)].add(row[at])
        return any(len(values - {""}) > 1 for values in seen.values())

    def _is_criterion(self, at: int) -> bool:
        return heading(self.grid.header[at]) in self.criteria

    def _is_remark(self, at: int, is_long: bool) -> bool:
        """In a wide file, a heading such as `reasoning` may be a criterion."""
        name = self.grid.header[at]
        if heading(name) not in headings("remarks"):
            return False
        if is_long or not self.could_be_labels(at):
            return True
        if self.is_binary(at) or self._is_criterion(at):
            return False
        if self.scale != "nominal":
            self.grid.problems.append(
                f"{self.grid.path}: the column {name!r} is taken for remarks, not labels"
            )
        return True

    def _mistaken(self, roles: dict[str, int]) -> str:
        """The role whose column is really one of a wide file's: as in `item,judge`, or a criterion `grade`."""
        if "label" in roles:
            return "label" if self._is_criterion(roles["label"]) and "criterion" not in roles else ""
        if "rater" not in roles:
            return ""
        said = self.cells[roles["rater"]]
        is_alone = (
            len(self.grid.header) == len(roles) and heading(self.grid.header[roles["rater"]]) != "rater"
        )
        return "rater" if is_alone or (len(said) > 1 and all(map(as_binary, said))) else ""

    def _second_key(self, item: list[int], roles: dict[str, int], labels: list[int]) -> int | None:
        """Under a heading such as `task_id`, the same task may have been labelled for several models."""
        if heading(self.grid.header[item[0]]) == "item" or "rater" not in roles:
            return None
        key = [*item, *(roles[role] for role in ("rater", "criterion") if role in roles)]
        spare = [at for at in range(len(self.grid.header)) if at not in (*key, *labels, *roles.values())]
        classes = [at for at in spare if self.could_be_labels(at)]
        first_label = min(labels or [at for at in classes if self.is_binary(at)] or [0])
        if len({tuple(row[k] for k in key) for _, row in self.grid.rows}) < len(self.grid.rows):
            telling = (at for at in spare if self.varies(at, key))
            whole = (at for at in telling if not any(self.varies(x, [*key, at]) for x in classes + labels))
            return next((at for at in whole if at < first_label or not first_label), None)
        models = [at for at in classes if heading(self.grid.header[at]) in headings("judge_columns")]
        return next(
            (at for at in classes if (at in models or at < first_label) and self.varies(at, item)), None
        )

    def _wide(self, item: list[int], roles: dict[str, int], spare: list[int]) -> list[int]:
        """The columns of labels in a file that has no `label`."""
        columns = [at for at in spare if self.could_be_labels(at)]
        if not columns or {"rater", "criterion"} <= roles.keys():
            self._refuse("no column `label`", item, roles, columns[-1:])
        is_foreign = heading(self.grid.header[item[0]]) != "item"
        series = self._series(columns)
        is_of_raters = any(
            heading(self.grid.header[at]).rstrip("0123456789") in headings("label") + headings("rater")
            for at in series
        )
        if series and series != columns and "rater" not in roles and (is_foreign or is_of_raters):
            self._refuse("only some of the columns that could hold labels are numbered", item, roles, series)
        kinds = families({at: self.cells[at] for at in columns})
        if len(kinds) == 1 or self.scale != "nominal":
            return columns
        by_criterion = "rater" in roles or any(map(self._is_criterion, columns))
        sure = [
            at
            for kind in kinds
            for at in kind
            if any(map(self.is_binary, kind))
            or self._is_criterion(at)
            or (by_criterion and self.varies(at, item))
        ]
        if len(sure) < max(map(len, kinds)) or not sure:
            likely = columns if by_criterion else max(reversed(kinds), key=len)
            self._refuse("its columns hold different kinds of value", item, roles, likely)
        return sorted(sure)

    def _series(self, columns: list[int]) -> list[int]:
        """Columns headed alike but for a number, as `annotation_1` and `annotation_2`."""
        stems = defaultdict(list)
        for at in columns:
            if (stem := re.sub(r"\d+", "#", name := heading(self.grid.header[at]))) != name:
                stems[stem].append(at)
        return [at for same in stems.values() if len(same) > 1 for at in same]

    def _refuse(self, cause: str, item: list[int], roles: dict[str, int], labels: list[int]) -> NoReturn:
        header, rater = self.grid.header, [roles["rater"]] if "rater" in roles else []
        item = item or [next((at for at, name in enumerate(header) if name and at not in rater + labels), 0)]
        rest = [
            at for at in range(len(header)) if at not in (*item, *roles.values()) and self.could_be_labels(at)
        ]
        if rater:  # what describes the item is the same for every rater
            rest = [at for at in rest if self.is_binary(at) or self.varies(at, item)] or rest
        likely = {"item": item, "rater": rater, "label": labels or self._series(rest) or rest}
        flags = [(f"--{flag}", ",".join(header[at] for at in ats)) for flag, ats in likely.items() if ats]
        advice = f"If these are the right ones, add: {shlex.join(word for flag in flags for word in flag)}"
        raise InputError(
            f"{self.grid.path}: {cause}. Its columns are {some([repr(name[:60]) for name in header])}.\n"
            + (advice if likely["label"] else "Name them with --item, --rater and --label.")
        )


def _twice(grid: Grid, name: str) -> InputError:
    return InputError(f"{grid.path}: two columns are headed {name!r}; rename one")
