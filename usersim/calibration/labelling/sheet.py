"""The blind sheet that a rater fills in: a row for each question."""

import csv
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from usersim.calibration.labelling.queue import LabelItem
from usersim.calibration.labelling.studio import interface_path
from usersim.report.export import text_cell
from usersim.report.text import plain
from usersim.spec.errors import InputError

_WIDTHS = {"item": 15, "criterion": 16, "question": 44, "label": 9, "note": 24, "rater": 12, "facts": 44}
_TRANSCRIPT_WIDTH = 110
_CELL = 16_000  # Excel holds 32,767 UTF-16 units, and a character may take two
_ROW_POINTS = 409, 15, 62  # the most that Excel allows, a line of text, and a question


def check_destination(path: Path) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx", ".json"):
        raise InputError(f"{path}: a sheet's name ends in .csv or .xlsx, or in .json for Label Studio")
    if path.exists():
        raise InputError(f"{path}: exists and may hold labels, so it is left alone; choose another --out")
    if path.suffix.lower() == ".json" and interface_path(path).exists():
        raise InputError(f"{interface_path(path)}: exists, so it is left alone; choose another --out")
    path.parent.mkdir(parents=True, exist_ok=True)  # a place that cannot be written must not use up a draw


def write_sheet(items: Sequence[LabelItem], path: Path, rater: str = "") -> None:
    """Facts, transcript and history stand in an item's first row. A long text goes on in further columns."""
    texts = {
        "facts": ["\n".join(map(plain, item.facts)) for item in items],
        "transcript": [item.transcript for item in items],
        "history": ["\n".join(map(plain, item.history)) for item in items],
    }
    columns = {
        f"{name} {part + 1}" if part else name: [text[part * _CELL : (part + 1) * _CELL] for text in column]
        for name, column in texts.items()
        for part in range(max(1, ceil(max(map(len, column)) / _CELL)))
    }
    rows = [["item", "criterion", "question", "label", "note", "rater", *columns]]
    for item, *beside in zip(items, *columns.values(), strict=True):
        for number, question in enumerate(item.questions):
            asked = [item.id, question.name, plain(question.text)[:_CELL], "", "", plain(rater)]
            rows.append(asked + ([""] * len(beside) if number else beside))
    path.parent.mkdir(parents=True, exist_ok=True)
    (_write_xlsx if path.suffix.lower() == ".xlsx" else _write_csv)(rows, path)


def _write_csv(rows: list[list[str]], path: Path) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(map(text_cell, row) for row in rows)


def _write_xlsx(rows: list[list[str]], path: Path) -> None:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "labels", "A2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    tallest, line, question = _ROW_POINTS
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            # XML has no room for these two.
            cell = sheet.cell(number, column, text.replace("\ufffe", "").replace("\uffff", "") or None)
            cell.alignment = wrapped
            if text:
                cell.data_type = "s"  # or else one that begins with "=" is a formula
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = _WIDTHS.get(text, _TRANSCRIPT_WIDTH)
        if number > 1:
            lines = sum(
                1 + len(text) // _TRANSCRIPT_WIDTH for text in row[rows[0].index("transcript")].splitlines()
            )
            sheet.row_dimensions[number].height = min(tallest, max(question, line * lines))
    answers = DataValidation(type="list", formula1='"yes,no,unsure"', allow_blank=True)
    answers.add(f"D2:D{len(rows)}")
    sheet.add_data_validation(answers)
    book.save(path)
