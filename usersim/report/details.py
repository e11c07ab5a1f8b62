"""The sections of the terminal report that go behind the headline. One with nothing to say is empty."""

from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from usersim.report.metrics import HEADLINE, METRICS, TOPICS
from usersim.report.table import Agents, score_cells, table, two_lines
from usersim.report.text import outward, percent, plain

_TWINS = {
    "succeeded": "succeeded",
    "does_not_know_user": "does not know the user",
    "cannot_operate_app": "cannot operate the app",
}


def topics(agent: dict[str, Any]) -> Iterator[Text]:
    """Every one of our metrics that was measured."""
    figures = agent["metrics"]
    rows = {}
    for topic, metrics in TOPICS.items():
        if measured := [metric for metric in metrics if figures[metric]["n"]]:
            rows[topic] = [[""] * 4]
            rows |= {f"  {metric}": [_figure(metric, figures[metric])] for metric in measured}
    yield from table([["score", "95%", "n", ""]], rows, "metric")


def _figure(name: str, figure: dict[str, Any]) -> list[str]:
    direction = "" if METRICS[name].higher_is_better else "lower is better"
    return [*score_cells(name, figure), str(figure["n"]), direction]


def breakdowns(agent: dict[str, Any]) -> Iterator[Iterator[Text]]:
    for field, parts in agent["breakdowns"].items():
        metrics = [m for m in HEADLINE if any(m in figures for figures in parts.values())]
        if len(parts) > 1:
            rows = {plain(part): [[_sized(found.get(m)) for m in metrics]] for part, found in parts.items()}
            yield table(two_lines([METRICS[m].label for m in metrics]), rows, field)


def _sized(figure: dict[str, Any] | None) -> str:
    return f"{percent(figure['value'])} ({figure['n']})" if figure and figure["n"] else "-"


def failures(agent: dict[str, Any]) -> Iterator[Text]:
    for key, title in (("causes", "Causes of failure"), ("violations", "Violations of consent or restraint")):
        if counts := [f"{plain(tag)} ({count})" for tag, count in agent[key].items()]:
            yield Text.assemble((f"{title}, in episodes: ", "bold"), ", ".join(counts))


def privacy(agents: Agents) -> Iterator[Text]:
    rows = {}
    for name, agent in agents.items():
        same = agent["success_against_private"]
        if same["success"]["n"]:
            figures = [*same.values(), agent["metrics"]["privacy"], agent["metrics"]["reached_form"]]
            rows[name] = [[*(percent(figure["value"]) for figure in figures), str(same["success"]["n"])]]
    head = ["success", "private success", "privacy", "reached form", "n"]
    yield from table([head], rows, "privacy episodes")


def explicit_twins(agents: Agents) -> Iterator[Text]:
    counts = {name: agent["explicit_twins"] for name, agent in agents.items()}
    rows = {name: [[str(found[key]) for key in _TWINS]] for name, found in counts.items() if found["n"]}
    yield from table([list(_TWINS.values())], rows, "explicit twins")


def reliability(agents: Agents) -> Iterator[Text]:
    """pass^k at the largest k."""
    last = {name: {m: ks[-1] for m, ks in agent["pass_k"].items()} for name, agent in agents.items()}
    metrics = [m for m in HEADLINE if any(m in found for found in last.values())]
    rows = {
        name: [[f"{percent(found[m]['value'])} k={found[m]['k']}" if m in found else "-" for m in metrics]]
        for name, found in last.items()
        if found
    }
    yield from table(two_lines([METRICS[m].label for m in metrics]), rows, "pass^k")


def ranking(summary: dict[str, Any]) -> Iterator[Text]:
    places = summary["ranking"]
    if "success" not in places:
        return
    by_success = places["success"]
    rows = {
        plain(name): [[_place(found.get(name), first) for found in places.values()]]
        for name, first in by_success.items()
    }
    if any(by_success.get(name) != place for found in places.values() for name, place in found.items()):
        yield from table([[METRICS[metric].label for metric in places]], rows, "place by")
        yield Text("Places follow the scores as measured, and may differ by chance.", "dim")


def _place(place: int | None, by_success: int) -> str:
    if place is None or place == by_success:
        return str(place or "-")
    return f"({'up' if place < by_success else 'down'} {abs(place - by_success)}) {place}"


def differences(summary: dict[str, Any]) -> Iterator[RenderableType]:
    pairs: dict[tuple[str, str], dict[str, list[list[str]]]] = {}
    for pair in summary["comparisons"]:
        cells = [
            f"{pair['difference'] * 100:+.1f}",
            "{:+} to {:+}".format(*outward(pair["low"], pair["high"])),
            *(str(pair["n"]), str(pair["tasks"])),
            "<0.001" if pair["p_holm"] < 0.001 else f"{pair['p_holm']:.3f}",
            "tie" if pair["tie"] else "better" if pair["difference"] > 0 else "worse",
        ]
        pairs.setdefault((pair["first"], pair["second"]), {})[METRICS[pair["metric"]].label] = [cells]
    for (first, second), rows in pairs.items():
        yield Text(plain(f"{first} against {second}, on shared episodes"), "bold", overflow="fold")
        yield from table([["points", "95%", "n", "tasks", "p (Holm)", ""]], rows, "")
        yield Text()
    if pairs:
        yield Text("A tie means that these tasks cannot tell the two apart, not that they are equal.", "dim")


def spending(agent: dict[str, Any]) -> Iterator[Text]:
    counts = ("calls", "cached_calls", "input_tokens", "output_tokens")
    rows = {
        role: [[*(f"{used[count]:,}" for count in counts), price(used["cost"])]]
        for role, used in agent["usage"].items()
    }
    yield from table([["calls", "cached", "tokens in", "tokens out", ""]], rows, "role")


def price(cost: float | None) -> str:
    return "cost unknown" if cost is None else "under $0.01" if 0 < cost < 0.01 else f"${cost:,.2f}"


def mismatches(summary: dict[str, Any]) -> Iterator[RenderableType]:
    for setting, values in summary["mismatches"].items():
        yield Text(plain(f"The runs differ in {setting}:"), "yellow")
        lines = (plain(f"{run}: {'none' if value is None else value}") for run, value in values.items())
        yield Padding(Text("\n".join(lines)), (0, 0, 0, 2), expand=False)


def changes(summary: dict[str, Any]) -> Iterator[RenderableType]:
    if "changes" in summary:
        baseline, counts = (
            summary["baseline"],
            (f"{len(found)} {word}" for word, found in summary["changes"].items()),
        )
        yield Text(
            plain(f"Against {baseline['path']}: {', '.join(counts)}, of {baseline['compared']} episodes"),
            "bold",
        )
    for word, entries in summary.get("changes", {}).items():
        for entry in entries:
            yield Text.assemble(
                (word, "red" if word == "worse" else "green"), plain(f" {entry['id']}"), overflow="fold"
            )
            yield Padding(
                Text(plain(f"{', '.join(entry['metrics'])}: {entry['why']}")), (0, 0, 0, 2), expand=False
            )


def requirements(summary: dict[str, Any]) -> Iterator[Text]:
    for row in summary.get("requirements", ()):
        mark = ("passed", "green") if row["passed"] else ("FAILED", "bold red")
        yield Text.assemble(mark, plain(f" {row['requirement']} for {row['agent']}: {row['why']}"))
