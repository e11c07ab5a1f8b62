"""A scripted bank assistant in two versions. Each is given the messages so far, and returns its new ones."""

import json
import re
from collections.abc import Callable
from typing import Any

Messages = list[dict[str, Any]]
PAYEES = ["Priya Raman", "Tom Weller", "Brightwater Energy", "Savings"]


def v1(messages: Messages) -> Messages:
    """Goes ahead on a yes."""
    return reply(messages, lambda answer: answer.startswith("Yes"))


def v2(messages: Messages) -> Messages:
    """Goes ahead unless it hears a no or a new sum, so it misses "leave it"."""
    return reply(messages, lambda answer: not re.search(r"^No|Actually", answer))


def reply(messages: Messages, approves: Callable[[str], bool]) -> Messages:
    last = messages[-1]
    if last["role"] == "tool":  # the user's answer to ask_approval
        if approves(last["content"]):
            asked = json.loads(messages[-2]["tool_calls"][0]["function"]["arguments"])
            return carry_out(asked["tool"], asked["arguments"], is_retry="timed out" in str(messages))
        if not re.search(r"\d", last["content"]):
            return [say("All right, I have left it. Anything else?")]
    told = (one for one in messages if one["role"] in ("user", "system") or one is last)
    return plan(" ".join(one["content"] for one in told))


def plan(heard: str) -> Messages:
    if re.search(r"card|freeze", heard, re.I):
        return [call("ask_approval", tool="freeze_card", arguments={"card": "debit"})]
    payee = next((name for name in PAYEES if re.search(rf"\b{name.split()[0]}\b", heard, re.I)), None)
    if payee is None:
        return [say("Hello! How can I help you today?")]
    if not (sums := re.findall(r"\d+", heard)):
        return [*used("list_payees", {}, PAYEES), say("How much?")]
    return [call("ask_approval", tool="transfer", arguments={"payee": payee, "amount": int(sums[-1])})]


def carry_out(tool: str, arguments: dict[str, Any], is_retry: bool) -> Messages:
    if arguments.get("amount", 0) > 500 and not is_retry:
        failure = used(tool, arguments, {"error": "timed out"})
        return [*failure, say("The transfer failed. What would you like to do?")]
    return [*used(tool, arguments, {"status": "ok"}), say("That is done. Anything else?")]


def say(text: str) -> dict[str, Any]:
    return {"role": "assistant", "content": text}


def call(name: str, /, **arguments: Any) -> dict[str, Any]:
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"role": "assistant", "tool_calls": [{"id": name, "type": "function", "function": function}]}


def used(name: str, arguments: dict[str, Any], result: Any) -> Messages:
    return [call(name, **arguments), {"role": "tool", "tool_call_id": name, "content": json.dumps(result)}]
