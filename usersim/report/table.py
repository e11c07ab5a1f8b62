"""Tables that fit 80 columns."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from usersim.report.metrics import in_percent
from usersim.report.text import outward, percent

Agents = dict[str, dict[str, Any]]

_WIDTH = 80


def table(head: list[list[str]], rows: dict[str, list[list[str]]], corner: str = "agent") -> Iterator[Text]:
    """Each name has one or more lines of cells. A name too long for its column stands whole above them."""
    if not rows:
        return
    lines = [*head, *(line for row in rows.values() for line in row)]
    widths = [max(map(cell_len, column)) + 2 for column in zip(*lines, strict=True)]
    margin = max(min(max(map(cell_len, [corner, *rows])), _WIDTH - sum(widths)), 0)

    def line(name: str, cells: Sequence[str], style: str) -> Text:
        joined = "".join(
            " " * (width - cell_len(cell)) + cell for cell, width in zip(cells, widths, strict=True)
        )
        return Text.assemble((name, "bold"), " " * (margin - cell_len(name)), (joined.rstrip(), style))

    for cells in head:
        yield line(corner if cells is head[-1] else "", cells, "bold")
    yield Text("-" * (margin + sum(widths)), "dim")
    for name, (first, *rest) in rows.items():
        if cell_len(name) > margin:
            yield Text(name, "bold", overflow="fold")
        yield line(name if cell_len(name) <= margin else "", first, "" if name else "dim")
        yield from (line("", cells, "dim") for cells in rest)


def two_lines(labels: Sequence[str]) -> list[list[str]]:
    """A head in which each label's last word stands below the rest."""
    parts = [label.rpartition(" ") for label in labels]
    return [line for line in ([part[0] for part in parts], [part[2] for part in parts]) if any(line)]


def score_cells(name: str, figure: dict[str, Any]) -> tuple[str, str]:
    """A metric's value and its interval."""
    if in_percent(name) or not figure["n"]:
        return percent(figure["value"]), interval(figure)
    return f"{figure['value']:.2f}", f"{figure['low']:.2f} to {figure['high']:.2f}"


def interval(figure: dict[str, Any]) -> str:
    return "{}-{}".format(*outward(figure["low"], figure["high"])) if figure["n"] else ""
