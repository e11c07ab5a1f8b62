"""Works out what each column of a file holds, from its heading and from its cells."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Literal, NamedTuple

from usersim.calibration.files.grids import Grid
from usersim.calibration.files.spelling import as_binary, as_number, fold, fold_label, is_unsure, words
from usersim.calibration.labels import Scale, counted, some
from usersim.spec.errors import InputError

_Content = Literal["binary", "akin", "labels", "text", "empty"]
"""Words for pass and fail; labels of which many are such words; other labels; prose; nothing."""


class TableLayout(NamedTuple):
    roles: dict[str, int]
    """The place of the column `item`, and of `rater`, `criterion` and the like where the file has them."""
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


def header_score(cells: list[str]) -> int:
    names = {heading(cell) for cell in cells} - {""}
    if len(names) < 2 or names.isdisjoint(headings("item")):
        return 0
    return sum(not names.isdisjoint(headings(role)) for role in words()["columns"])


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
    if "item" not in roles:
        raise _lacking(grid, "item")
    return roles


def lay_out(grid: Grid, headed: dict[str, int], scale: Scale, criteria: Collection[str]) -> TableLayout:
    """Adds the columns that it leaves unread to the grid's problems."""
    spare = [
        index
        for index in range(len(grid.header))
        if index not in headed.values() and not _is_remark(grid, index, "label" in headed, scale, criteria)
    ]
    mistaken = _mistaken_role(grid, headed, criteria, alone=not spare)
    roles = {role: index for role, index in headed.items() if role != mistaken}
    spare += [headed[mistaken]] if mistaken else []
    content = {index: _content(grid, index, scale) for index in sorted(spare)}
    if "label" in roles:
        labels = {roles["label"]: ""}
    elif "rater" in roles and ("criterion" in roles or not spare):
        raise _lacking(grid, "label")
    else:
        binary = scale == "nominal" and "binary" in content.values()
        wanted = ("binary", "akin") if binary else ("binary", "akin", "labels")
        labels = {i: grid.header[i] for i, kind in content.items() if grid.header[i] and kind in wanted}
    if unread := [i for i, kind in content.items() if i not in labels and kind != "empty"]:
        names = some([repr(grid.header[i] or i + 1) for i in unread])
        grid.problems.append(f"{grid.path}: {counted(len(unread), 'column')} not read as labels: {names}")
    if twice := [name for name, count in Counter(map(fold, labels.values())).items() if count > 1]:
        raise _twice(grid, twice[0])
    if "label" in roles:
        return TableLayout(roles, labels, "")
    named = set(map(heading, criteria)) & set(map(heading, labels.values()))
    by_criterion = "criterion" not in roles and ("rater" in roles or named)
    return TableLayout(roles, labels, "criterion" if by_criterion else "rater")


def _is_remark(grid: Grid, index: int, long: bool, scale: Scale, criteria: Collection[str]) -> bool:
    """In a wide file, a heading such as `reasoning` may be a criterion."""
    name = grid.header[index]
    if heading(name) not in headings("remarks"):
        return False
    kind = "text" if long else _content(grid, index, scale)
    if kind == "labels" and scale != "nominal" and name not in criteria:
        grid.problems.append(f"{grid.path}: the column {name!r} is taken for remarks, not for labels")
    return kind == "text" or (kind != "binary" and name not in criteria)


def _mistaken_role(grid: Grid, roles: dict[str, int], criteria: Collection[str], alone: bool) -> str:
    """The role, if any, whose column is really one of a wide file's: as in `item,judge`, or a criterion `grade`."""
    if "label" in roles:
        return "label" if grid.header[roles["label"]] in criteria and "criterion" not in roles else ""
    if "rater" not in roles:
        return ""
    said = {fold(cells[roles["rater"]]) for _, cells in grid.rows} - {""}
    answers = len(said) > 1 and all(as_binary(word) or is_unsure(word) for word in said)
    return "rater" if answers or (alone and heading(grid.header[roles["rater"]]) != "rater") else ""


def _content(grid: Grid, index: int, scale: Scale) -> _Content:
    column = [cells[index] for _, cells in grid.rows]
    counts = Counter(filter(None, column[:5000])) or Counter(filter(None, column))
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


def _lacking(grid: Grid, role: str) -> InputError:
    return InputError(f"{grid.path}: no column `{role}` among {some([repr(cell) for cell in grid.header])}")


def _twice(grid: Grid, name: str) -> InputError:
    return InputError(f"{grid.path}: two columns are headed {name!r}; rename one")
