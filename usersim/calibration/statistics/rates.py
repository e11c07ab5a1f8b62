"""The rate that people would have given, from a judge's verdicts on everything and people's labels on a sample.

A rate is `{"value", "low", "high", "method"}`. Passing is True. `groups` names each item's cluster.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from usersim.calibration.statistics.intervals import (
    Array,
    Span,
    codes,
    design_effect,
    effective_size,
    exact,
    jeffreys,
    wilson,
)

Rate = dict[str, Any]
Flags = Sequence[bool] | Array
Groups = Sequence[str] | Array | None

FEWEST_LABELS = 20
RARE = 5  # a class with fewer labels than this is rare
_CHANCE = "the judge is no better than chance on these labels"


class Correction(NamedTuple):
    """A rate, or why there is none."""

    rate: Rate | None
    refusal: str | None = None


class Errors(NamedTuple):
    """How a judge did on randomly chosen labels: all that another run needs to correct its rate."""

    true_pass: int
    false_fail: int
    false_pass: int
    true_fail: int
    design_effect: float = 1.0


def plain_rate(passed: Flags, groups: Groups = None) -> Rate:
    """The share that passed, of one item or more: Wilson's interval, or the exact one when a class is rare."""
    hits = np.asarray(passed, bool)
    share, size = float(hits.mean()), effective_size(hits, numbered(groups, len(hits)))
    method, interval = ("exact", exact) if _rare(hits) else ("labels", wilson)
    return _rate(share, interval(share, size), method)


def count_errors(human: Flags, judge: Flags, groups: Groups = None) -> Errors:
    truth, said = np.asarray(human, bool), np.asarray(judge, bool)
    true_fail, false_pass, false_fail, true_pass = np.bincount(2 * truth + said, minlength=4).tolist()
    effect = design_effect(_residuals(said, truth), numbered(groups, len(truth)))
    return Errors(true_pass, false_fail, false_pass, true_fail, effect)


def corrected_rate(judge: Flags, human: Sequence[bool | None] | Array, groups: Groups = None) -> Correction:
    """The run's rate by PPI++ (Angelopoulos, Duchi and Zrnic, 2023).

    `judge` has every judged item, and `human` the label of each that was drawn at random, else None.
    """
    said, labels = np.asarray(judge, bool), np.asarray(human, float)
    known, clusters = ~np.isnan(labels), numbered(groups, len(said))
    truth = labels[known] == 1
    if len(truth) and known.all():  # nothing is left for the judge to predict
        return Correction(plain_rate(truth, clusters))
    if len(truth) < FEWEST_LABELS:
        return Correction(None, _too_few(len(truth)))
    if said.all() or not said.any():
        if (truth == said[0]).all():
            seen, unseen = ("pass", "fail") if said[0] else ("fail", "pass")
            return Correction(
                None, f"judge and labels {seen} every item, so the judge is untested on a {unseen}"
            )
        return Correction(None, "the judge gives every item the same verdict, so it is no better than chance")
    if not _rare(truth) and not _beats_chance(count_errors(truth, said[known])):
        return Correction(None, _CHANCE)
    if _rare(truth):
        return Correction(plain_rate(truth, clusters[known]))
    return Correction(_prediction_powered(said, known, truth, clusters))


def carried_rate(judge: Flags, errors: Errors, groups: Groups = None) -> Correction:
    """Another run's rate by Rogan and Gladen's correction, assuming that the judge errs there as it did here."""
    said = np.asarray(judge, bool)
    passes, fails = errors.true_pass + errors.false_fail, errors.false_pass + errors.true_fail
    if not len(said):
        return Correction(None, "nothing was judged")
    if passes + fails < FEWEST_LABELS:
        return Correction(None, _too_few(passes + fails))
    if min(passes, fails) < RARE:
        return Correction(None, f"too few labels: {passes} pass and {fails} fail, and each needs {RARE}")
    if not _beats_chance(errors):
        return Correction(None, _CHANCE)
    hit, alarm = errors.true_pass / passes, errors.false_pass / fails
    seen = min(hit, max(alarm, float(said.mean())))  # no true rate explains a share outside these
    value = (seen - alarm) / (hit - alarm)
    # The interval holds every true rate under which the judge's share would be no surprise.
    rates = np.linspace(0, 1, 2001)
    below, above = _margins(
        (rates, hit, passes / errors.design_effect),
        (1 - rates, alarm, fails / errors.design_effect),
        (1, 1 - seen, effective_size(said, numbered(groups, len(said)))),
    )
    gap = rates * hit + (1 - rates) * alarm - seen
    fits = np.append(rates[(gap - below <= 0) & (gap + above >= 0)], value)
    span = max(0.0, fits.min() - rates[1]), min(1.0, fits.max() + rates[1])
    return Correction(_rate(value, span, "rogan-gladen"))


