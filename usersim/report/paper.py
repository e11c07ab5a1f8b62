"""A report's scores as a paper's tables, in Markdown and in LaTeX."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from usersim.report.metrics import HEADLINE, metric_named
from usersim.report.summary import RUNS_DIFFER
from usersim.report.text import outward, plain
from usersim.spec.errors import InputError

Summary = dict[str, Any]

_LATEX = {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
    ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}", "†": r"\dag{}",
    **{mark: f"\\{mark}" for mark in "&%$#_{}"},
}  # fmt: skip


class Cell(NamedTuple):
    text: str
    interval: str = ""
    is_best: bool = False
    mark: str = ""


class PaperTable(NamedTuple):
    head: list[str]
    rows: list[list[Cell]]
    names: int
    """How many columns name a row."""
    caption: str


def metrics_of(summary: Summary) -> list[str]:
    own = [name for run in summary["runs"] for name in run["criteria"]]
    wanted = dict.fromkeys([*HEADLINE, "week", "benchmark_score", "mobileworld_score", *own])
    figures = [agent["metrics"] for agent in summary["agents"].values()]
    if found := [name for name in wanted if any(one.get(name, {}).get("n") for one in figures)]:
        return found
    raise InputError("no episode has a score yet, so there is no table or figure to write")


def settings_of(summary: Summary, agent: dict[str, Any]) -> dict[str, str]:
    """The settings in which the runs differ. What merely follows from another is left out."""
    differing = {
        name: by_run
        for name, by_run in summary["mismatches"].items()
        if name not in ("judges", "preset.name")
    }
    found = {name.removeprefix("preset."): str(by_run[agent["run"]]) for name, by_run in differing.items()}
    alike = [a for a in summary["agents"].values() if a["name"] == agent["name"]]
    return found or ({"run": agent["run"]} if len(alike) > 1 else {})


def tables(summary: Summary) -> Iterator[PaperTable]:
    agents, metrics = summary["agents"], metrics_of(summary)
    settings = {key: settings_of(summary, agent) for key, agent in agents.items()}
    columns = list(dict.fromkeys(name for found in settings.values() for name in found))
    labels = [metric_named(name).label for name in metrics]
    rows = [
        [Cell(agent["name"]), *(Cell(settings[key].get(name, "")) for name in columns)]
        + [_score(summary, key, metric) for metric in metrics]
        for key, agent in agents.items()
    ]
    yield PaperTable(["agent", *columns, *labels], rows, 1 + len(columns), _caption(summary, metrics))
    pairs: dict[tuple[str, str], dict[str, Any]] = {}
    for pair in summary["comparisons"]:
        if agents[pair["first"]]["name"] == agents[pair["second"]]["name"]:
            pairs.setdefault((pair["first"], pair["second"]), {})[pair["metric"]] = pair
    rows = [
        [
            Cell(agents[both[0]]["name"]),
            Cell(" minus ".join(", ".join(settings[key].values()) for key in both)),
        ]
        + [_difference(found.get(metric)) for metric in metrics]
        for both, found in pairs.items()
    ]
    if rows:
        caption = "Paired differences in points, with 95% intervals. † marks a tie (Holm-corrected)."
        yield PaperTable(["agent", ", ".join(columns), *labels], rows, 2, caption)


def _score(summary: Summary, key: str, metric: str) -> Cell:
    figures = {name: agent["metrics"][metric] for name, agent in summary["agents"].items()}
    if not (figure := figures[key])["n"]:
        return Cell("-")
    top = max(one["value"] for one in figures.values() if one["n"])
    best = {name for name, one in figures.items() if one["n"] and abs(one["value"] - top) < 1e-9}
    pairs = [pair for pair in summary["comparisons"] if pair["metric"] == metric]
    is_tied = any(
        pair["tie"] and {pair["first"], pair["second"]} in [{key, one} for one in best] for pair in pairs
    )
    mark = "†" * (is_tied and key not in best) + "*" * bool(figure["missing"])
    interval = "[{}, {}]".format(*outward(figure["low"], figure["high"]))
    return Cell(
        f"{100 * figure['value']:.1f}",
        interval,
        key in best and len(best) < len(figures) and bool(pairs),
        mark,
    )


def _difference(pair: dict[str, Any] | None) -> Cell:
    if pair is None:
        return Cell("-")
    interval = "[{}, {}]".format(*outward(pair["low"], pair["high"]))
    return Cell(f"{100 * pair['difference']:+z.1f}", interval, mark="†" * pair["tie"])


def _caption(summary: Summary, metrics: list[str]) -> str:
    agents, runs = summary["agents"].values(), summary["runs"]
    parts = ["Scores in percent, with 95% intervals."]
    if summary["comparisons"]:
        parts.append(
            "The best is in bold, and † marks one that is tied with it (paired test, Holm-corrected)."
        )
    if any(agent["metrics"][metric]["missing"] for agent in agents for metric in metrics):
        parts.append("* marks a score that leaves out unscored episodes.")
    sizes = {m: sorted({agent["metrics"][m]["n"] for agent in agents} - {0}) for m in metrics}
    counts = (
        f"{metric_named(m).label} {' to '.join(map(str, dict.fromkeys([n[0], n[-1]])))}"
        for m, n in sizes.items()
    )
    parts.append(f"n: {', '.join(counts)}.")
    for title, name in (("Suite", "suite"), ("User", "user"), ("Judge model", "judge")):
        if values := dict.fromkeys(run[name] for run in runs if run[name]):
            parts.append(f"{title}: {'; '.join(values)}.")
    if scripted := dict.fromkeys(agent["name"] for agent in agents if agent["builtin"]):
        parts.append(f"Scripted baselines: {', '.join(scripted)}.")
    # How the runs differ is in the table's columns.
    return " ".join(parts + [one for one in summary["warnings"] if not one.startswith(RUNS_DIFFER)])


def markdown(summary: Summary) -> str:
    def text(words: str) -> str:
        return re.sub(r"[\\`*_|<>\[\]&~$]", r"\\\g<0>", plain(words))

    def cell(one: Cell) -> str:
        return (
            f"{'**' * one.is_best}{text(one.text)}{'**' * one.is_best}{text(one.mark)} {one.interval}".strip()
        )

    lines = []
    for table in tables(summary):
        rule = [":--" if place < table.names else "--:" for place in range(len(table.head))]
        rows = [list(map(text, table.head)), rule, *(list(map(cell, row)) for row in table.rows)]
        lines += [*(f"| {' | '.join(row)} |" for row in rows), "", text(table.caption), ""]
    return "\n".join(lines)


def latex(summary: Summary) -> str:
    def text(words: str) -> str:
        return "".join(_LATEX.get(letter, letter) for letter in plain(words))

    def cell(one: Cell) -> str:
        value = re.sub(r"^-(?=\d)", "$-$", text(one.text))
        interval = rf" {{\scriptsize ${one.interval}$}}" if one.interval else ""
        return (rf"\textbf{{{value}}}" if one.is_best else value) + text(one.mark) + interval

    lines = [r"% Needs \usepackage{booktabs,graphicx}"]
    for table in tables(summary):
        shape = "l" * table.names + "r" * (len(table.head) - table.names)
        lines += [r"\begin{table*}", r"\centering\small\setlength{\tabcolsep}{4pt}"]
        lines += [
            r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",  # only ever smaller
            rf"\begin{{tabular}}{{{shape}}}",
            r"\toprule",
            " & ".join(map(text, table.head)) + r" \\",
            r"\midrule",
        ]
        lines += [" & ".join(map(cell, row)) + r" \\" for row in table.rows]
        lines += [
            r"\bottomrule",
            r"\end{tabular}}",
            rf"\caption{{{text(table.caption)}}}",
            r"\end{table*}",
            "",
        ]
    return "\n".join(lines)
