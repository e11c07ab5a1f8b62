"""One rater's opinion of one item: a person's label or a judge's verdict. And how messages list them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # `usersim calibrate --help` should not wait for pydantic
    from usersim.calibration.labelling.store import Chosen

Scale = Literal["nominal", "ordinal", "interval"]

PASS, FAIL = "pass", "fail"
_SHOWN = 10


class Label(NamedTuple):
    item: str
    rater: str
    value: str | float | None
    """PASS or FAIL, another class as case-folded text, a number on a scale, or None: unsure."""
    criterion: str = ""
    group: str = ""
    """Items of one group are not independent."""
    by_model: bool = False
    chosen: "Chosen" = "random"
    where: str = ""
    """The file and row, for messages."""


def counted(count: int, noun: str) -> str:
    return f"1 {noun} is" if count == 1 else f"{count:,} {noun}s are"


def some(names: Sequence[str], joint: str = ", ") -> str:
    rest = f"{joint}and {len(names) - _SHOWN:,} more" if len(names) > _SHOWN else ""
    return joint.join(names[:_SHOWN]) + rest
