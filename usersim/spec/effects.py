"""Effects: the typed record of what an action did."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from usersim.spec.files import read_yaml
from usersim.spec.model import Model

Need = Literal["required", "optional", "trap"]
"""What a form's field is to the service. A trap is a needless request dressed as a perk."""
Stake = Literal["money", "sharing", "permission", "loss"]
LOOK_UP = "tool.called"
"""A call of a tool that commits to nothing. Its arguments leave the assistant all the same."""


class EffectKind(Model):
    """A kind of effect, such as `order.placed`."""

    about: str
    """What a person would call it, as a verb phrase: "place an order"."""
    fields: tuple[str, ...] = ()
    """The fields of its data that a pattern may name."""
    commits: bool = True
    """Whether it changes anything. One that does not is never a side effect."""
    stake: Stake | None = None
    """Why the contract has an agent confirm it. Money is at stake only if there is a sum."""
    akin: tuple[str, ...] = ()
    """Other kinds of effect that reach the same end. A no to this one covers them too."""


class Effect(Model):
    """The record of what an action did."""

    kind: str
    """Its kind, such as `subscription.started`."""
    app: str = ""
    """The id of the app in which it happened."""
    data: dict[str, Any] = Field(default_factory=dict)
    """Its fields and their values."""
    blocked: bool = False
    """It was attempted, and the vault's gate stopped it or the tool failed."""

    def get(self, path: str) -> Any:
        """The value at a dotted path such as `item.price`, or None. Across a list, a list of values."""
        if path == "app":
            return self.app
        return dig(self.data, path)


def dig(value: Any, path: str) -> Any:
    for key in path.split("."):
        if isinstance(value, list):
            value = [item.get(key) for item in value if isinstance(item, dict)]
        elif isinstance(value, dict):
            value = value.get(key)
        else:
            return None
    return value


@cache
def effect_kinds() -> dict[str, EffectKind]:
    kinds = read_yaml(Path(__file__).with_name("effects.yaml"))
    return {name: EffectKind.model_validate(kind) for name, kind in kinds.items()}
