"""How far a judge can be trusted, from the interval of its agreement with people."""

from collections.abc import Iterable
from typing import Any

FEWEST = 20
BARS = {"kappa": 0.6, "pearson": 0.7}
"""A judge is trusted when the whole interval of its figure lies above the bar."""
_LOWEST_FIRST = ("chance", "weak", "unknown", "unsettled", "trusted")


def yardstick(scale: str) -> str:
    return "pearson" if scale == "interval" else "kappa"


def standing(figures: dict[str, Any], items: int, scale: str) -> str:
    name = yardstick(scale)
    interval = figures["intervals"].get(name)
    if items < FEWEST or figures["baseline"] == 1 or not interval:
        return "unknown"
    if interval["low"] <= 0:
        return "unknown" if figures[name] > 0 and interval["high"] >= BARS[name] else "chance"
    if interval["low"] >= BARS[name]:
        return "trusted"
    return "weak" if interval["high"] < BARS[name] else "unsettled"


def lowest(standings: Iterable[str]) -> str:
    """Agreement pooled over criteria rewards knowing which are usually met, so it never decides a standing."""
    return min(standings, key=_LOWEST_FIRST.index, default="unknown")
