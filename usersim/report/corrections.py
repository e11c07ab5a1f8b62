"""Corrected rates beside the judged ones, for a terminal."""

from collections.abc import Iterator

from rich.text import Text

from usersim.report.table import Agents, table
from usersim.report.text import outward, percent, plain

_METHODS = {"ppi++": "PPI++", "rogan-gladen": "Rogan-Gladen"}


def corrections(agents: Agents) -> Iterator[Text]:
    refused: dict[str, str] = {}
    for name, agent in agents.items():
        rows = {}
        for criterion, row in agent.get("corrected", {}).items():
            if rate := row["corrected"]:
                span = "{}-{}".format(*outward(rate["low"], rate["high"]))
                method = _METHODS.get(rate["method"], "labels alone")
                if rate["method"] not in _METHODS and row["labels"] == row["n"]:
                    method = "all labelled"
                rows[plain(criterion)] = [
                    [
                        percent(row["judge"]),
                        percent(rate["value"]),
                        span,
                        str(row["n"]),
                        str(row["labels"]),
                        method,
                    ]
                ]
            else:
                refused[f"{name}'s {criterion}"] = row["refusal"]
        if rows:
            yield Text(f"{name}: episodes that pass, corrected by people's labels", "bold")
        yield from table([["judged", "corrected", "95%", "n", "labels", "method"]], rows, "criterion")
        episodes = agent["episodes"]
        if rows and (unscored := episodes["planned"] - episodes["scored"]):
            yield Text(
                f"These rates are of scored episodes alone, and leave out the {unscored:,} with no score."
            )
    for first, why in list(refused.items())[:1]:
        others = f" and {len(refused) - 1} more (see --json). The first" * (len(refused) > 1)
        yield Text(plain(f"Not corrected: {first}{others}: {why}."))
