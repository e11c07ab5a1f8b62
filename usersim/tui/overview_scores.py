"""The score vector of each agent, and who else took part."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from usersim.report.metrics import HEADLINE
from usersim.report.table import interval
from usersim.report.text import judged_by, percent, plain
from usersim.tui.overview_data import Snapshot, Vector
from usersim.tui.overview_table import fit

_SHORT = {"preference": "prefer.", "proactive": "proact.", "private_success": "private"}
_SCRIPTED = " (scripted)"
_ROOMY = 130


def scores(snapshot: Snapshot, width: int) -> Text:
    lines = [Text(f"Warning: {plain(warning)}", "bold") for warning in dict.fromkeys(snapshot.warnings)]
    for folder in snapshot.folders:
        settings = folder.header.settings
        judge = judged_by(settings.judge, settings.judges)
        cast = f"User: {settings.user}. Judge: {judge}. Device: {settings.device}."
        lines.append(Text(plain(f"{folder.path}: {cast}" if len(snapshot.folders) > 1 else cast)))
    if not snapshot.whole:
        lines.append(Text("Reading the results…", "dim"))
    if snapshot.vectors:
        lines += _table(snapshot.vectors, width)
    return Text("\n").join(lines)


def _table(vectors: list[Vector], width: int) -> Iterator[Text]:
    """Intervals stand beside the scores where there is room, or else below them if the agents are few."""
    beside = width >= _ROOMY
    below = not beside and len(vectors) <= 3
    cell = 16 if beside else 8
    counts = [f"{vector.scored}/{vector.planned}" for vector in vectors]
    last = max(map(len, ["scored", *counts])) + 1
    longest = max(cell_len(plain(vector.agent)) + len(_SCRIPTED) * vector.scripted for vector in vectors)
    margin = max(min(longest, width - cell * len(HEADLINE) - last), len(_SCRIPTED) + 2)
    labels = (name.replace("_", " ") if beside else _SHORT.get(name, name) for name in HEADLINE)
    yield Text(
        f"{'agent':{margin}}{''.join(label.rjust(cell) for label in labels)}{'scored':>{last}}", "bold"
    )
    for vector, count in zip(vectors, counts, strict=True):
        mark = _SCRIPTED * vector.scripted
        line = Text.assemble(fit(vector.agent, margin - len(mark)), (mark, "dim"))
        for figure in vector.figures.values():
            line.append(
                (percent(figure["value"]) + ("*" if figure["missing"] else " ")).rjust(9 if beside else 8)
            )
            line.append(interval(figure).rjust(7) if beside else "", "dim")
        yield line.append(count.rjust(last))
        if below:
            yield Text(" " * margin + "".join(f"{interval(f):>7} " for f in vector.figures.values()), "dim")
    legend = "Ranges are 95% intervals." if beside or below else "For intervals, widen the window."
    if any(figure["missing"] for vector in vectors for figure in vector.figures.values()):
        legend += " * Some of its episodes are not scored."
    yield Text(legend, "dim")
