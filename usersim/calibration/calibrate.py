"""Sets judges beside people's labels, from files or from a run."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_args
from uuid import uuid4

from usersim.blocking import wait
from usersim.calibration.corrections import save_calibration
from usersim.calibration.evidence import Evidence, gather
from usersim.calibration.files.columns import Named
from usersim.calibration.files.reading import read_labels
from usersim.calibration.improve import Improvement, save_criterion
from usersim.calibration.labelling.queue import LabelQueue
from usersim.calibration.labels import Scale
from usersim.calibration.report.page import write_page
from usersim.calibration.report.words import conclude, number, span
from usersim.calibration.statistics.analysis import analyse
from usersim.calibration.statistics.pairing import Paired, read_pair
from usersim.llm import Unusable
from usersim.record.folder import RunFolder
from usersim.report.text import percent
from usersim.settings.model import Settings
from usersim.spec.errors import Fault, InputError, unknown

Location = str | os.PathLike[str]
Names = str | Sequence[str]


def calibrate(
    labels: Location | None = None,
    *,
    run: Location | None = None,
    verdicts: Location | None = None,
    scale: Scale = "nominal",
    epsilon: float = 0.2,
    seed: int = 0,
    width: float = 0.1,
    model_rater: bool = False,
    save: Location | None = None,
    html: Location | None = None,
    item: Names = (),
    rater: Names = (),
    label: Names = (),
    improve: str | None = None,
    judge: str | None = None,
    judge_param: Mapping[str, Any] | Sequence[str] = (),
) -> dict[str, Any]:
    """Gives what `usersim calibrate --json` prints. The options are that command's flags."""
    _check_numbers(scale, epsilon, width)
    _check_outputs([labels, verdicts], [save, html])
    if labels is not None and Path(labels).is_dir():
        raise InputError(
            f"{labels}: is a folder, and LABELS is a file; give a run's folder as --run {labels}"
        )
    if (improve is None) != (judge is None) or (improve and None in (run, save)):
        raise InputError(
            "to improve a criterion, give all of --run RUN --improve NAME --judge MODEL --save FILE"
        )
    named = Named(*([names] if isinstance(names, str) else names for names in (item, rater, label)))
    if run is None:
        if save is not None or model_rater:
            raise InputError(f"{'--model-rater' if model_rater else '--save'} needs --run")
        humans, judged, warnings, read = _read_files(labels, verdicts, scale, named)
        result = analyse(humans, judged, scale, epsilon, seed, width) | {
            "warnings": warnings,
            "read": list(read),
        }
    else:
        if verdicts is not None:
            raise InputError("give --run or --verdicts, not both")
        if scale != "nominal":
            raise InputError(f"a run's labels are yes or no, so --scale {scale} does not apply")
        evidence = gather(run, labels, model_rater=model_rater, named=named)
        result = analyse(evidence.humans, evidence.verdicts, scale, epsilon, seed, width)
        _add_evidence(result, evidence)
        if improve and save is not None:
            settings = Settings.of(judge=judge, judge_param=judge_param)
            result["improvement"] = _improve(run, improve, settings, Path(save), seed)
        elif save is not None:
            criteria, fit = save_calibration(run, save, seed)
            result["notes"].append(f"Saved the calibration of {', '.join(criteria)} to {save}.")
            result["notes"] += [_fit_note(fit)] if fit else []
    result["conclusion"] = conclude(result, "group" if run is None else "task")
    if html is not None:
        write_page(result, html)
    return result


def _improve(run: Location, name: str, settings: Settings, path: Path, seed: int) -> dict[str, Any]:
    folder = RunFolder(run)
    improvement = Improvement(LabelQueue(folder), name, seed)
    # Under the run's id, so that the verdicts which it already has cost nothing.
    model = settings.of_run(folder.header.id or uuid4().hex).model(settings.judge[0], "judge")
    try:
        criterion, found = wait(improvement.attempt(model))
    except (Unusable, Fault) as error:
        raise InputError(f"the judge failed, so nothing was improved: {error}") from None
    if found["recommended"]:
        save_criterion(criterion, path)
    return found | {"saved": str(path) if found["recommended"] else None, "run": str(run)}


def _read_files(labels: Location | None, verdicts: Location | None, scale: Scale, named: Named) -> Paired:
    if labels is None:
        raise InputError("give a file of labels, or --run with a run that has some")
    if verdicts is not None:
        return read_pair(labels, verdicts, scale, named)
    sheet = read_labels(labels, scale, named=named)
    return Paired(sheet.labels, [], sheet.problems, [sheet.read])


def _add_evidence(result: dict[str, Any], evidence: Evidence) -> None:
    """What only a run can tell."""
    result |= {"warnings": evidence.problems, "read": evidence.read, "misreadings": evidence.misreadings}
    result["notes"] += evidence.notes
    # Labels on one judge's criteria say nothing of the others.
    if tested := {name: one for name, one in result["judges"].items() if one["judged"]}:
        result["judges"] = tested
    for name in evidence.costs.keys() & result["judges"].keys():
        result["judges"][name]["cost"] = evidence.costs[name]
    if evidence.agents > 1:
        result["notes"].append(
            f"Rates here are of all {evidence.agents} agents together; `usersim report` corrects each one's."
        )
    if turns := evidence.misreadings["turns"]:
        misread = evidence.misreadings["misread"]
        result["notes"].append(f"Raters found the simulated user to misread {misread} of {turns} turns.")


def _check_numbers(scale: str, epsilon: float, width: float) -> None:
    if scale not in get_args(Scale):
        raise InputError(unknown("scale", scale, get_args(Scale)))
    if not 0 <= epsilon <= 1:
        raise InputError(f"--epsilon is {epsilon:g}, and must be from 0 to 1")
    if not 0 < width < 1:
        raise InputError(f"--width is {width:g}, and must be between 0 and 1; 0.1 is ten points")


def _check_outputs(inputs: Sequence[Location | None], outputs: Sequence[Location | None]) -> None:
    taken = [Path(path).resolve() for path in inputs if path is not None]
    for path in (Path(path) for path in outputs if path is not None):
        if path.resolve() in taken:
            raise InputError(f"{path}: is named twice, and would be overwritten")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{path}: needs to be a file in a folder that exists")
        taken.append(path.resolve())


def _fit_note(fit: dict[str, Any]) -> str:
    if fit["refusal"]:
        return f"No threshold was fitted ({fit['refusal']})."
    held = fit["cross_validated"]
    return (
        f"Fitted threshold {fit['threshold']:g} and rule weight {fit['rule_weight']:g}. Cross-validated: "
        f"accuracy {percent(held['accuracy'])}, kappa {number(held['kappa'])} "
        f"({span(held['intervals']['kappa']) or 'no interval'})."
    )
