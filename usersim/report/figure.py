"""A report's scores as one figure: a panel for each metric, and a dot with its interval for each agent."""

from pathlib import Path
from textwrap import shorten

from usersim.report.metrics import metric_named
from usersim.report.paper import Summary, metrics_of, settings_of
from usersim.report.text import plain
from usersim.spec.errors import InputError, require_extra

_KINDS = (".pdf", ".svg", ".png")


def write_figure(summary: Summary, path: Path) -> None:
    if path.suffix.lower() not in _KINDS:
        raise InputError(f"{path}: a figure's name ends in {', '.join(_KINDS)}")
    metrics = metrics_of(summary)
    require_extra("plot", "--plot", "matplotlib")
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    agents = list(summary["agents"].values())
    names = [plain(", ".join([agent["name"], *settings_of(summary, agent).values()])) for agent in agents]
    with rc_context({"font.size": 8, "text.parse_math": False, "pdf.fonttype": 42, "svg.fonttype": "none"}):
        width = 0.06 * max(map(len, names)) + 1.2 * len(metrics) + 0.6
        figure = Figure((width, 0.26 * len(agents) + 0.9), layout="constrained")
        panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
        for panel, metric in zip(panels, metrics, strict=True):
            for row, agent in enumerate(agents):
                if (score := agent["metrics"][metric])["n"]:
                    colour = "0.45" if agent["builtin"] else "#1f5fa8"
                    panel.plot(
                        [100 * score["low"], 100 * score["high"]], [row, row], color=colour, linewidth=1.2
                    )
                    fill = "white" if score["missing"] else colour
                    panel.plot(
                        100 * score["value"], row, "o", color=colour, markerfacecolor=fill, markersize=4
                    )
            panel.set(xlim=(-6, 106), xticks=[0, 50, 100], ylim=(len(agents) - 0.5, -0.5))
            panel.set_title(plain(metric_named(metric).label), size=8)
            panel.grid(axis="x", color="0.9")
            panel.tick_params(left=False)
            panel.spines[["top", "right", "left"]].set_visible(False)
        panels[0].set_yticks(range(len(agents)), names)
        suites = "; ".join(dict.fromkeys(run["suite"] for run in summary["runs"] if run["suite"]))
        is_partial = any(agent["metrics"][metric]["missing"] for agent in agents for metric in metrics)
        note = "Percent, with 95% intervals." + " Hollow: some are unscored." * is_partial
        figure.supxlabel(note + f"\nSuite: {shorten(plain(suites), 80)}" * bool(suites), size=7)
        figure.savefig(path, dpi=200)
