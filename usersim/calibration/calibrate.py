"""Sets judges beside people's labels, from files or from a run."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

from usersim.calibration.corrections import save_calibration
from usersim.calibration.evidence import Evidence, gather
from usersim.calibration.files.reading import read_labels
from usersim.calibration.labels import Scale
from usersim.calibration.report.page import write_page
from usersim.calibration.report.words import conclude, number, span
from usersim.calibration.statistics.analysis import analyse
from usersim.calibration.statistics.pairing import Paired, read_pair
from usersim.report.text import percent
from usersim.spec.errors import InputError, unknown

Location = str | os.PathLike[str]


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
) -> dict[str, Any]:
    """Gives what `usersim calibrate --json` prints. The options are that command's flags."""
    _check_numbers(scale, epsilon, width)
    _check_outputs([labels, verdicts], [save, html])
    if labels is not None and Path(labels).is_dir():
        raise InputError(
            f"{labels}: is a folder, and LABELS is a file; give a run's folder as --run {labels}"
        )
    if run is None:
        if save is not None or model_rater:
            raise InputError(f"{'--model-rater' if model_rater else '--save'} needs --run")
        humans, judged, warnings = _read_files(labels, verdicts, scale)
        result = analyse(humans, judged, scale, epsilon, seed, width) | {"warnings": warnings}
    else:
        if verdicts is not None:
            raise InputError("give --run or --verdicts, not both")
        if scale != "nominal":
            raise InputError(f"a run's labels are yes or no, so --scale {scale} does not apply")
        evidence = gather(run, labels, model_rater=model_rater)
        result = analyse(evidence.humans, evidence.verdicts, scale, epsilon, seed, width)
        _add_evidence(result, evidence)
        if save is not None:
            criteria, fit = save_calibration(run, save, seed)
            result["notes"].append(f"Saved the calibration of {', '.join(criteria)} to {save}.")
            result["notes"] += [_fit_note(fit)] if fit else []
    result["conclusion"] = conclude(result, "group" if run is None else "task")
    if html is not None:
        write_page(result, html)
    return result


def _read_files(labels: Location | None, verdicts: Location | None, scale: Scale) -> Paired:
    if labels is None:
        raise InputError("give a file of labels, or --run with a run that has some")
    if verdicts is not None:
        return read_pair(labels, verdicts, scale)
    sheet = read_labels(labels, scale)
    return Paired(sheet.labels, [], sheet.problems)


def _add_evidence(result: dict[str, Any], evidence: Evidence) -> None:
    """What only a run can tell."""
    result |= {"warnings": evidence.problems, "misreadings": evidence.misreadings}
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
