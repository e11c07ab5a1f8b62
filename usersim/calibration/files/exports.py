"""The exports of Label Studio, Argilla and Google Forms, turned into our long layout by their structure."""

import ast
import json
import re
import shlex
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from usersim.calibration.files.columns import Table, heading, headings
from usersim.calibration.files.grids import Grid, as_text
from usersim.calibration.files.spelling import families
from usersim.calibration.labels import Scale, some
from usersim.spec.errors import InputError

_STUDIO_OWN = ("id", "annotator", "annotation_id", "created_at", "updated_at", "lead_time", "agreement")
_OWN_HEADING = re.compile("|".join(_STUDIO_OWN) + r"|.+\.responses(\.\w+)?", re.IGNORECASE)
_GRID_CELL = re.compile(r"(.*?)\s*\[(.+)\]", re.DOTALL)


class Answer(NamedTuple):
    item: object
    rater: object
    criterion: object
    label: object
    note: object = ""


Record = dict[str, str]
Reader = Callable[[int, Record], Iterator[Answer]]


def as_long(grid: Grid, scale: Scale) -> tuple[str, Grid] | None:
    """The tool's name and its labels, a row each; None if the file is no tool's that we know."""
    # Their own headings are in lower case, which a spreadsheet's user may have changed.
    grid = grid._replace(
        header=[name.lower() if _OWN_HEADING.fullmatch(name) else name for name in grid.header]
    )
    for tool, recognise in _TOOLS:
        if read := recognise(grid, scale):
            rows = []
            for line, cells in grid.rows:
                try:
                    answers = list(read(line, dict(zip(grid.header, cells, strict=True))))
                except (
                    ValueError,
                    SyntaxError,
                    TypeError,
                    KeyError,
                    AttributeError,
                    RecursionError,
                ) as error:
                    cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)[:100]
                    raise InputError(f"{grid.path}:{line}: not as {tool} saves it: {cause}") from None
                rows += [(line, [as_text(cell).strip() for cell in answer]) for answer in answers]
            return tool, _without_prose(grid._replace(header=[*Answer._fields], rows=rows), scale)
    return None


def _without_prose(grid: Grid, scale: Scale) -> Grid:
    """A project may also ask for free text."""
    kept = []
    for criterion in dict.fromkeys(cells[2] for _, cells in grid.rows):
        own = grid._replace(rows=[row for row in grid.rows if row[1][2] == criterion])
        table = Table(own, scale, ())
        if table.could_be_labels(3) or not table.cells[3]:
            kept += own.rows
        else:
            grid.problems.append(f"{grid.path}: {criterion!r} holds no {scale} labels, and is not read")
    return grid._replace(rows=kept)


def _studio_json(grid: Grid, scale: Scale) -> Reader | None:
    def read(line: int, task: Record) -> Iterator[Answer]:
        data = json.loads(task["data"])
        for annotation in json.loads(task["annotations"] or "[]"):
            results = [] if annotation.get("was_cancelled") else annotation["result"]
            who = annotation["completed_by"]
            rater = who.get("email") or who["id"] if isinstance(who, dict) else who
            note = " ".join(
                text for one in results if one["type"] == "textarea" for text in one["value"]["text"]
            )
            for one in (one for one in results if one["type"] != "textarea"):
                if one["type"] not in ("choices", "rating", "number"):
                    raise ValueError(f"a result of type {one['type']!r} is no label of a whole item")
                item, criterion = (data["item"], data["criterion"]) if _is_ours(data) else (task["id"], "")
                yield Answer(item, rater, criterion or one["from_name"], _chosen(one["value"]), note)

    return read if {"id", "data", "annotations"} <= set(grid.header) else None


def _studio_table(grid: Grid, scale: Scale) -> Reader | None:
    """CSV and JSON-MIN. Only a task's data is sure to be the same in all its rows, so that tells it from labels."""
    if not {"id", "annotator", "annotation_id"} <= set(grid.header):
        return None
    table, key, is_ours = Table(grid, scale, ()), [grid.header.index("id")], _is_ours(grid.header)
    spare = [at for at, name in enumerate(grid.header) if name not in _STUDIO_OWN]
    could = [at for at in spare if table.could_be_labels(at) or _is_packed(table, at)]
    differing, tasks = [at for at in could if table.varies(at, key)], len(table.cells[key[0]])
    could = [at for at in could if at in differing or table.is_binary(at) or len(table.cells[at]) < tasks]
    # Of several columns, one that shares its answers with a sure one is a question on which all agreed.
    kinds = families({at: table.cells[at] for at in could})
    asked = [
        grid.header[at] for kind in kinds if set(kind) & set(differing) or len(could) == 1 for at in kind
    ]
    names = [grid.header[at] for at in could]
    if not is_ours and not asked:
        raise InputError(
            f"{grid.path}: Label Studio's CSV does not say which columns are answers, and no two raters differ. "
            f"Export JSON; or if these are the right ones, add: --item id --rater annotator --label "
            + shlex.quote(",".join(names) or "COLUMN")
        )
    if not is_ours and (unread := [repr(name) for name in names if name not in asked]):
        grid.problems.append(
            f"{grid.path}: taken for the tasks' data, as no raters differ there: {some(unread)}"
        )

    def read(line: int, row: Record) -> Iterator[Answer]:
        if is_ours:
            yield Answer(row["item"], row["annotator"], row["criterion"], row.get("label"), row.get("note"))
        for name in [] if is_ours else asked:
            packed = json.loads(row[name]) if row[name].startswith(("{", "[")) else None
            label = _chosen(packed[0] if isinstance(packed, list) else packed) if packed else row[name]
            yield Answer(row["id"], row["annotator"], name, label)

    return read


