"""Which requirements a run does not meet, and the episodes that are to blame."""

from collections.abc import Sequence
from os import PathLike

from usersim.record.folder import RunFolder
from usersim.report.gates import Requirement, check
from usersim.report.measure import outcomes
from usersim.report.metrics import metric_named
from usersim.report.regression import add_changes
from usersim.report.summary import summarize


def explain_unmet(
    run: PathLike[str], requirements: Sequence[str], baseline: str | PathLike[str] | None
) -> tuple[list[str], list[str]]:
    """Lines to print, none if all is well, and the ids of the episodes to show."""
    folder = RunFolder(run)
    summary = summarize([folder])
    if baseline:
        add_changes(summary, [folder], RunFolder(baseline))
    unmet = [row for row in check([*map(Requirement.parse, requirements)], summary) if not row["passed"]]
    worse = summary["changes"]["worse"] if baseline and unmet else []
    lines = [f"{row['requirement']} fails for {row['agent']}: {row['why']}" for row in unmet]
    lines += [f"Worse than before: {entry['id']}: {entry['why']}" for entry in worse]
    blamed, faults = [entry["id"] for entry in worse], []
    for episode in outcomes(folder):
        if episode.result.status != "scored":
            faults.append(episode.planned.id)
        for name in {row["metric"] for row in unmet} & episode.scores.keys():
            if episode.scores[name] != metric_named(name).higher_is_better:
                blamed.append(episode.planned.id)
    lines += [f"{len(faults)} episodes ended in a fault or were not run"] * bool(faults)
    return lines, list(dict.fromkeys(blamed + faults))
