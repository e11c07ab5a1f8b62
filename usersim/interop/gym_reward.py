"""From an episode's scores to the reward that the user chose."""

import warnings
from collections.abc import Callable, Mapping
from math import isfinite
from numbers import Real

from usersim.report.metrics import METRICS
from usersim.spec.errors import InputError, unknown


def reward_function(reward: object, has_judge_model: bool) -> Callable[[dict[str, float]], float]:
    if callable(reward):
        function = reward
        return lambda scores: _number(function(dict(scores)), "what the function returns")
    if isinstance(reward, str):
        if reward in METRICS and not METRICS[reward].higher_is_better:
            raise InputError(f"reward: less of {reward!r} is better, so give it a weight: {{{reward!r}: -1}}")
        reward = {reward: 1}
    if not isinstance(reward, Mapping) or not reward:
        raise InputError(f"reward: needs a metric's name, weights by name, or a function; got {reward!r}")
    if strays := [str(name) for name in reward if name not in METRICS]:
        raise InputError(f"reward: {unknown('metric', strays[0], METRICS)} (a custom one needs a function)")
    if "hybrid" in reward and not has_judge_model:
        raise InputError("reward: `hybrid` needs a judge model, and would be 0 in every episode without one")
    weights = {name: _number(weight, f"the weight of {name}") for name, weight in reward.items()}
    if max(weights.values()) <= 0:
        warnings.warn("this reward is all penalties, so doing nothing is hard to beat", stacklevel=4)
    return lambda scores: sum(weight * scores.get(name, 0) for name, weight in weights.items())


def _number(value: object, what: str) -> float:
    if not isinstance(value, Real) or not isfinite(value):
        raise InputError(f"reward: {what} must be a finite number, not {value!r}")
    return float(value)
