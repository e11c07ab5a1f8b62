"""The defaults that move a chat agent's scores. Changing one of STANDARD's needs a new name."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field

from usersim.spec.files import read_yaml
from usersim.spec.model import Model, lowered


def _grid(value: Any) -> Any:
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(lowered(value))
    if size := re.fullmatch(r"([1-9]\d{0,4}) *x *([1-9]\d{0,4})", text):
        return int(size[1]), int(size[2])
    if text not in ("image", "fraction"):
        raise ValueError(f"{value!r} is no grid; give a size such as 1000x1000, `image` or `fraction`")
    return text


Grid = Annotated[tuple[int, int] | Literal["image", "fraction"], BeforeValidator(_grid)]
Tools = Annotated[Literal["auto", "native", "text"], BeforeValidator(lowered)]


@cache
def _families() -> list[dict[str, Any]]:
    return list(read_yaml(Path(__file__).with_name("families.yaml")))


class Preset(Model):
    name: str = "standard-2"
    observe: Literal["tree", "screenshot", "both"] = "tree"
    temperature: float | None = Field(default=0.0, ge=0)
    """None leaves it to the provider."""
    max_tokens: int = Field(default=4096, ge=1)
    history: int = Field(default=8, ge=0)
    """Earlier steps shown in full after a trim, which comes at twice as many. Of older ones, the words remain."""
    images: int = Field(default=3, ge=1)
    """Screenshots kept at a trim, the current one included."""
    most_images: int = Field(default=8, ge=1)
    grid: Grid | None = None
    """The space in which the model gives coordinates. None leaves it to the model's family."""
    tools: Tools = "auto"
    """`auto` offers a tool to the families known to call one, and withdraws it if the server refuses."""
    marks: bool = False
    """Whether the elements' numbers are drawn on screenshots."""
    system_prompt: str | None = Field(default=None, exclude=True)
    """Replaces ours. Only its digest is recorded."""

    def for_model(self, name: str) -> Self:
        """With what was left open settled by the model's family."""
        model = re.split(r"@\w+://", name.lower())[0]
        family = next((one for one in _families() if re.search(one["name"], model)), {})
        # A prompt of the user's own sets its own form of reply.
        in_text = self.tools == "auto" and (self.system_prompt or not family.get("tools"))
        grid = self.grid or _grid(family.get("grid", "1000x1000"))
        return self.model_copy(update={"grid": grid, "tools": "text" if in_text else self.tools})


STANDARD = Preset()
