"""One request through litellm. No other module imports it, and this one only when a model is called."""

import asyncio
import gc
import logging
import os
import re
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any
from urllib.parse import urlencode

from usersim.llm.address import HOW_TO_WRITE, Address
from usersim.llm.budget import Price
from usersim.llm.replies import MAX_REPLY, Completion, Message, ToolCall, encodable, split_reasoning

# Without these, importing litellm fetches price tables and tokenizers, and loads any .env that it finds.
_QUIET_IMPORT = {
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_OFFLINE_MODE": "true",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_MODE": "PRODUCTION",
}
# Providers that are always reached at an endpoint of one's own, so that their key is meant for it.
_OWN_ENDPOINT = {
    "azure": "AZURE_API_KEY",
    "azure_ai": "AZURE_AI_API_KEY",
    "databricks": "DATABRICKS_API_KEY",
    "hosted_vllm": "HOSTED_VLLM_API_KEY",
    "litellm_proxy": "LITELLM_PROXY_API_KEY",
    "lm_studio": "LM_STUDIO_API_KEY",
    "openai_like": "OPENAI_LIKE_API_KEY",
}
_TOO_LONG = re.compile(
    r"context[ _](length|window|size)|prompt is too long|maximum model length|at most \d+ image",
    re.IGNORECASE,
)
_OF_THE_FORM = re.compile(r"\btools?\b|response_format|schema|grammar", re.IGNORECASE)
_SPENT = re.compile(r"insufficient_quota|check your plan and billing|credit balance", re.IGNORECASE)
_IMPORTING = threading.Lock()


class Failure(Exception):
    """A request that gave no reply. The message may hold secrets."""

    def __init__(
        self,
        message: str,
        *,
        passing: bool = False,
        wait: float = 0,
        too_long: bool = False,
        rejected: bool = False,
        limited: bool = False,
    ) -> None:
        super().__init__(message)
        self.passing = passing
        self.wait = wait
        self.too_long = too_long
        self.rejected = rejected
        self.limited = limited


@dataclass(frozen=True, slots=True)
class Request:
    address: Address
    params: Mapping[str, Any] = field(repr=False)
    messages: Sequence[Message]
    timeout: float


@dataclass(frozen=True, slots=True)
class Response:
    completion: Completion
    tokens: dict[str, int]
    """By their names in `Usage`."""
    cost: float | None


@cache
def _litellm() -> Any:
    with _IMPORTING:
        for name, value in _QUIET_IMPORT.items():
            os.environ.setdefault(name, value)
        import litellm

        litellm.suppress_debug_info = True
        logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)  # its logs quote requests, keys and all
        gc.freeze()  # or every full collection walks all that it loaded, while all episodes wait
        return litellm


async def load() -> None:
    """The import takes seconds, during which other episodes should go on."""
    if not _litellm.cache_info().currsize:
        await asyncio.to_thread(_litellm)


