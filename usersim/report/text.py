"""Text and numbers as a person should see them."""

import re
from collections.abc import Iterator, Mapping
from math import ceil, floor
from typing import Any

from usersim.record.versions import own_judges

# Control codes, line separators, the marks that reorder text, and lone surrogates.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str, *, lines: bool = False) -> str:
    """Foreign text with whatever a terminal would obey spelled out. It is one line, unless `lines`.

    Brackets are left as they are, so give the result to Rich as a `Text`, never as markup.
    """

    def spell(match: re.Match[str]) -> str:
        if match[0] in "\n\t":
            return "\n" if lines and match[0] == "\n" else " "
        return match[0].encode("unicode_escape").decode()

    return _UNSAFE.sub(spell, text.replace("\r\n", "\n"))


def judged_by(model: str | None, versions: Mapping[str, str]) -> str:
    """Who gave a run's verdicts, from its settings `judge` and `judges`."""
    others = [*filter(None, [model]), *own_judges(versions).values()]
    if "original" in versions:
        return " and ".join(["the source's", *others])
    return " and ".join(["rules", *others]) if others else "rules only"


def percent(rate: float | None) -> str:
    """Rounding never turns "nearly all" into "all", or "a few" into "none"."""
    if rate is None:
        return "-"
    rounded = round(rate * 100)
    if rounded == 100 and rate < 1:
        return ">99%"
    return "<1%" if rounded == 0 and rate > 0 else f"{rounded}%"


def outward(low: float, high: float) -> tuple[int, int]:
    """A range in whole percent that holds the exact one."""
    return floor(round(low * 100, 6)), ceil(round(high * 100, 6))


def unsettled(agent: Mapping[str, Any]) -> Iterator[str]:
    """A line for each reason why an agent's verdicts are open, and for its replayed episodes."""
    episodes = agent["episodes"]
    advice = {
        "judge": "it takes a judge model to read a text.",
        "unclear": "the judge model could not tell. A stronger one, or a clearer criterion, may.",
        "user": "the simulated user could not read a turn, or misread it. Play with a capable model as --user.",
        "hook": "no twin shows that the task's effect gets reported, by a mapped tool or a hook.",
    }
    yield from (
        f"{count} with a score left open, as {advice[why]}" for why, count in episodes["open_for"].items()
    )
    if episodes["replayed"]:
        yield f"{episodes['replayed']} replayed after being cut short. Violations in earlier attempts still count."
