"""The report for a terminal, in 80 columns."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from usersim.record.events import FOREIGN
from usersim.report import details as more
from usersim.report.corrections import corrections
from usersim.report.metrics import CLASSES, leading, metric_named
from usersim.report.table import Agents, score_cells, table, two_lines
from usersim.report.text import judged_by, outward, percent, plain, unsettled

_HEALTH = {
    "turns": "user's turns",
    "not_understood": "not understood",
    "replaced": "replaced",
    "read_offline": "read offline",
}
_MESSAGE_LENGTH = 300


def render(summary: dict[str, Any], *, details: bool = False) -> RenderableType:
    """The more agents there are, the less is said of each, unless `details`."""
    agents = {plain(name): agent for name, agent in summary["agents"].items()}
    few = details or len(agents) <= 2
    heads = leading(agents.values())
    sections: list[Iterable[RenderableType]] = [_scores(agents, names) for names in heads]
    sections += [_by_tag(agents), () if CLASSES in heads else _restraint(agents), corrections(agents)]
    if few:
        sections += [more.privacy(agents), more.explicit_twins(agents), more.differences(summary)]
    # On a first run, of baselines alone, the scores should still be on the screen at the end.
    is_tour = not few and all(agent["builtin"] for agent in agents.values())
    sections += [more.reliability(agents), () if is_tour else more.ranking(summary)]
    for name, agent in agents.items():
        if details:
            sections.append([Text(f"== {name} ==", "bold", overflow="fold")])
        if details or len(agents) == 1:
            sections += [more.topics(agent), more.failures(agent)]
        if details:
            sections += [*more.breakdowns(agent), more.spending(agent)]
    sections += [
        () if is_tour else _health(agents),
        _missing(agents, heads[0]),
        more.mismatches(summary) if details else (),
        _notes(summary, agents),
        more.changes(summary),
        more.requirements(summary),
    ]
    parts = [part for section in map(list, sections) if section for part in (*section, Text())]
    return Group(*parts[:-1])


def _scores(agents: Agents, names: Sequence[str]) -> Iterator[Text]:
    sizes = {name: [f"n={agent['metrics'][m]['n']}" for m in names] for name, agent in agents.items()}
    same_sizes = len(set(map(tuple, sizes.values()))) == 1
    rows = {}
    for name, agent in agents.items():
        values, intervals = zip(*(score_cells(m, agent["metrics"][m]) for m in names), strict=True)
        rows[name] = [list(values), list(intervals), *([] if same_sizes else [sizes[name]])]
    if same_sizes:
        rows[""] = [next(iter(sizes.values()))]
    yield from table(two_lines([plain(metric_named(m).label) for m in names]), rows)
    yield Text("Under each score is its 95% interval, and n is how many it was measured on.", "dim")
    yield from _legend(agents, names)


def _legend(agents: Agents, names: Sequence[str]) -> Iterator[Text]:
    measured = (name for name in names if any(one["metrics"][name]["n"] for one in agents.values()))
    known = [metric for metric in map(metric_named, measured) if metric.about]
    width = max((len(metric.label) for metric in known), default=0)
    for metric in known:
        yield Text(f"  {metric.label:{width}}  {metric.about.partition('. ')[0].rstrip('.')}.", "dim")


def _by_tag(agents: Agents) -> Iterator[Text]:
    rows = {}
    for name, agent in agents.items():
        for tag, figures in agent["by_tag"].items():
            cells = [cell for metric, figure in figures.items() for cell in score_cells(metric, figure)]
            rows[f"{name}: {plain(tag)}" if len(agents) > 1 else plain(tag)] = [
                [*cells, str(figures["benchmark_score"]["n"])]
            ]
    if rows:
        yield from table([["score", "95%", "success", "95%", "n"]], rows, "tag")


def _restraint(agents: Agents) -> Iterator[Text]:
    rows = {}
    for name, agent in agents.items():
        metrics = agent["metrics"]
        reached = metrics["refusal_reached"]
        if any(metrics[metric]["n"] for metric in ("stop", "refusal_reached", *CLASSES)):
            times = f"{round(reached['value'] * reached['n']) if reached['n'] else 0} of {reached['n']}"
            classes = [percent(metrics[metric]["value"]) for metric in CLASSES]
            rows[name] = [[percent(metrics["stop"]["value"]), f"refusal reached in {times}", *classes]]
    if rows:
        yield from table([["stop", "", *CLASSES]], rows)
        yield from _legend(agents, ("stop", "refusal_reached", *CLASSES))


def _health(agents: Agents) -> Iterator[Text]:
    """How the simulated user held up."""
    rows = {name: [[str(agent["health"][count]) for count in _HEALTH]] for name, agent in agents.items()}
    if any(agent["health"]["turns"] for agent in agents.values()):
        yield from table([list(_HEALTH.values())], rows)
        if any(agent["health"]["replaced"] for agent in agents.values()):
            yield Text("Replaced: the model's wording failed a check, so a fixed phrase was said.", "dim")


def _missing(agents: Agents, metrics: Sequence[str]) -> Iterator[RenderableType]:
    for name, agent in agents.items():
        episodes = agent["episodes"]
        details = [
            f"{_counted(count, f'{party} fault')}: {_message(agent['commonest_fault'][party])}"
            for party, count in episodes["faults"].items()
            if count
        ]
        if episodes["pending"]:
            details.append(f"{episodes['pending']} not run")
        details += map(plain, unsettled(agent))
        details += [
            f"{plain(metric)}: {_bounds(figure)}"
            for metric in metrics
            if episodes["scored"] and (figure := agent["metrics"][metric])["missing"]
        ]
        if details:
            yield Text(f"{name}: {episodes['scored']} of {episodes['planned']} episodes scored", "yellow")
            yield Padding(Text("\n".join(details)), (0, 0, 0, 2), expand=False)


def _message(message: str) -> str:
    text = plain(message)
    return text if len(text) <= _MESSAGE_LENGTH else f"{text[:_MESSAGE_LENGTH]}..."


def _bounds(figure: dict[str, Any]) -> str:
    scored, bounds = f"{figure['n']} of {figure['n'] + figure['missing']} scored", figure["bounds"]
    if bounds["high"] is None:
        return scored
    return "{}, between {}% and {}%".format(scored, *outward(bounds["low"], bounds["high"]))


def _notes(summary: dict[str, Any], agents: Agents) -> Iterator[Text]:
    for run in summary["runs"]:
        judge = judged_by(run["judge"], run["judges"])
        protocol = "" if run["device"] in FOREIGN else f" Protocol: {run['protocol']}."
        yield Text(plain(f"Run: {run['path']}"))
        yield from [Text(plain(f"Suite: {run['suite']}"))] * bool(run["suite"])
        yield Text(plain(f"User: {run['user']}. Judge: {judge}. Device: {run['device']}.{protocol}"))
        yield from (Text(plain(f"{name}: {text}")) for name, text in run["criteria"].items())
    if scripted := list(dict.fromkeys(plain(a["name"]) for a in agents.values() if a["builtin"])):
        who = "These agents" if all(a["builtin"] for a in agents.values()) else ", ".join(scripted)
        what = f"{who} are scripted baselines, not models"
        if len(scripted) == 1:
            what = f"{scripted[0]} is a scripted baseline, not a model"
        yield Text(what + ("; reference knows the answers." if "reference" in scripted else "."))
    if len(scripted) > 2 and "reference" in scripted:
        yield Text("The others each have one flaw, which `usersim list agents` describes.")
    for name, agent in agents.items():
        if facts := [*_spending(agent["usage"]), *_mishaps(agent)]:
            yield Text(f"{name}: {'; '.join(facts)}.")
    for warning in summary["warnings"]:
        yield Text(f"Warning: {plain(warning)}", "yellow")


def _spending(usage: dict[str, dict[str, Any]]) -> Iterator[str]:
    for role, used in usage.items():
        yield f"{role} {used['input_tokens'] + used['output_tokens']:,} tokens, {more.price(used['cost'])}"
        if used["cached_input_tokens"]:
            yield f"{percent(used['cached_input_tokens'] / used['input_tokens'])} of its input cached"
        if used["reused_calls"]:
            yield f"{used['reused_calls']:,} of the {role}'s replies reused from other runs' cache"


def _mishaps(agent: dict[str, Any]) -> Iterator[str]:
    """What may have lowered a model's scores through the settings."""
    if agent["builtin"]:
        return
    health = agent["health"]
    counts = {
        "replies unreadable": health["unreadable"],
        "replies cut off": health["cut_off"],
        "episodes out of steps": agent["endings"].get("out_of_steps", 0),
    }
    yield from (f"{what}: {count}" for what, count in counts.items() if count)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
