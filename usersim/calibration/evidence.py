"""All that a run offers for calibrating its judges: the labels, and every panel's verdicts."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from judges.panel import Panel, built_in
from usersim.blocking import wait
from usersim.calibration.criteria import READING
from usersim.calibration.files.columns import UNNAMED, Named
from usersim.calibration.labelling.importing import import_sheet
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labels import Label, describe
from usersim.calibration.verdicts import as_label, cost, judgings, learnt, panel_name, verdict_labels
from usersim.engine.runner import finished_log, judged
from usersim.record.events import FOREIGN
from usersim.record.folder import RunFolder
from usersim.record.results import Result
from usersim.spec.errors import InputError


class Evidence(NamedTuple):
    """An item is an episode's id, and its group is the task."""

    humans: list[Label]
    verdicts: list[Label]
    costs: dict[str, float | None]
    """In dollars, by the judge's name in `verdicts`; None where the price is unknown."""
    problems: list[str]
    misreadings: dict[str, int]
    """`marked` turns of the user in all; and `misread` of `turns` in randomly drawn episodes."""
    agents: int
    notes: list[str]
    read: list[str]


def gather(
    run: str | os.PathLike[str],
    sheet: str | os.PathLike[str] | None = None,
    *,
    model_rater: bool = False,
    named: Named = UNNAMED,
) -> Evidence:
    """Stores the labels of `sheet` in the run first."""
    if model_rater and sheet is None:
        raise InputError("--model-rater says who wrote LABELS, and none is given")
    queue = LabelQueue(RunFolder(run))
    stored = None if sheet is None else import_sheet(queue, sheet, model_rater=model_rater, named=named)
    problems = stored.problems if stored else []
    if not (humans := _stored_labels(queue)):
        raise InputError(f"{run}: has no labels; `usersim sample` writes a sheet to fill in")
    if model_rater:
        problems.append("The sheet's labels are stored in the run, marked as a model's.")
    panels = judgings(queue.folder)
    if models := [model for model in panels if model]:
        panels[""] = wait(_by_rules(queue.folder, {episode for model in models for episode in panels[model]}))
    verdicts = {
        (label.rater, label.item, label.criterion): label
        for results in panels.values()
        for episode, result in results.items()
        for label in verdict_labels(queue.plan[episode], result)
    }
    costs = {
        name: cost(panels[model].values())
        for model in models
        for name in (panel_name(model), f"{model} alone")
    }
    agents = len({planned.agent for planned in queue.plan.values()})
    own = [
        as_label(queue.plan[episode], one.judge, criterion, passed)
        for criterion, one in queue.own.criteria.items()
        for episode, passed in one.passes.items()
    ]
    notes = list(_left_out(queue, humans))
    if revised := sum(r.revised_by is not None and not r.by_model for r in queue.store.ratings()):
        notes.append(f"Labels changed with the judge's verdict in sight, which favours the judge: {revised}.")
    for model in models:
        if count := sum(bool(learnt(result)) for result in panels[model].values()):
            notes.append(f"{model} learnt from the labels of {count} episodes, so those do not test it.")
    read = [*([stored.read] if stored else []), f"The run has labels on {describe(humans, 'rater')}."]
    return Evidence(
        humans, [*verdicts.values(), *own], costs, problems, queue.misreadings(), agents, notes, read
    )


def _left_out(queue: LabelQueue, labels: list[Label]) -> Iterator[str]:
    """What of the user's own judges goes untested."""
    labelled = {label.criterion for label in labels if label.value and not label.by_model}
    for criterion, own in queue.own.criteria.items():
        if criterion not in labelled:
            yield (
                f"No person has labelled {criterion} of the judge {own.judge}; "
                f"`usersim sample` with --criterion {criterion} draws a sheet."
            )
    yield from (f"{cause}." for cause in queue.own.others.values())


def _stored_labels(queue: LabelQueue) -> list[Label]:
    return [
        Label(
            r.episode,
            r.rater,
            r.value,
            r.criterion,
            queue.plan[r.episode].task,
            r.by_model,
            r.chosen,
            r.episode,
        )
        for r in queue.ratings()
        if r.criterion != READING
    ]


async def _by_rules(folder: RunFolder, episodes: set[str]) -> dict[str, Result]:
    """What the rules would have said with no model."""
    panel = Panel(built_in(imported=folder.header.settings.device in FOREIGN))
    logs = ((episode, finished_log(folder, episode)) for episode in sorted(episodes))
    return {episode: await judged(folder, episode, log, panel.score) for episode, log in logs if log}
