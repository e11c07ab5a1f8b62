"""How well one judge agrees with the people's consensus. `human` and `judge` hold a number an item."""

from collections.abc import Callable
from typing import Any

import numpy as np

from usersim.calibration.statistics.intervals import Array, Span, codes, coefficient, proportion

Measure = Callable[[Array, Array], float | None]
Figures = dict[str, tuple[float | None, Span | None]]

_MOST_CLASSES = 30  # a larger confusion matrix tells a reader nothing
_BINS = 10


def kappa(human: Array, judge: Array, power: int = 0) -> float | None:
    """Cohen's kappa on numbered classes: unweighted, or with linear (1) or quadratic (2) weights."""
    chance = _chance_disagreement(human, judge, power)
    if chance < 1e-12:
        return None
    if np.ptp(human) == 0 or np.ptp(judge) == 0:
        return 0.0  # exactly, whatever the rounding
    return float(1 - np.mean(np.abs(human - judge) ** power if power else human != judge) / chance)


def pearson(human: Array, judge: Array) -> float | None:
    return float(np.corrcoef(human, judge)[0, 1]) if _vary(human, judge) else None


def spearman(human: Array, judge: Array) -> float | None:
    return pearson(_ranks(human), _ranks(judge))


def kendall(human: Array, judge: Array) -> float | None:
    from scipy.stats import kendalltau  # slow to import, and only scores need it

    return float(kendalltau(human, judge).statistic) if _vary(human, judge) else None


def class_figures(human: Array, judge: Array, groups: Array, ordered: bool, seed: int) -> Figures:
    first, second = np.split(codes(np.concatenate([human, judge])), 2)
    # A rare class gives little to agree on, however many items there are.
    most = 2 * _chance_disagreement(first, second, 0) if len(first) else 0

    def weighted(power: int) -> tuple[float | None, Span | None]:
        cap = most if not power or most < 1 else np.inf
        return coefficient(lambda keep: kappa(first[keep], second[keep], power), groups, seed, cap)

    powers = {"kappa": 2, "kappa_linear": 1, "kappa_unweighted": 0} if ordered else {"kappa": 0}
    return {
        "accuracy": proportion(first == second, groups),
        "baseline": proportion(first == np.bincount(first, minlength=1).argmax(), groups),
        **{name: weighted(power) for name, power in powers.items()},
    }


def binary_figures(human: Array, judge: Array, groups: Array) -> Figures:
    return {
        "sensitivity": proportion(judge[human], groups[human]),
        "specificity": proportion(~judge[~human], groups[~human]),
    }


def score_figures(human: Array, judge: Array, groups: Array, seed: int) -> Figures:
    def figure(measure: Measure) -> tuple[float | None, Span | None]:
        return coefficient(lambda keep: measure(human[keep], judge[keep]), groups, seed)

    return {"pearson": figure(pearson), "spearman": figure(spearman), "kendall": figure(kendall)}


def laid_out(figures: Figures) -> dict[str, Any]:
    spans = {name: span and {"low": span[0], "high": span[1]} for name, (_, span) in figures.items()}
    return {name: value for name, (value, _) in figures.items()} | {"intervals": spans}


def confusion(human: Array, judge: Array, name: Callable[[float], Any]) -> dict[str, Any] | None:
    levels, level = np.unique(np.concatenate([human, judge]), return_inverse=True)
    if not 0 < len(levels) <= _MOST_CLASSES:
        return None
    counts = np.zeros((len(levels), len(levels)), int)
    np.add.at(counts, tuple(np.split(level, 2)), 1)
    return {"labels": [name(value) for value in levels], "counts": counts.tolist()}


def reliability(human: Array, judge: Array, groups: Array, binary: bool) -> list[dict[str, Any]]:
    """What people said on average at each of the judge's values, or in ten equal stretches of them."""
    bins = codes(judge)
    if bins.max(initial=0) > _BINS:
        bins = np.minimum((judge - judge.min()) / np.ptp(judge) * _BINS, _BINS - 1).astype(int)
    rows = []
    for inside in (bins == number for number in np.unique(bins)):
        low, high = (binary and proportion(human[inside], groups[inside])[1]) or (None, None)
        means = {"judge": float(judge[inside].mean()), "human": float(human[inside].mean())}
        rows.append({"n": int(inside.sum()), **means, "low": low, "high": high})
    return rows


def _chance_disagreement(human: Array, judge: Array, power: int) -> float:
    """Worked out from the margins, so that many classes need no large table."""
    if power == 2:
        return float(human.var() + judge.var() + (human.mean() - judge.mean()) ** 2)
    classes = max(human.max(), judge.max()) + 1
    first, second = (np.bincount(side, minlength=classes) / len(side) for side in (human, judge))
    if power == 0:
        return float(1 - first @ second)
    first, second = np.cumsum(first), np.cumsum(second)
    return float(first @ (1 - second) + second @ (1 - first))


def _vary(human: Array, judge: Array) -> bool:
    return bool(len(human) and np.ptp(human) and np.ptp(judge))


def _ranks(values: Array) -> Array:
    _, level, counts = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(counts) - counts / 2)[level])
