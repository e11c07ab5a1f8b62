"""One rater's opinion of one item: a person's label or a judge's verdict. And how messages list them."""

from collections import Counter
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
    note: str = ""


def describe(labels: Sequence[Label], rater: str) -> str:
    """The items, raters, criteria and classes, so that a misreading shows at a glance."""
    raters = list(dict.fromkeys(label.rater[:20] for label in labels))
    classes: dict[str, Counter[str | float]] = {label.criterion: Counter() for label in labels}
    for label in labels:
        classes[label.criterion]["unsure" if label.value is None else label.value] += 1
    each = [f"{name[:60]}: " * bool(name) + _classes(counts) for name, counts in classes.items()]
    items, count = len({label.item for label in labels}), len({label.rater for label in labels})
    return (
        f"{items:,} item{'s' * (items != 1)}, {count:,} {rater}{'s' * (count != 1)} ({some(raters)}), "
        f"{len(each)} {'criterion' if len(each) == 1 else 'criteria'} ({some(each, '; ')})"
    )


def _classes(counts: Counter[str | float]) -> str:
    if scores := [value for value in counts if isinstance(value, float)]:
        return f"{sum(counts[score] for score in scores):,} scores from {min(scores):g} to {max(scores):g}"
    times = " times" if all(str(name).isdecimal() for name in counts) else ""
    return some([f"{count:,}{times} {str(name)[:40]}" for name, count in counts.most_common()])


def counted(count: int, noun: str) -> str:
    return f"1 {noun} is" if count == 1 else f"{count:,} {noun}s are"


def some(names: Sequence[str], joint: str = ", ") -> str:
    rest = f"{joint}and {len(names) - _SHOWN:,} more" if len(names) > _SHOWN else ""
    return joint.join(names[:_SHOWN]) + rest
