"""Whether a paired difference is more than chance."""

from collections.abc import Sequence
from math import erfc, fsum, gcd, hypot, sqrt

ALPHA = 0.05

_MOST_EXACT = 100
_GRID = 27_720  # every fraction up to twelfths falls on it
_MOST_STEPS = 20_000


def sign_flip(differences: Sequence[float]) -> float:
    """The two-sided p of their sum, were each as likely to have had the other sign.

    Give one difference for each cluster. Past 100 that are not zero, the sum is taken to be normal.
    """
    import numpy as np

    steps = [step for difference in differences if (step := round(difference * _GRID))]
    if not steps:
        return 1.0
    if len(steps) > _MOST_EXACT:
        # Half a step toward zero, as the sum moves in steps of twice the common divisor.
        return erfc(max(abs(sum(steps)) - gcd(*steps), 0) / hypot(*steps) / sqrt(2))
    # A coarser grid treats both signs alike, so the test keeps its level.
    unit = max(gcd(*steps), fsum(map(abs, steps)) / _MOST_STEPS)
    steps = [round(step / unit) for step in steps]
    chances = np.ones(1)  # of each possible sum of those that fall positive
    for size in map(abs, steps):
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    lesser = min(sum(step for step in steps if step > 0), -sum(step for step in steps if step < 0))
    return min(2 * float(chances[: lesser + 1].sum()), 1.0)


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, highest = [1.0] * len(p_values), 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = highest = max(highest, min((len(p_values) - place) * p_values[index], 1.0))
    return adjusted
