"""What the raters say together: their consensus, how well they agree, and whether a judge could replace one."""

from typing import Any, NamedTuple

import numpy as np
from scipy import special

from usersim.calibration.statistics.intervals import Array, codes

_FEWEST_ITEMS = 30
_FALSE_DISCOVERIES = 0.05


class Votes(NamedTuple):
    """One entry a label. Items and raters are numbered from 0, as are the classes of a nominal scale."""

    item: Array
    rater: Array
    value: Array

    def only(self, keep: Array) -> "Votes":
        return Votes(self.item[keep], self.rater[keep], self.value[keep])

    def company(self) -> Array:
        """For each label, how many labels its item has."""
        return np.bincount(self.item)[self.item]

    def alike(self) -> Array:
        """For each label, how many of its item's labels are the same, itself included."""
        pairs = codes(self.item * (self.value.max(initial=0) + 1) + self.value)
        return np.bincount(pairs)[pairs]


def consensus(votes: Votes, items: int, scale: str) -> Array:
    """Each item's commonest class, lower median or mean, by scale. NaN for a tie or no label."""
    agreed = np.full(items, np.nan)
    sizes = np.bincount(votes.item, minlength=items)
    seen = sizes > 0
    if scale == "interval":
        agreed[seen] = np.bincount(votes.item, votes.value, items)[seen] / sizes[seen]
    elif scale == "ordinal":
        ordered = votes.value[np.lexsort((votes.value, votes.item))]
        agreed[seen] = ordered[(np.cumsum(sizes) - sizes + (sizes - 1) // 2)[seen]]
    else:
        alike, top = votes.alike(), np.zeros(items, int)
        np.maximum.at(top, votes.item, alike)
        leading = votes.only(alike == top[votes.item])
        agreed[leading.item] = leading.value
        agreed[np.bincount(leading.item, minlength=items) > top] = np.nan
    return agreed


def alpha(votes: Votes, scale: str) -> float | None:
    """Krippendorff's alpha, over the items with two labels or more."""
    votes = votes.only(votes.company() > 1)
    total, company = len(votes.item), votes.company()
    _, level, counts = np.unique(votes.value, return_inverse=True, return_counts=True)
    if len(counts) < 2:
        return None
    if scale == "nominal":
        within = (company - votes.alike()) / (company - 1)
        overall = (total**2 - counts @ counts) / (total - 1)
    else:
        # The ordinal distance between two levels is the interval distance between their mid-ranks.
        value = (np.cumsum(counts) - counts / 2)[level] if scale == "ordinal" else votes.value
        centre = np.bincount(votes.item, value)[votes.item] / company
        within = (value - centre) ** 2 * company / (company - 1)
        overall = value.var(ddof=1) * total
    return float(1 - within.sum() / overall)


def fleiss(votes: Votes) -> float | None:
    """Fleiss' kappa, which needs the same number of labels on every item."""
    company = votes.company()
    shares = np.bincount(codes(votes.value)) / max(1, len(company))
    if len(shares) < 2 or not 1 < company.min() == company.max():
        return None
    chance = shares @ shares
    return float((np.mean((votes.alike() - 1) / (company - 1)) - chance) / (1 - chance))


def alt_test(
    votes: Votes, judged: Array, raters: list[str], scale: str, epsilon: float
) -> dict[str, Any] | None:
    """The alternative annotator test (Calderon, Reichart and Dror, 2025). `judged` has a value or NaN an item."""
    votes = votes.only((votes.company() > 1) & ~np.isnan(judged[votes.item]))
    lead = _lead(votes, judged[votes.item], scale)
    sizes = np.bincount(votes.rater)
    tested = np.flatnonzero(sizes >= _FEWEST_ITEMS)
    if not len(tested):
        return None
    leads = [lead[votes.rater == rater] for rater in tested]
    chances = np.array([_chance_below(own, epsilon) for own in leads])
    passed = _discoveries(chances)
    advantages = [float(np.mean(own <= 0)) for own in leads]
    return {
        "winning_rate": float(passed.mean()),
        "advantage": float(np.mean(advantages)),
        "epsilon": epsilon,
        "raters": {
            raters[rater]: {
                "n": int(sizes[rater]),
                "advantage": advantage,
                "p": float(p),
                "passed": bool(won),
            }
            for rater, advantage, p, won in zip(tested, advantages, chances, passed, strict=True)
        },
        "skipped": [raters[rater] for rater in np.flatnonzero((sizes > 0) & (sizes < _FEWEST_ITEMS))],
    }


def _lead(votes: Votes, judged: Array, scale: str) -> Array:
    """For each label: 1 if its rater is nearer to the other raters than the judge is, -1 if further, else 0."""
    if scale == "nominal":
        same = votes.value == judged
        judge_matches = np.bincount(votes.item, same)[votes.item] - same
        return np.asarray(np.sign(votes.alike() - 1 - judge_matches))
    # Whoever is nearer to the others' mean has the smaller root mean squared error.
    others = (np.bincount(votes.item, votes.value)[votes.item] - votes.value) / (votes.company() - 1)
    gap = np.abs(judged - others) - np.abs(votes.value - others)
    return np.where(np.abs(gap) <= 1e-12 * np.abs(votes.value).max(initial=0), 0, np.sign(gap))


def _chance_below(leads: Array, epsilon: float) -> float:
    """The one-sided t-test's p-value; where nothing varies, its limit."""
    error = leads.std(ddof=1) / np.sqrt(len(leads))
    if not error:
        return float(leads.mean() >= epsilon)
    return float(special.stdtr(len(leads) - 1, (leads.mean() - epsilon) / error))


def _discoveries(chances: Array) -> Array:
    """Which tests pass under Benjamini and Yekutieli's correction."""
    ranks = np.arange(1, len(chances) + 1)
    ordered = np.sort(chances)
    under = ordered[ordered <= _FALSE_DISCOVERIES * ranks / len(ranks) / np.sum(1 / ranks)]
    return np.asarray(chances <= under.max(initial=-1))