def _is_ours(keys: Any) -> bool:
    """Tasks that `usersim sample` wrote."""
    return {"item", "criterion", "question"} <= set(keys)


def _is_packed(table: Table, at: int) -> bool:
    return any(word.startswith(('[{"rating"', '[{"number"', '{"choices"')) for word in table.cells[at])


def _chosen(value: dict[str, Any]) -> object:
    """Several ticks are one class, so raters agree only if they tick the same."""
    return (
        " + ".join(sorted(value["choices"]))
        if "choices" in value
        else value.get("rating", value.get("number"))
    )


def _argilla(grid: Grid, scale: Scale) -> Reader | None:
    asked = [
        name.removesuffix(".responses.users") for name in grid.header if name.endswith(".responses.users")
    ]

    def read(line: int, row: Record) -> Iterator[Answer]:
        for name in asked:
            given, users = (_listed(row[f"{name}.responses{part}"]) for part in ("", ".users"))
            states = _listed(row.get(f"{name}.responses.status", "")) or ["submitted"] * len(given)
            for label, user, state in zip(given, users, states, strict=True):
                if _is_submitted(state):
                    chosen = _chosen({"choices": label}) if isinstance(label, list) else label
                    yield Answer(row["id"], user, name, chosen)
        for name, responses in json.loads(row["responses"] or "{}").items() if not asked else ():
            for one in responses:
                if _is_submitted(one.get("status", "submitted")):
                    yield Answer(row["id"], one["user_id"], name, one["value"])

    return read if asked or {"id", "_server_id", "responses"} <= set(grid.header) else None


def _is_submitted(state: str) -> bool:
    if heading(state) not in ("submitted", "draft", "discarded"):
        raise ValueError(f"a response has the status {state!r}")
    return heading(state) == "submitted"


def _listed(cell: str) -> list[Any]:
    """As JSON, Python or numpy prints a list. Python would run numpy's `'a' 'b'` together."""
    try:
        return list(json.loads(cell or "[]") or [])
    except ValueError:
        return list(
            ast.literal_eval(re.sub(r"'\s+'", "', '", re.sub(r"UUID\(('[^']*')\)", r"\1", cell))) or []
        )


def _forms(grid: Grid, scale: Scale) -> Reader | None:
    """A row is one person's response. It begins with its time, and a grid's cells are headed `Question [Row]`."""
    is_timed = grid.rows and all(re.search(r"\d{4}.*\d:\d\d", cells[0]) for _, cells in grid.rows)
    if not is_timed or any(heading(name) in headings("item") for name in grid.header):
        return None
    table = Table(grid, scale, ())
    cells = {name: (found[1], found[2]) for name in grid.header if (found := _GRID_CELL.fullmatch(name))}
    others = [name for name in grid.header[1:] if name not in cells]
    who = next((name for name in others if heading(name) in headings("rater") + headings("respondent")), None)
    if not cells:  # a question for each item
        could = [
            at for at, name in enumerate(grid.header) if at and name != who and table.could_be_labels(at)
        ]
        if len(could) < 2 or len(families({at: table.cells[at] for at in could})) > 1:
            return None
        cells = {grid.header[at]: ("", grid.header[at]) for at in could}
    elif len({question for question, _ in cells.values()}) > len({row for _, row in cells.values()}):
        cells = {name: (row, question) for name, (question, row) in cells.items()}  # a grid for each item
    if len(set(grid.header)) < len(grid.header):
        raise InputError(f"{grid.path}: two questions have the same title; rename one")
    if unread := [repr(name) for name in others if name != who and name not in cells]:
        grid.problems.append(f"{grid.path}: not read as labels: {some(unread)}")

    def read(line: int, row: Record) -> Iterator[Answer]:
        for name, (criterion, item) in cells.items():
            yield Answer(item, (who and row[who]) or f"row {line}", criterion, row[name])

    return read


_TOOLS = (
    ("Label Studio", _studio_json),
    ("Label Studio", _studio_table),
    ("Argilla", _argilla),
    ("Google Forms", _forms),
)
