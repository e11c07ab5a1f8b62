"""Fit the pass mark of a score, and the weight of the rules in it, to people's labels."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from usersim.calibration.statistics import agreement
from usersim.calibration.statistics.intervals import Array, codes
from usersim.calibration.statistics.rates import FEWEST_LABELS, RARE, Flags, Groups, count_errors, numbered
from usersim.spec.errors import InputError

Scores = Sequence[float] | Array

_FOLDS = 5
# The evenest come first, and so win a tie.
_WEIGHTS = [step / 20 for step in sorted(range(21), key=lambda step: abs(step - 10))]


def fit(
    human: Flags, rules: Scores, rubric: Scores | None = None, groups: Groups = None, seed: int = 0
) -> dict[str, Any]:
    """The `threshold` and `rule_weight` under which `passes` has the best kappa with people.

    With one score there is no weight. `cross_validated` has accuracy, baseline, kappa, their `intervals`
    and `errors` (the fields of `rates.Errors`), all from items whose group took no part in the fit that judged
    them. Where nothing can be fitted, these are None and `refusal` says why.
    """
    truth = np.asarray(human, bool)
    columns = [np.asarray(column, float) for column in (rules, rubric) if column is not None]
    if any(len(column) != len(truth) or not np.isfinite(column).all() for column in columns):
        raise InputError("fitting needs every score of every labelled item, as a number")
    scores, clusters = np.array(columns), numbered(groups, len(truth))
    result: dict[str, Any] = {"threshold": None, "rule_weight": None, "cross_validated": None}
    if refusal := _refusal(truth, scores, clusters):
        return result | {"refusal": refusal}
    folds = (np.random.default_rng(abs(seed)).permutation(clusters.max() + 1) % _FOLDS)[clusters]
    said = np.zeros(len(truth), bool)
    for held in (folds == fold for fold in range(_FOLDS)):
        said[held] = passes(scores[0, held], scores[-1, held], *_best(truth[~held], scores[:, ~held]))
    figures = agreement.class_figures(truth, said, clusters, ordered=False, seed=seed)
    threshold, weight = _best(truth, scores)
    return result | {
        "threshold": threshold,
        "rule_weight": weight,
        "cross_validated": agreement.laid_out(figures)
        | {"errors": count_errors(truth, said, clusters)._asdict()},
        "refusal": None,
    }


def passes(rules: Any, rubric: Any, threshold: float, rule_weight: float | None) -> Any:
    """Apply a fit to one item's scores, or to arrays of them."""
    return _mixed(rules, rubric, rule_weight) >= threshold


def _mixed(rules: Any, rubric: Any, weight: float | None) -> Any:
    return np.round(rules if weight is None else weight * rules + (1 - weight) * rubric, 9)


def _refusal(truth: Array, scores: Array, groups: Array) -> str | None:
    passed, failed = int(truth.sum()), int((~truth).sum())
    if len(truth) < FEWEST_LABELS or min(passed, failed) < RARE:
        return f"too few labels: {passed} pass and {failed} fail; a fit needs {FEWEST_LABELS}, with {RARE} of each"
    if groups.max() + 1 < _FOLDS:
        return f"too few groups: {groups.max() + 1}, and cross-validation needs {_FOLDS}"
    return None if np.ptp(scores, axis=1).any() else "every item has the same score"


def _best(truth: Array, scores: Array) -> tuple[float, float | None]:
    weights: Sequence[float | None] = _WEIGHTS if len(scores) == 2 else [None]
    cuts = [(*_best_cut(truth, _mixed(scores[0], scores[-1], weight)), weight) for weight in weights]
    _, threshold, weight = max(cuts, key=lambda cut: cut[0])
    return threshold, weight


def _best_cut(truth: Array, score: Array) -> tuple[float, float]:
    """The best kappa, and the threshold that gives it: midway between two neighbouring scores."""
    levels, level = np.unique(score), codes(score)
    if len(levels) == 1:
        return -np.inf, float(levels[0])
    failed = np.cumsum(np.bincount(level))[:-1] / len(truth)
    missed = np.cumsum(np.bincount(level, truth))[:-1] / len(truth)
    rate = truth.mean()
    wrong = missed + (1 - rate) - (failed - missed)
    kappas = np.round(1 - wrong / (rate * failed + (1 - rate) * (1 - failed)), 12)
    best = int(kappas.argmax())
    return float(kappas[best]), round(float(levels[best] + levels[best + 1]) / 2, 10)
