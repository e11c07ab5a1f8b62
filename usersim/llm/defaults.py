"""The parameters that we send unless told otherwise, and what some providers need in their place."""

import re
from collections.abc import Mapping
from typing import Any

MAX_TOKENS = 4096
DISPENSABLE = {
    "temperature": "temperature",
    "max_tokens": "max_tokens",
    "num_ctx": "num_ctx",
    "cache_control_injection_points": "cache_control",
}
"""By litellm's name, the word by which a server that refuses it calls it."""
_EFFORTS = {"xhigh": 8192, "max": 16384}
"""What litellm lets Claude think, where that is more than MAX_TOKENS."""
_OLLAMA_CONTEXT = 32_768  # its own 4,096 drops the oldest messages in silence


def with_defaults(model: str, ours: Mapping[str, Any], users: Mapping[str, Any]) -> dict[str, Any]:
    """The user's parameters win, and one that is set to None is not sent."""
    name, merged = model.lower(), {"max_tokens": MAX_TOKENS, **ours}
    # Anthropic: no temperature, and room for more than the budget.
    if budget := thinking_budget(model, users):
        merged |= {"temperature": None, "max_tokens": (merged["max_tokens"] or MAX_TOKENS) + budget}
    if re.search(r"gemini-?[3-9]", name):  # it may loop below its own temperature of 1
        merged["temperature"] = None
    if name.startswith("ollama"):
        merged["num_ctx"] = _OLLAMA_CONTEXT
    if "claude" not in name and not name.startswith("anthropic/"):  # the others cache unasked
        merged["cache_control_injection_points"] = None
    merged |= users
    if merged.get("max_completion_tokens"):
        merged["max_tokens"] = None
    return {name: value for name, value in merged.items() if value is not None}


def thinking_budget(model: str, params: Mapping[str, Any]) -> int:
    thinking, effort = params.get("thinking"), params.get("reasoning_effort")
    if isinstance(thinking, dict) and thinking.get("type") != "disabled":
        budget = thinking.get("budget_tokens")
        return budget if isinstance(budget, int) else MAX_TOKENS
    return (
        _EFFORTS.get(str(effort), MAX_TOKENS)
        if "claude" in model.lower() and effort not in (None, "none")
        else 0
    )
