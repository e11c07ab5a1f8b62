"""95% intervals for a mean whose values come in clusters.

Each end asks what the mean could be had one more cluster been drawn, and been as bad as can be for that
end. This is Gaffke's bound (2005) on the cluster means, with its Dirichlet average replaced by the beta
distribution of the same mean and variance. For single 0/1 values it is exactly Clopper and Pearson's
interval. The unseen cluster is what keeps the coverage when few clusters all happen to look alike.
"""

from collections.abc import Sequence
from math import fsum

_TAIL = 0.025

_Clusters = Sequence[Sequence[float]]


def mean(clusters: _Clusters) -> float:
    return fsum(value for cluster in clusters for value in cluster) / sum(map(len, clusters))


def rate_interval(clusters: _Clusters) -> tuple[float, float]:
    """For values from 0 to 1."""
    return _interval(clusters, 0.0, 1.0)


def count_interval(clusters: _Clusters) -> tuple[float, float]:
    """For values with no known limit. The unseen cluster is taken to reach twice the most extreme one."""
    least, most = min(map(min, clusters)), max(map(max, clusters))
    return _interval(clusters, min(2 * least, 0.0), max(2 * most, 1.0))


def _interval(clusters: _Clusters, floor: float, ceiling: float) -> tuple[float, float]:
    span, centre = ceiling - floor, mean(clusters)
    low = floor + span * _lower([[(value - floor) / span for value in cluster] for cluster in clusters])
    high = ceiling - span * _lower([[(ceiling - value) / span for value in cluster] for cluster in clusters])
    return min(low, centre), max(high, centre)


def _lower(clusters: _Clusters) -> float:
    sizes, sums = [len(cluster) for cluster in clusters], [fsum(cluster) for cluster in clusters]
    # The unseen cluster is all zeros, and as large as the one that an average value belongs to.
    unseen = sum(size * size for size in sizes) / sum(sizes)
    total, count = sum(sizes) + unseen, len(clusters) + 1
    centre = fsum(sums) / total
    if centre < 1e-12:
        return 0.0
    between = fsum((s - centre * size) ** 2 for s, size in zip(sums, sizes, strict=True))
    clustered = (between + (centre * unseen) ** 2) / total**2 * count / (count + 1)
    within = fsum((value - centre) ** 2 for cluster in clusters for value in cluster)
    independent = (within + unseen * centre**2) / (total * (total + 1))
    # Clusters that agree by chance must not make the values count for more than independent ones.
    strength = centre * (1 - centre) / max(clustered, independent) - 1
    return beta_quantile(_TAIL, centre * strength, (1 - centre) * strength)


def beta_quantile(share: float, a: float, b: float) -> float:
    from scipy.special import betaincinv

    return float(betaincinv(a, b, share))
