"""A calibration in 80 columns."""

from collections.abc import Iterator
from itertools import zip_longest
from textwrap import wrap

from rich.cells import cell_len
from rich.console import Console, Group
from rich.text import Text

from usersim.calibration.report.tables import Table, disagreement, tables
from usersim.calibration.report.words import Figures
from usersim.report.table import table
from usersim.report.text import plain

_WIDTH = 80
_HEADING = 15
_WORST = 5


def render(result: Figures) -> Group:
    console = Console(width=_WIDTH)
    return Group(*(part for line in _lines(result) for part in line.wrap(console, _WIDTH, overflow="fold")))


def _lines(result: Figures) -> Iterator[Text]:
    for line in result["read"]:
        yield Text(plain(line))
    yield Text(f"Scale: {result['scale']}. Intervals are 95%.")
    for note in result["notes"]:
        yield Text(plain(note), "dim")
    for shown in tables(result):
        yield from _title(shown.title)
        yield from _table(shown)
    yield from _title("Conclusion")
    for number, paragraph in enumerate(result["conclusion"]):
        yield Text("\n" * bool(number) + plain(paragraph))
    for name, judge in result["judges"].items():
        if judge["worst"]:
            yield from _title(f"Worst disagreements with {name}")
        for worst in judge["worst"][:_WORST]:
            item = plain(" ".join(filter(None, (worst["item"], worst["criterion"]))))
            yield Text.assemble((item, "bold"), ": ", plain(disagreement(worst)))


def _title(title: str) -> Iterator[Text]:
    yield Text()
    yield Text(plain(title), "bold")


def _table(shown: Table) -> Iterator[Text]:
    """Columns that do not fit go on in a table below."""
    headings = [wrap(plain(name), _HEADING) or [""] for name in shown.columns]
    margin = min(24, max(map(cell_len, shown.rows)))
    batches, used = [[0]], margin
    for column, heading in enumerate(headings):
        texts = [*heading, *(text for cells in shown.rows.values() for text in cells[column])]
        width = max(map(cell_len, texts)) + 2
        if column and used + width > _WIDTH:
            batches.append([column])
            used = margin
        elif column:
            batches[-1].append(column)
        used += width
    for batch in batches:
        head = [list(line) for line in zip_longest(*(headings[c][::-1] for c in batch), fillvalue="")][::-1]
        rows = {
            plain(name): [list(line) for line in zip(*(cells[c] for c in batch), strict=True) if any(line)]
            for name, cells in shown.rows.items()
        }
        if batch[0]:
            yield Text()
        yield from table(head, rows, corner="")
