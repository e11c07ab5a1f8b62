"""95% intervals that treat the items of one group as a cluster, and never have zero width."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array = NDArray[Any]
Span = tuple[float, float]

Z = 1.959963984540054
_BLOCKS = 40  # left out in turn; half as many once there are _MANY items, to stay quick
_MANY = 2000


def codes(values: Sequence[Any] | Array) -> Array:
    """Each value's place among the distinct values, in sorted order."""
    return np.unique(np.asarray(values), return_inverse=True)[1]


def wilson(share: float, size: float) -> Span:
    pull = Z**2 / size
    half = Z * math.sqrt(share * (1 - share) / size + pull / (4 * size))
    low, high = ((share + pull / 2 + side) / (1 + pull) for side in (-half, half))
    return max(0.0, min(low, share)), min(1.0, max(high, share))


def jeffreys(share: float, size: float) -> Span:
    low, high = special.betaincinv(share * size + 0.5, (1 - share) * size + 0.5, [0.025, 0.975])
    return min(float(low), share), max(float(high), share)


def exact(share: float, size: float) -> Span:
    """Clopper and Pearson's interval."""
    hits, misses = share * size, (1 - share) * size
    low = special.betaincinv(hits, misses + 1, 0.025) if hits else 0.0
    high = special.betaincinv(hits + 1, misses, 0.975) if misses else 1.0
    return float(low), float(high)


def design_effect(errors: Array, groups: Array) -> float:
    """How many of these items tell as much as one independent item, given each one's part in the error."""
    sizes = np.bincount(groups)
    count = np.count_nonzero(sizes)
    if count == len(errors):
        return 1.0
    worst = float(sizes @ sizes / len(errors))  # every item of a group says the same
    spread = float(errors @ errors)
    if count == 1 or spread < 1e-20:
        return worst
    totals = np.bincount(groups, errors)
    effect = max(1.0, float(totals @ totals) / spread * count / (count - 1))
    return min(worst, effect * _few(int(count)))


def effective_size(hits: Array, groups: Array) -> float:
    return len(hits) / design_effect(hits - hits.mean(), groups)


def proportion(hits: Array, groups: Array) -> tuple[float | None, Span | None]:
    if not len(hits):
        return None, None
    share = float(hits.mean())
    return share, wilson(share, effective_size(hits, groups))


def coefficient(
    measure: Callable[[Array], float | None], groups: Array, seed: int, most: float = math.inf
) -> tuple[float | None, Span | None]:
    """A figure between -1 and 1, which `measure` computes from a mask of the items to keep.

    Its variance comes from leaving out seeded blocks of whole groups. The interval is Wilson's on the figure
    rescaled to a share, so it stays in range. An item counts as `most` independent ones at most.
    """
    value = measure(np.ones(len(groups), bool)) if len(groups) else None
    if value is None:
        return None, None
    groups = codes(groups)
    count = int(groups.max()) + 1
    cuts = min(count, _BLOCKS if len(groups) < _MANY else _BLOCKS // 2)
    blocks = (np.random.default_rng(abs(seed)).permutation(count) % cuts)[groups]
    parts = [measure(blocks != block) for block in range(cuts)] if count > 1 else [None]
    known = [part for part in parts if part is not None]
    if len(known) < max(3, len(parts)):  # the figure hangs on a group or two
        return value, (min(-1.0, value), 1.0)
    share = min(1.0, max(0.0, (1 + value) / 2))
    variance = float(np.var(known)) * (len(known) - 1) / 4 * _few(len(known))
    if variance > 1e-20 and 0 < share < 1:
        size = min(share * (1 - share) / variance, most * len(groups))
    else:
        size = count * min(1.0, most)
    low, high = wilson(share, size)
    return value, (min(value, 2 * low - 1), max(value, 2 * high - 1))


def _few(groups: int) -> float:
    """What a variance estimated from so few groups costs: Student's t against the normal, squared."""
    return float(special.stdtrit(groups - 1, 0.975) / Z) ** 2
