"""A chat model in one role."""

import asyncio
import json
import os
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from tenacity import AsyncRetrying, retry_if_exception, retry_if_result, stop_before_delay

from usersim.llm import cache as store
from usersim.llm import wire
from usersim.llm.address import HIDDEN, hide, parse_address, redact, secrets_in, without_keys
from usersim.llm.budget import OverBudget, Price, current_budget
from usersim.llm.clock import current_clock
from usersim.llm.defaults import DISPENSABLE, with_defaults
from usersim.llm.meter import current_meter
from usersim.llm.relay import Relay
from usersim.llm.replies import (
    Completion,
    Message,
    Rejected,
    ToolCall,
    TooLong,
    Unusable,
    objects_in,
    repaired,
)
from usersim.llm.throttle import throttle_of
from usersim.record.events import Role, Usage
from usersim.spec.errors import Fault, InputError

Schema = Mapping[str, Any]
Tidy = Callable[[dict[str, Any]], dict[str, Any]]

ATTEMPTS = 6
_REFUSALS_PER_ATTEMPT = 5
"""So many 429s use up one attempt: a busy endpoint is not a broken one."""
_CHECK_ATTEMPTS = 4
_CHECK_DEADLINE = 60.0
_FIRST_WAIT = 0.5
"""Seconds before the first retry, doubled for each further one. USERSIM_RETRY_WAIT overrides it."""
_MAX_MESSAGE = 400
_JITTER = random.SystemRandom()  # leaves the seeded global generator alone
_SHORTEST_ECHO = 16  # a password that is a plain word must not be struck from what an agent types


class Unreachable(InputError):
    """The endpoint is down, which says nothing against its key or the model's name."""


