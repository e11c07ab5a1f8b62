"""The score vector of each agent, and who else took part."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from usersim.report.table import interval
from usersim.report.text import judged_by, percent, plain
from usersim.tui.overview_data import Snapshot, Vector
from usersim.tui.overview_table import fit

_SHORT = {
    "preference": "prefer.",
    "proactive": "proact.",
    "private_success": "private",
    "mobileworld_score": "mobileworld",
    "benchmark_score": "benchmark",
    "first_proposal": "first plan",
}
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
    beside = width >= _ROOMY or len(vectors[0].figures) == 1
    below = not beside and len(vectors) <= 3
    names = list(vectors[0].figures)
    labels = [name.replace("_", " ") if beside else _SHORT.get(name, name) for name in names]
    cells = [max(16 if beside else 8, len(label) + 1) for label in labels]
    counts = [f"{vector.scored}/{vector.planned}" for vector in vectors]
    last = max(map(len, ["scored", *counts])) + 1
    longest = max(cell_len(plain(vector.agent)) + len(_SCRIPTED) * vector.scripted for vector in vectors)
    margin = max(min(longest, width - sum(cells) - last), len(_SCRIPTED) + 2)
    yield Text(f"{'agent':{margin}}{''.join(map(str.rjust, labels, cells))}{'scored':>{last}}", "bold")
    for vector, count in zip(vectors, counts, strict=True):
        mark = _SCRIPTED * vector.scripted
        line = Text.assemble(fit(vector.agent, margin - len(mark)), (mark, "dim"))
        for figure, cell in zip(vector.figures.values(), cells, strict=True):
            aside = interval(figure).rjust(7) if beside else ""
            value = percent(figure["value"]) + ("*" if figure["missing"] else " ")
            line.append(value.rjust(cell - len(aside))).append(aside, "dim")
        yield line.append(count.rjust(last))
        if below:
            ranges = (f"{interval(figure)} " for figure in vector.figures.values())
            yield Text(" " * margin + "".join(map(str.rjust, ranges, cells)), "dim")
    legend = "Ranges are 95% intervals." if beside or below else "For intervals, widen the window."
    if any(figure["missing"] for vector in vectors for figure in vector.figures.values()):
        legend += " * Some of its episodes are not scored."
    yield Text(legend, "dim")
