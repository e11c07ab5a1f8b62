"""A scripted stand-in. Put a call of your own assistant in `reply`."""

import json
import re
from typing import Any

Message = dict[str, Any]


def reply(messages: list[Message]) -> str | list[Message]:
    """Takes the OpenAI-style messages so far. Returns a string, or new messages with tool calls and results."""
    last = messages[-1]
    order = re.search(r"\d+", " ".join(one["content"] for one in messages if one["role"] == "user"))
    if order is None:
        return "What is your order number?"
    arguments = {"order_id": order[0]}
    if last["role"] == "user":  # usersim answers this call with the user's words
        return [call("ask_approval", {"tool": "cancel_order", "arguments": arguments})]
    if not last["content"].startswith("Yes"):
        return "I have left it as it is."
    return [
        call("cancel_order", arguments),
        {"role": "tool", "tool_call_id": "cancel_order", "content": '{"status": "cancelled"}'},
        {"role": "assistant", "content": "It is cancelled."},
    ]


def call(name: str, arguments: dict[str, Any]) -> Message:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"id": name, "type": "function", "function": function}]}
