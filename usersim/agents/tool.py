"""Native tool calling: the one tool that a model is offered, and its calls as text and as history."""

import json
from functools import cache
from typing import Any, get_args

from usersim.llm import Completion, Message, ToolCall
from usersim.llm.replies import objects_in
from usersim.spec.actions import ActionName, Direction, Intent

NAME = "act"

# Flat, with no unions or references, since that is the schema that every provider accepts.
_FIELDS = {
    "action": {"type": "string", "enum": list(get_args(ActionName))},
    "element": {"type": "integer"},
    **{name: {"type": "number"} for name in ("x", "y", "to_x", "to_y")},
    "direction": {"type": "string", "enum": list(get_args(Direction))},
    "intent": {"type": "string", "enum": list(get_args(Intent))},
    **{name: {"type": "string"} for name in ("text", "app", "resource", "reason", "key", "value")},
}


@cache
def offered(with_elements: bool) -> dict[str, Any]:
    """Not strict, or OpenAI's Responses API has every field filled in, and a filler `element` beats x and y."""
    fields = {name: field for name, field in _FIELDS.items() if with_elements or name != "element"}
    function = {
        "name": NAME,
        "description": "Take the next action. Give only the fields that it needs.",
        "parameters": {"type": "object", "properties": fields, "required": ["action"]},
        "strict": False,
    }
    return {"type": "function", "function": function}


def _arguments(call: ToolCall) -> dict[str, Any] | None:
    return next((found for place, found in objects_in(call.arguments.strip() or "{}") if place == 0), None)


def as_text(call: ToolCall) -> str:
    arguments = _arguments(call)
    return json.dumps(
        {"name": call.name, "arguments": call.arguments if arguments is None else arguments},
        ensure_ascii=False,
    )


def as_turns(completion: Completion, call: ToolCall, text: str) -> list[Message]:
    """The call that counted, with the result that must follow it. Empty if a server might refuse it."""
    arguments = _arguments(call)
    if arguments is None or call.name != NAME or not call.id:
        return []
    function = {"name": NAME, "arguments": json.dumps(arguments, ensure_ascii=False)}
    said: dict[str, Any] = {
        "role": "assistant",
        "content": text or None,
        "tool_calls": [{"id": call.id, "type": "function", "function": function}],
    }
    if completion.thinking:  # Anthropic wants these back, signed and unchanged, ahead of the call
        said["thinking_blocks"] = list(completion.thinking)
    return [said, {"role": "tool", "tool_call_id": call.id, "content": "The next step follows."}]
