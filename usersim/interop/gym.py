"""The way to the Gymnasium environment, importable without Gymnasium."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from usersim.api import Location
from usersim.settings.flags import Group
from usersim.settings.model import Settings
from usersim.spec.errors import InputError, require_extra, unknown

if TYPE_CHECKING:
    from usersim.interop.gym_env import PhoneEnv

Reward = str | Mapping[str, float] | Callable[[dict[str, float]], float]

_OPTIONS = ("profile", "family", "judge", "criterion", *Settings.flags(Group.PLAY))


def make_env(
    tasks: Location | Sequence[Location] = (),
    *,
    reward: Reward,
    user: str,
    grid: tuple[float, float] = (1000, 1000),
    **options: Any,
) -> "PhoneEnv":
    """A Gymnasium environment in which each reset draws a task and a generated persona.

    `reward` is a metric's name, weights by name, or a function of the scores. `grid` is the space of the
    coordinates in actions given as text. The options are those of `usersim.run` that shape an episode.

    A metric that does not apply to an episode is absent from its scores, and adds 0. An episode is `truncated`
    when its steps ran out. Nothing is written to disk, and model replies are not cached.
    """
    require_extra("gym", "usersim.make_env", "gymnasium")
    from usersim.interop.gym_env import PhoneEnv

    if stray := next((name for name in options if name not in _OPTIONS), None):
        raise InputError(unknown("option of make_env", stray, _OPTIONS))
    match grid:
        case [int() | float() as width, int() | float() as height] if 0 < width < inf and 0 < height < inf:
            chosen = Settings.of(tasks=tasks or None, user=user, no_cache=True, **options)
            return PhoneEnv(chosen, reward, grid)
    raise InputError(f"grid: needs a positive width and height, not {grid!r}")