class ChatModel:
    """`spec` is a litellm name, or `name@URL`. `params` are the user's own, and win over those of a call.

    Cached replies are those of the same `run`, since a name may come to stand for another model. With `reuse`,
    they are anybody's.
    """

    def __init__(
        self,
        spec: str,
        role: Role,
        *,
        params: Mapping[str, Any] | None = None,
        cache: bool = True,
        run: str = "",
        reuse: bool = False,
        deadline: float = 600,
        version: str | None = None,
        price: Price | None = None,
    ) -> None:
        self._address = parse_address(spec)
        self.name = str(self._address)
        self.role = role
        self.params = dict(params or {})
        self.cache = cache
        self._run, self._reuse = run or uuid4().hex, reuse
        self.deadline = deadline
        self.price = price
        self.relay = Relay()
        self.changes: set[str] = set()
        """How its server has made us depart from what was asked for. Each call's usage records them."""
        self._form = 0
        self._refused: set[str] = set()
        self._identity = f"{self.name} ({version})" if version else self.name
        self._marks = store.mark(self._identity, role, self._run), store.mark(self._identity, role)
        self._secrets = (*self._address.secrets, *secrets_in(self.params))
        # Without keys, so that a new key keeps the old replies.
        self._shaping = without_keys({"params": self.params, "route": self._address.route()})
        self.route = sorted(self._shaping["route"].items())
        """What chooses the server beside the name, if anything does."""

    def __repr__(self) -> str:
        return f"ChatModel({self.name!r}, {self.role!r})"

    @property
    def has_cached_replies(self) -> bool:
        return self.cache and bool(store.read(self._marks[self._reuse]))

    async def say(
        self, messages: Sequence[Message], schema: Schema | None = None, **params: Any
    ) -> Completion:
        """The model's reply. An outage raises Fault; a request past the model's context, TooLong."""
        params = self._with_defaults(params)
        key = self._key(messages, params, schema) if self.cache else None
        for row in self._rows(key)[: 1 + self._reuse] if key else ():
            if kept := _unpack(store.read(row)):  # a read waits for no writer, and costs less than a thread
                counts = {"cached_calls": 1, "reused_calls": int(row == key)}
                current_meter().record(self._used(cost=0.0, **counts))
                return kept
        try:
            async with current_clock().waiting_for(self.role):
                completion = await self._constrained(messages, params, schema)
        except wire.Failure as failure:
            kind = TooLong if failure.too_long else Rejected if failure.rejected else Fault
            raise kind(self.role, self._explain(failure)) from None
        if key and not _blank(completion):
            await self._keep(key, completion)
        return completion

    async def _constrained(
        self, messages: Sequence[Message], params: Mapping[str, Any], schema: Schema | None
    ) -> Completion:
        """Sends the schema in the first form that the server takes, and keeps to that form."""
        forms = _response_formats(schema) if schema and "response_format" not in params else []
        for place, form in list(enumerate(forms))[self._form :]:
            try:
                reply = await self._call(
                    messages, {**params, "response_format": form}, ATTEMPTS, self.deadline, _blank
                )
            except wire.Failure as failure:
                if not failure.rejected:
                    raise
            else:
                self._form = place
                return reply
        reply = await self._call(messages, params, ATTEMPTS, self.deadline, _blank)
        self._form = max(self._form, len(forms))
        self.changes.update(["no schema for its answers"] if forms else [])
        return reply

    async def _keep(self, key: str, completion: Completion) -> None:
        marks = () if store.read(self._marks[0]) else self._marks
        reply, owner = json.dumps(asdict(completion)), f"{self.role}: {self._identity}"
        await store.write(dict.fromkeys(self._rows(key), reply) | dict.fromkeys(marks, owner))

    def _rows(self, key: str) -> tuple[str, str]:
        """Where a reply is kept: for this run, and for any that reuses it."""
        return store.of_run(self._run, key), key

    async def ask(self, messages: Sequence[Message], schema: Schema, tidy: Tidy = dict) -> dict[str, Any]:
        """An object that fits a JSON Schema once `tidy` has mended its form. Raises Unusable after one retry.

        The messages should ask for it too, since not every server takes a schema.
        """
        params = {"temperature": 0}
        try:
            completion = await self.say(messages, schema, **params)
            return _fitting(completion, schema, tidy)
        except Unusable as error:
            first = error
        correction = f"{first}\nReply with one JSON object that fits this schema:\n{json.dumps(schema)}"
        retry = [
            *messages,
            {"role": "assistant", "content": completion.text or "(no answer)"},
            {"role": "user", "content": correction},
        ]
        try:
            return _fitting(await self.say(retry, schema, **params), schema, tidy)
        except Unusable as second:
            if self.cache and self.role == "judge":  # it leaves no verdict, so judging again must ask again
                for asked in (messages, retry):
                    for row in self._rows(self._key(asked, self._with_defaults(params), schema)):
                        await asyncio.to_thread(store.forget, row)
            partial = first.partial if second.partial is None else second.partial
            raise Unusable(f"{self.name}: {second}", partial) from None

    async def check(self) -> None:
        """Raise InputError unless the model can be reached. Any reply passes."""
        if self.cache:
            try:
                await asyncio.to_thread(store.open_cache)
            except OSError as error:
                raise InputError(f"{error}; set USERSIM_CACHE_DIR, or pass --no-cache") from None
        greeting = [{"role": "user", "content": "Say OK."}]
        params = self._with_defaults({"max_tokens": 64})
        try:
            await self._call(
                greeting, params, _CHECK_ATTEMPTS, min(self.deadline, _CHECK_DEADLINE), lambda _: False
            )
        except wire.Failure as failure:
            kind = Unreachable if failure.passing else InputError
            raise kind(f"the {self.role}'s model {self._explain(failure)}") from None

    def _with_defaults(self, params: Mapping[str, Any]) -> dict[str, Any]:
        return with_defaults(self._address.model, params, self.params)

    def _used(self, **counts: Any) -> Usage:
        return Usage(role=self.role, model=self.name, changes=tuple(sorted(self.changes)), **counts)

    def _key(self, messages: Sequence[Message], params: Mapping[str, Any], schema: Schema | None) -> str:
        ours = {name: value for name, value in params.items() if name not in self.params} | {"schema": schema}
        return store.key_of(self._identity, self.role, current_meter().salt, messages, ours, self._shaping)

    def _without_secrets(self, completion: Completion) -> Completion:
        """A server that echoes its key must not get it into a log or the cache."""
        written = json.dumps(asdict(completion), ensure_ascii=False)
        hidden = hide(written, self._secrets, _SHORTEST_ECHO)
        return completion if hidden == written else _unpack(hidden) or Completion(HIDDEN)

    def _explain(self, failure: wire.Failure) -> str:
        said = redact(str(failure), self._secrets)
        return f"{self.name}: {''.join(filter(str.isprintable, said[:_MAX_MESSAGE]))}"

    async def _request(
        self, params: Mapping[str, Any], messages: Sequence[Message], timeout: float
    ) -> wire.Response:
        """A default of ours that the server refuses is left out from then on. The user's own never is."""
        while True:
            sent = {name: value for name, value in params.items() if name not in self._refused}
            try:
                return await self.relay.request(wire.Request(self._address, sent, messages, timeout))
            except wire.Failure as failure:
                ours = (name for name in DISPENSABLE if name in sent and name not in self.params)
                named = next((name for name in ours if DISPENSABLE[name] in str(failure).lower()), None)
                if not (failure.rejected and named):
                    raise
                self._refused.add(named)
                self.changes.add(f"no {DISPENSABLE[named]}")

    async def _call(
        self,
        messages: Sequence[Message],
        params: Mapping[str, Any],
        attempts: int,
        deadline: float,
        unsatisfying: Callable[[Completion], bool],
    ) -> Completion:
        await self.relay.load()
        first_wait = float(os.environ.get("USERSIM_RETRY_WAIT") or _FIRST_WAIT)
        asked_wait = 0.0
        refusals = 0
        throttle = throttle_of(self._address.endpoint or self._address.model)

        async def attempt() -> Completion:
            nonlocal asked_wait, refusals
            try:
                async with throttle.slot(deadline):
                    if reason := current_budget().exhausted:
                        raise OverBudget(reason)
                    answer = await self._request(params, messages, deadline + 1)
            except wire.Failure as failure:
                asked_wait = failure.wait
                refusals += failure.limited
                raise
            asked_wait = 0.0
            usage = self._used(**answer.tokens, cost=answer.cost)
            usage.cost = self.price.of(usage) if self.price else usage.cost
            current_meter().record(usage)
            current_budget().spend(usage)
            return self._without_secrets(answer.completion)

        retrying = AsyncRetrying(
            retry=retry_if_exception(lambda error: isinstance(error, wire.Failure) and error.passing)
            | retry_if_result(unsatisfying),
            wait=lambda state: max(
                asked_wait, first_wait * 2 ** min(state.attempt_number - 1, 5) * _JITTER.uniform(0.5, 1)
            ),
            stop=lambda state: (
                state.attempt_number - refusals + refusals // _REFUSALS_PER_ATTEMPT >= attempts
                or stop_before_delay(deadline)(state)
            ),
            # Raises the last failure. A model that stays blank is no outage: that is its reply.
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        try:
            async with asyncio.timeout(deadline):  # litellm's timeout is per read, and never ends a drip
                return await retrying(attempt)
        except TimeoutError:
            raise wire.Failure(f"no reply within {deadline:g} s", passing=True) from None


def _blank(completion: Completion) -> bool:
    return completion == Completion("")


def _unpack(text: str | None) -> Completion | None:
    try:
        fields = json.loads(text or "")
        calls = tuple(ToolCall(**call) for call in fields["tool_calls"])
        return Completion(**{**fields, "tool_calls": calls, "thinking": tuple(fields.get("thinking", ()))})
    except (ValueError, TypeError, KeyError):
        return None


def _response_formats(schema: Schema) -> list[dict[str, Any]]:
    """OpenAI's form, and then llama-cpp-python's. Strict mode would make every field required."""
    return [
        {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema, "strict": False}},
        {"type": "json_object", "schema": schema},
    ]


def _fitting(completion: Completion, schema: Schema, tidy: Tidy) -> dict[str, Any]:
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match

    validator = Draft202012Validator(schema)
    found = [tidy(candidate) for _, candidate in objects_in(completion.text)]
    if not (found or completion.cut_off):
        found = [tidy(candidate) for candidate in repaired(completion.text)]
    fitting = [candidate for candidate in found if validator.is_valid(candidate)]
    if any(candidate != fitting[0] for candidate in fitting):  # one may be an example, or a quotation
        raise Unusable("The reply held several different answers.")
    if fitting:
        return fitting[0]
    if found and (error := best_match(validator.iter_errors(found[-1]))):
        raise Unusable(f"At {error.json_path}: {error.message[:_MAX_MESSAGE]}", found[-1])
    raise Unusable("The reply was cut off." if completion.cut_off else "The reply held no JSON object.")