def _route(address: Address, params: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments that lead litellm to a model. Raises Failure for an unknown provider or a missing key."""
    model = address.model
    if not address.endpoint:
        _require_key(model, params)
        return {"model": model, **params}
    if model.partition("/")[0] not in _litellm().provider_list:
        model = f"openai/{model}"  # what nearly every server speaks
    provider = model.partition("/")[0]
    if provider in ("openai", "hosted_vllm"):
        _introduce(model, provider)
    base = address.endpoint.removesuffix("/v1" if provider == "anthropic" else "/chat/completions")
    # Given no key, litellm would send the provider's real one to whatever server this is.
    key = address.key or os.environ.get(_OWN_ENDPOINT.get(provider, "")) or "no-key-given"
    arguments = {"model": model, "api_base": base, "api_key": key, **params}
    if address.basic_login:
        login = {"Authorization": f"Basic {address.basic_login}"}
        arguments["extra_headers"] = {**login, **params.get("extra_headers", {})}
    query = dict(address.query)
    if provider.startswith("azure") and "api-version" in query:  # in the URL, litellm loses it and the path
        arguments.setdefault("api_version", query.pop("api-version"))
    if query and provider == "openai":
        arguments["query"] = query
    elif query:
        arguments["api_base"] += f"?{urlencode(query)}"
    return arguments


@cache
def _introduce(model: str, provider: str) -> None:
    """litellm searches in vain for an unlisted model many times a call, which is a third of what a call costs."""
    try:
        _litellm().get_model_info(model)
    except Exception:  # it raises a bare one
        free = {"input_cost_per_token": 0, "output_cost_per_token": 0}  # which we report as unknown
        _litellm().register_model({model: {"litellm_provider": provider, "mode": "chat", **free}})


def _require_key(model: str, params: Mapping[str, Any]) -> None:
    """Checked first, since litellm reports a missing key as a server's error."""
    try:
        _, provider, found_key, _ = _litellm().get_llm_provider(model)
    except Exception:
        raise Failure(f"no provider is known for this model. {HOW_TO_WRITE}") from None
    if found_key or params.get("api_key") or provider in _OWN_ENDPOINT:
        return
    missing = _litellm().validate_environment(model)["missing_keys"]
    if keys := [name for name in missing if name.endswith("_API_KEY")]:
        raise Failure(f"no API key; set {' or '.join(keys)} in the environment")


async def request(asked: Request) -> Response:
    """Whatever goes wrong is raised as a Failure."""
    try:
        return _response(await _sent(asked))
    except Failure:
        raise
    except Exception as error:
        raise _failure(error) from None


async def _sent(asked: Request) -> Any:
    given = _route(asked.address, asked.params)
    arguments = {"timeout": asked.timeout, **given, "max_retries": 0, "num_retries": 0, "stream": False}
    async with AsyncExitStack() as stack:
        if query := arguments.pop("query", None):  # litellm would put the path after the query
            from openai import AsyncOpenAI

            client = AsyncOpenAI(
                base_url=arguments["api_base"],
                api_key=arguments["api_key"],
                default_query=query,
                max_retries=0,
            )
            arguments["client"] = await stack.enter_async_context(client)
        return await _litellm().acompletion(**arguments, messages=deepcopy(list(asked.messages)))


def _response(response: Any) -> Response:
    if not response.choices:
        raise Failure("the reply held no choices", passing=True)
    usage = getattr(response, "usage", None)
    tokens = {
        "input_tokens": getattr(usage, "prompt_tokens", 0) or 0,
        "cached_input_tokens": getattr(getattr(usage, "prompt_tokens_details", None), "cached_tokens", 0)
        or 0,
        "output_tokens": getattr(usage, "completion_tokens", 0) or 0,
    }
    return Response(
        _completion(response.choices[0]), tokens, response._hidden_params.get("response_cost") or None
    )


def listed_price(model: str) -> Price | None:
    """Straight from litellm's table, since its own look-up asks some providers."""
    table = _litellm().model_cost
    known = table.get(model) or table.get(model.partition("/")[2]) or {}
    rates = known.get("input_cost_per_token") or 0, known.get("output_cost_per_token") or 0
    cached = known.get("cache_read_input_token_cost")
    return Price(rates[0] * 1e6, rates[1] * 1e6, cached and cached * 1e6) if any(rates) else None


def _completion(choice: Any) -> Completion:
    native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
    if native in ("error", "abort"):  # litellm reports these as a normal stop
        raise Failure(f"the server broke off its reply ({native})", passing=True)
    message = choice.message
    content = encodable(message.content)
    text, thought = split_reasoning(content[:MAX_REPLY])
    reasoning = encodable(getattr(message, "reasoning_content", ""))[:MAX_REPLY].strip()
    return Completion(
        text,
        reasoning="\n".join(filter(None, [reasoning, thought])),
        cut_off=choice.finish_reason == "length" or len(content) > MAX_REPLY,
        tool_calls=tuple(
            ToolCall(
                encodable(call.function.name), encodable(call.function.arguments)[:MAX_REPLY], call.id or ""
            )
            for call in message.tool_calls or ()
        ),
        thinking=tuple(map(dict, getattr(message, "thinking_blocks", None) or ())),
    )


def _failure(error: Exception) -> Failure:
    status = getattr(error, "status_code", None)
    said = re.sub(r"litellm\.\w+: ", "", str(error).partition("Traceback (most recent")[0])
    said = " ".join(said.split()) or type(error).__name__
    if said.endswith("Connection error."):  # litellm calls it an internal server error
        said = "the connection failed; is the server running at that address?"
    if status in (400, 413, 422, 500) and (
        status == 413 or isinstance(error, _litellm().ContextWindowExceededError) or _TOO_LONG.search(said)
    ):
        return Failure(said, too_long=True)
    if status in (400, 422) or (status in (404, 500, 501) and _OF_THE_FORM.search(said)):
        return Failure(said, rejected=True)
    passing = isinstance(status, int) and (status in (408, 409, 429) or status >= 500 or status == 200)
    passing = passing and not _SPENT.search(said)
    return Failure(said, passing=passing, wait=_retry_after(error), limited=passing and status == 429)


def _retry_after(error: Exception) -> float:
    response = getattr(error, "response", None)
    headers = getattr(error, "litellm_response_headers", None) or getattr(response, "headers", None) or {}
    value = next((str(value) for name, value in headers.items() if name.lower() == "retry-after"), "")
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return 0.0
