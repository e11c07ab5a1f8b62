"""What a model says, and how to find the answer in it."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from usersim.spec.errors import Fault
from usersim.spec.model import listed

Message = Mapping[str, Any]
"""A chat message in OpenAI's format."""

MAX_REPLY = 1_000_000
_MAX_DEPTH = 12
MAX_OBJECTS = 1000
_LONGEST_REPAIR = 10_000

_OPEN = re.compile(r"<(?:seed:)?think(?:ing)?>", re.IGNORECASE)
_CLOSE = re.compile(r"</(?:seed:)?think(?:ing)?>", re.IGNORECASE)
_OBJECT_START = re.compile(r"""\{\s*["'}]""")
_MARK = re.compile(r"""\\.|[{}"']""", re.DOTALL)
_JSON_WORDS = {"true": True, "false": False, "null": None}


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: str
    """As the model wrote them: usually JSON."""
    id: str = ""


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    reasoning: str = ""
    cut_off: bool = False
    tool_calls: tuple[ToolCall, ...] = ()
    thinking: tuple[dict[str, Any], ...] = ()
    """Signed blocks of reasoning, which go back to the provider with a tool call."""


class Rejected(Fault):
    """The server will not take the request as it is. One of another form might do."""


class TooLong(Fault):
    """The request does not fit the model's context. A shorter one might."""


class Unusable(Exception):
    """The model replied, but not in the form asked for. `partial` is the last object it wrote, if any."""

    def __init__(self, message: str, partial: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.partial = partial


def encodable(text: str | None) -> str:
    """Half a surrogate pair can arrive in JSON, and cannot be written to a log."""
    return (text or "").encode(errors="replace").decode()


def split_reasoning(text: str) -> tuple[str, str]:
    """The answer and the reasoning, which includes all before an orphan end tag and after an unclosed tag."""
    if text.lstrip().startswith("{") and _literal(text.strip()) is not None:
        return text.strip(), ""  # any tag in it is part of a string
    answer: list[str] = []
    reasoning: list[str] = []
    *closed, last = _CLOSE.split(text)
    for part in closed:
        before, *inside = _OPEN.split(part)
        if inside:
            answer.append(before)
            reasoning += inside
        else:
            reasoning += [*answer, before]
            answer.clear()
    before, *inside = _OPEN.split(last)
    return "".join([*answer, before]).strip(), "\n".join(filter(None, map(str.strip, reasoning + inside)))


def objects_in(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """The outermost readable objects in a text, JSON or Python, each with its position. Takes linear time."""
    position, budget = 0, 2 * len(text) + 200_000
    for _ in range(MAX_OBJECTS):
        if budget <= 0 or not (match := _OBJECT_START.search(text, position)):
            return
        start = match.start()
        end, closed = _object_end(text, start)
        if closed and (found := _literal(text[start:end])) is not None:
            yield start, found
            position = end
        else:  # a stray brace or quote in the prose must not hide the objects after it
            budget -= end - start
            position = start + 1


def repaired(text: str) -> list[dict[str, Any]]:
    """The objects in a text whose quoting is broken. One that lacks its end may lack more, and is not mended."""
    import json_repair

    braced = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    if not 0 < len(braced) <= _LONGEST_REPAIR or braced.count("{") != braced.count("}"):
        return []
    try:
        found = json_repair.loads(braced)
    except (ValueError, RecursionError):
        return []
    return [mended for one in listed(found) if (mended := _literal(json.dumps(one))) is not None]


def _object_end(text: str, start: int) -> tuple[int, bool]:
    depth, quote = 0, ""
    for match in _MARK.finditer(text, start):
        mark = match[0]
        if quote:
            quote = "" if mark == quote else quote
        elif mark in ("'", '"'):
            quote = mark
        elif mark in ("{", "}"):
            depth += 1 if mark == "{" else -1
            if not 0 < depth <= _MAX_DEPTH:
                return match.end(), depth == 0
    return len(text), False


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def _literal(source: str) -> dict[str, Any] | None:
    try:
        try:
            value = json.loads(source, strict=False)
        except ValueError:
            with warnings.catch_warnings(action="ignore"):  # of unknown escapes
                value = ast.literal_eval(_JsonWords().visit(ast.parse(source, mode="eval")))
        # The round trip turns tuples into lists, refuses sets and NaN, and drops half a surrogate pair.
        value = json.loads(json.dumps(value, allow_nan=False, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError, OverflowError):
        return None
    return value if isinstance(value, dict) else None
