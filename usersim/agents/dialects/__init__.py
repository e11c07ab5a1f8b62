"""The ways in which models write an action: four syntaxes over one vocabulary."""

import heapq
import re
from collections.abc import Iterator
from typing import Any

from usersim.agents.dialects.syntax import calls, objects, pairs, tags

_THOUGHT = re.compile(r"^[ \t*#]*Thought\**:", re.MULTILINE)
_ACTION_LINE = re.compile(r"^[ \t*#]*Action\**:", re.MULTILINE)


def candidates(answer: str) -> Iterator[dict[str, Any]]:
    """The fields of all that looks like an action, in the order written and in the model's own words."""
    text = _without_thought(answer)
    for _, fields in heapq.merge(
        objects(text), tags(text), calls(text), pairs(text), key=lambda found: found[0]
    ):
        yield fields


def thought_in(answer: str) -> str:
    """What a model wrote ahead of its call."""
    before = re.split(r"Action\**:|<answer>|<action>|\bdo\(action=", answer, maxsplit=1)
    return _THOUGHT.sub("", before[0], count=1).strip() if len(before) > 1 else ""


def _without_thought(text: str) -> str:
    """What stands between `Thought:` and `Action:` is reasoning too."""
    thought = _THOUGHT.search(text)
    if not thought or text.startswith(("{", "<tool_call>", "<function=")):
        return text
    line = _ACTION_LINE.search(text, thought.end())
    end = line.start() if line else text.find("Action:", thought.end())
    return text if end < 0 else text[: thought.start()] + text[end:]
