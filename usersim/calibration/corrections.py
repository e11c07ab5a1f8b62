"""Measures a run's judges against its labels, and corrects a report's rates by that."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from usersim.calibration.criteria import BLENDED
from usersim.calibration.fitted import Calibration, Counts, Fitted, PanelVersion, read_calibration
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.statistics import fitting, rates
from usersim.calibration.verdicts import Parts, learnt, parts
from usersim.record.folder import RunFolder
from usersim.report.measure import outcomes
from usersim.spec.errors import InputError


class _Judged(NamedTuple):
    """One episode on one criterion."""

    agent: str
    task: str
    judge: bool
    human: bool | None
    """What most people said, if it was drawn at random."""
    parts: Parts | None


def save_calibration(
    run: str | os.PathLike[str], path: str | os.PathLike[str], seed: int = 0
) -> tuple[list[str], dict[str, Any] | None]:
    """Writes the file for the run's present judges. Gives its criteria, and the fit of the blended one."""
    queue = LabelQueue(RunFolder(run))
    criteria, fit = {}, None
    for criterion, judged in _by_criterion(queue).items():
        if not (known := [row for row in judged if row.human is not None]):
            continue
        human, tasks = [bool(row.human) for row in known], [row.task for row in known]
        errors = rates.count_errors(human, [row.judge for row in known], tasks)
        criteria[criterion] = Fitted(errors=Counts(**errors._asdict()))
        if criterion == BLENDED:
            rules, model = zip(*(row.parts for row in known if row.parts), strict=True)
            fit = fitting.fit(human, rules, model, tasks, seed)
            if not fit["refusal"]:
                criteria[criterion] = Fitted.model_validate(
                    fit | {"errors": fit["cross_validated"]["errors"]}
                )
    if not criteria:
        raise InputError(f"{run}: has no people's labels on a random sample; `usersim sample` draws one")
    Calibration(panel=_panel(queue), criteria=criteria).save(path)
    return list(criteria), fit


def add_corrections(
    summary: dict[str, Any], folders: Sequence[RunFolder], path: str | os.PathLike[str] | None = None
) -> None:
    """Gives each agent `corrected`, by criterion. The raw scores stay as they are."""
    calibration = read_calibration(path) if path else None
    for folder in folders:
        queue, carried = LabelQueue(folder), calibration.criteria if calibration else {}
        if calibration and (changes := calibration.panel.changes(_panel(queue))):
            summary["warnings"].append(
                f"{path} is stale for {folder.path}, and not applied: {'; '.join(changes)}."
            )
            carried = {}
        judged = _by_criterion(queue)
        if carried and not carried.keys() & judged.keys():
            summary["warnings"].append(f"{path} has none of the criteria of {folder.path}.")
        summary["warnings"] += [
            f"{path} is not applied to {name}, which is not 0 or 1 throughout {folder.path}."
            for name in carried
            if name in queue.own.others
        ]
        labelled = {rating.criterion for rating in queue.store.ratings() if not rating.by_model}
        for agent in (agent for agent in summary["agents"].values() if agent["run"] == str(folder.path)):
            if found := {
                criterion: _correct(own, carried.get(criterion))
                for criterion, rows in judged.items()
                if criterion in labelled or criterion in carried
                if (own := [row for row in rows if row.agent == agent["name"]])
            }:
                agent["corrected"] = found


def _correct(rows: list[_Judged], fitted: Fitted | None) -> dict[str, Any]:
    """The agent's own labels come first: a file assumes that the judge errs alike on every agent."""
    said, tasks = [row.judge for row in rows], [row.task for row in rows]
    raw, labels = fmean(said), sum(row.human is not None for row in rows)
    rate, refusal = rates.corrected_rate(said, [row.human for row in rows], tasks)
    if rate is None and fitted and labels < rates.FEWEST_LABELS:
        if fitted.threshold is not None:
            cut = fitted.threshold, fitted.rule_weight
            said = [bool(row.parts and fitting.passes(*row.parts, *cut)) for row in rows]
        errors = rates.Errors(**fitted.errors.model_dump())
        (rate, refusal), labels = rates.carried_rate(said, errors, tasks), sum(errors[:4])
    return {"judge": raw, "n": len(rows), "labels": labels, "corrected": rate, "refusal": refusal}


def _by_criterion(queue: LabelQueue) -> dict[str, list[_Judged]]:
    votes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for rating in queue.ratings():
        if rating.value and rating.chosen == "random" and not rating.by_model:
            votes[rating.episode, rating.criterion][rating.value] += 1
    found = defaultdict(list)
    for outcome in outcomes(queue.folder):
        planned, result = outcome.planned, outcome.result
        for criterion, passed in queue.passes(outcome).items() if result.status == "scored" else ():
            if passed is not None:
                said = Counter[str]() if criterion in learnt(result) else votes[planned.id, criterion]
                human = None if said["pass"] == said["fail"] else said["pass"] > said["fail"]
                found[criterion].append(_Judged(planned.agent, planned.task, passed, human, parts(result)))
    return dict(found)


def _panel(queue: LabelQueue) -> PanelVersion:
    folder, own = queue.folder, {name: one.judge for name, one in queue.own.criteria.items()}
    return PanelVersion.of(
        folder.header.settings, zip(folder.plan, folder.results().values(), strict=True), own
    )
