"""One rater's opinion of one item: a person's label or a judge's verdict."""

from typing import Literal, NamedTuple

from usersim.record.labels import Chosen

Scale = Literal["nominal", "ordinal", "interval"]

PASS, FAIL = "pass", "fail"


class Label(NamedTuple):
    item: str
    rater: str
    value: str | float | None
    """PASS or FAIL, another class as case-folded text, a number on a scale, or None: unsure."""
    criterion: str = ""
    group: str = ""
    """Items of one group are not independent."""
    by_model: bool = False
    chosen: Chosen = "random"
    where: str = ""
    """The file and row, for messages."""