def labels_needed(
    width: float, judge: Flags, human: Sequence[bool | None] | Array, groups: Groups = None
) -> int | None:
    """About how many more random labels bring the corrected interval down to `width`.

    None if there is no corrected rate to go by, or if labelling the whole run would not be enough.
    """
    rate = corrected_rate(judge, human, groups).rate
    if rate is None:
        return None
    now = rate["high"] - rate["low"]
    if now <= width:
        return 0
    said, labelled = np.asarray(judge, bool), int(np.sum(~np.isnan(np.asarray(human, float))))
    low, high = wilson(rate["value"], effective_size(said, numbered(groups, len(said))))
    floor = high - low  # with every item labelled
    if floor >= width or labelled == len(said):
        return None
    # The squared width falls in step with one over the number of labels.
    left = float((width**2 - floor**2) / (now**2 - floor**2))
    return math.ceil(1 / (left / labelled + (1 - left) / len(said))) - labelled


def _prediction_powered(said: Array, known: Array, truth: Array, groups: Array) -> Rate:
    """For a pass-or-fail judge, PPI++ at its tuned weight is the people's rate among the judge's passes and among
    its fails, mixed as in the whole run. Jeffreys' interval on each part stays honest when errors are few,
    where the textbook's normal one does not.
    """
    sample, share = said[known], float(said.mean())
    passing, failing = float(truth[sample].mean()), float(truth[~sample].mean())
    errors = (passing - failing) * (said - share) / len(said)
    errors[known] += _residuals(truth, sample) / len(truth)
    effect = design_effect(errors, groups)
    below, above = _margins(
        (share, passing, sample.sum() / effect),
        (1 - share, failing, (~sample).sum() / effect),
        (passing - failing, share, len(said) / effect),
    )
    value = share * passing + (1 - share) * failing
    return _rate(value, (max(0.0, value - below), min(1.0, value + above)), "ppi++")


def _margins(*terms: tuple[Any, float, float]) -> tuple[Any, Any]:
    """How far below and above its estimate a sum of (weight, share, size) may lie (Zou and Donner, 2008)."""
    below = above = 0.0
    for weight, share, size in terms:
        low, high = jeffreys(share, size)
        below, above = below + (weight * (share - low)) ** 2, above + (weight * (high - share)) ** 2
    return np.sqrt(below), np.sqrt(above)


def _residuals(values: Array, sides: Array) -> Array:
    """Each value less the mean of those on its side."""
    side = sides.astype(int)
    return np.asarray(values - np.bincount(side, values)[side] / np.bincount(side)[side])


def _beats_chance(errors: Errors) -> bool:
    """Whether the judge's passes go with the people's, by a one-sided chi-squared test at 2.5%."""
    a, b, c, d = errors[:4]
    margins = (a + b) * (c + d) * (a + c) * (b + d)
    return bool(margins and special.ndtr((b * c - a * d) * math.sqrt((a + b + c + d - 1) / margins)) < 0.025)


def _rare(hits: Array) -> bool:
    return bool(min(hits.sum(), (~hits).sum()) < RARE)


def _too_few(labels: int) -> str:
    return f"too few labels: {labels} chosen at random, and a correction needs {FEWEST_LABELS}"


def numbered(groups: Groups, items: int) -> Array:
    return np.arange(items) if groups is None else codes(groups)


def _rate(value: float, span: Span, method: str) -> Rate:
    return {"value": float(value), "low": float(span[0]), "high": float(span[1]), "method": method}
