"""Finding actions in a text. Each reader gives places and fields, in linear time, and runs nothing."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from usersim.llm.replies import MAX_OBJECTS, objects_in

Found = Iterator[tuple[int, dict[str, Any]]]

_FUNCTION = re.compile(r"""<function=["']?([\w.]{1,60})["']?>""")
_PARAMETER = re.compile(r"""<parameter=["']?(\w{1,60})["']?>""")
_FUNCTION_END = re.compile("</function>|</tool_call>")

# Prose mentions calls too, so one counts only where an action is due. AutoGLM's are unmistakable anywhere.
_CALL = re.compile(
    r"(?:^|Action\*{0,2}:|<action>|<answer>|(?=\bdo\(action=|\bfinish\(message=))"
    r"[ \t`*]{0,20}([A-Za-z_]{1,40})\(",
    re.MULTILINE,
)
# A quote ends a string only before the next argument or the call's end: models leave apostrophes unescaped.
_ARGUMENT = re.compile(
    r"""\s*+(\w++)\s*+=\s*+(?:
        (["'])((?:\\.|(?!\2\s*+(?:,\s*+\w++\s*+=|,?\s*+\)[`*.;]*+(?:$|[\s<])))[^\\])*+)\2
        | ([(\[][-\d\s.,]*+[)\]] | [-\w.]++)
    )\s*+,?""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_PAIRED_ACTION = re.compile(r"(?:^|\t)action: ?[A-Z_]{3,12} *(?=\t|$)", re.MULTILINE)
_CALL_END = re.compile(r"\s*+\)")
_ESCAPE = re.compile(r"""\\([nt\\"'])""")
_MAX_CALLS = 20
_MAX_CALL = 50_000


def objects(text: str) -> Found:
    """JSON: our own, MobileWorld's `action_type`, and tool calls such as `mobile_use`."""
    for place, found in objects_in(text):
        fields = tidy(found)
        for wrapper in ("action", "function"):
            if isinstance(fields.get(wrapper), dict):
                fields = tidy(fields[wrapper])
        if isinstance(fields.get("name"), str) and not fields.keys() & {"action", "action_type"}:
            arguments = fields.get("arguments", fields.get("parameters"))
            if isinstance(arguments, str):
                arguments = next(objects_in(arguments.strip() or "{}"), (0, None))[1]
            if isinstance(arguments, dict):
                fields = _called(fields["name"], tidy(arguments))
        if fields.keys() & {"action", "action_type"}:
            yield place, fields


def tags(text: str) -> Found:
    """Seed's `<function=click><parameter=point>...`, which Qwen also writes for `mobile_use`."""
    starts = list(islice(_FUNCTION.finditer(text), MAX_OBJECTS))
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        end = _FUNCTION_END.search(text, start.end(), following.start() if following else len(text))
        if end:
            _, *parts = _PARAMETER.split(text[start.end() : end.start()])
            values = (
                part.partition("</parameter>")[0].removeprefix("\n").removesuffix("\n")
                for part in parts[1::2]
            )
            yield start.start(), _called(start[1], tidy(dict(zip(parts[::2], values, strict=True))))


def calls(text: str) -> Found:
    """Calls with named arguments: UI-TARS, UI-Venus and AutoGLM."""
    for call in islice(_CALL.finditer(text), _MAX_CALLS):
        arguments, place = {}, call.end()
        while argument := _ARGUMENT.match(text, place, call.end() + _MAX_CALL):
            name, _, quoted, bare = argument.groups()
            arguments[name.lower()] = bare or _ESCAPE.sub(_unescaped, quoted)
            place = argument.end()
        if "content" in arguments:  # UI-TARS submits with a last newline, which is no part of the text
            arguments["content"] = arguments["content"].removesuffix("\n")
        if _CALL_END.match(text, place):
            yield call.start(1), _called(call[1], arguments)


def pairs(text: str) -> Found:
    """GELab's `action:TYPE`, with `value:...` and `point:x,y` after tabs."""
    if start := _PAIRED_ACTION.search(text):
        parts = (part.partition(":") for part in text[start.start() :].split("\t")[:_MAX_CALLS])
        fields = tidy({name: value.strip() for name, _, value in reversed(list(parts))})
        yield start.start(), fields | {"text": fields.get("return", fields.get("value"))}


def tidy(fields: Any) -> dict[str, Any]:
    return {str(name).strip().lower(): value for name, value in fields.items() if value is not None}


def _called(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    name = name.rpartition(".")[2]
    return arguments if name in ("mobile_use", "do") else {**arguments, "action": name}


def _unescaped(escape: re.Match[str]) -> str:
    return {"n": "\n", "t": "\t"}.get(escape[1], escape[1])
