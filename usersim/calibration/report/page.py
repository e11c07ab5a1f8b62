"""A calibration as one page that needs no network, and runs no script."""

import os
from pathlib import Path

from usersim.calibration.report.tables import disagreement, tables
from usersim.calibration.report.words import Figures, value_text
from usersim.report.text import plain

_HERE = Path(__file__).parent
_MARGIN, _SIDE = 44, 200
"""Of the plot's square, in the picture's units."""


def write_page(result: Figures, path: str | os.PathLike[str]) -> None:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(_HERE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    sheets = _HERE.parents[1] / "report" / "page" / "page.css", _HERE / "page.css"
    page = environment.get_template("page.html").render(
        result=result,
        tables=tables(result),
        style="".join(sheet.read_text(encoding="utf-8") for sheet in sheets),
        disagreement=disagreement,
        value_text=value_text,
        plot=_plot,
    )
    Path(path).write_bytes(page.encode())


def _plot(bins: list[Figures]) -> Figures:
    """Both axes have one range, so that a perfect judge lies on the diagonal."""
    values: list[float] = [row[axis] for row in bins for axis in ("judge", "human")]
    low, high = min(values), max(values)
    if low >= 0 and high <= 1:
        low, high = 0, 1
    elif low == high:
        low, high = low - 1, high + 1

    def x(value: float) -> float:
        return round(_MARGIN + _SIDE * (value - low) / (high - low), 1)

    def y(value: float) -> float:
        return round(_SIDE + 12 + _MARGIN - x(value), 1)

    return {"x": x, "y": y, "low": low, "high": high, "ticks": (low, (low + high) / 2, high)}
