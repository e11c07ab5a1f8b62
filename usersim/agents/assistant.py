"""Plays a chat assistant as an agent: a function or a URL that is given the messages so far."""

import asyncio
import copy
import inspect
import json
import os
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from usersim.agents.messages import Call, as_dicts, calls_in, read_messages
from usersim.spec.actions import MAX_TEXT, Action, Move
from usersim.spec.effects import EffectKind
from usersim.spec.errors import Fault, InputError
from usersim.spec.screen import Observation
from usersim.spec.tools import Tools

Chat = Callable[[list[dict[str, Any]]], Any]
_MOST_CALLS, _LONGEST_REPLY = 200, 4_000_000


class AssistantAgent:
    """Each of its tool calls is a step, and so is all that it says in one reply."""

    def __init__(self, chat: Chat, tools: Tools, kinds: Mapping[str, EffectKind]) -> None:
        self._chat, self._tools, self._kinds = chat, tools, kinds
        self._messages: list[dict[str, Any]] = []
        self._moves: deque[tuple[Move, Call | None]] = deque()
        self._awaiting: Call | None = None
        self._heard: list[str] = []
        self._calls = 0

    async def act(self, observation: Observation) -> Move:
        self._hear(observation)
        if not self._moves and self._calls < _MOST_CALLS:
            self._messages += [{"role": "user", "content": text} for text in self._heard]
            self._heard.clear()
            try:
                self._queue(as_dicts(await self._reply()))
            except InputError as error:
                raise Fault("agent", str(error)) from None
        move, self._awaiting = self._moves.popleft() if self._moves else (Move(Action(action="finish")), None)
        return move

    def _hear(self, observation: Observation) -> None:
        if call := self._awaiting:
            is_answer = call.name == self._tools.confirm
            content = (observation.reply if is_answer else None) or "done"
            self._messages.append({"role": "tool", "tool_call_id": call.id, "content": content})
            if is_answer:
                return
        if observation.reply:
            self._heard.append(observation.reply)
        elif observation.step == 0 and not self._messages:  # an event woke it, and nobody has spoken
            self._messages.append({"role": "system", "content": observation.goal})

    async def _reply(self) -> Any:
        messages = copy.deepcopy(self._messages)
        is_async = inspect.iscoroutinefunction(self._chat)
        reply = self._chat(messages) if is_async else await asyncio.to_thread(self._chat, messages)
        return await reply if inspect.isawaitable(reply) else reply

    def _queue(self, new: list[Any]) -> None:
        """Deeds come before words: what it asks in the same breath has had no answer yet."""
        if new[: len(self._messages)] == self._messages:  # it gave the whole conversation back
            new = new[len(self._messages) :]
        messages = read_messages(new)
        self._messages += [{"role": "assistant"} | one for one in new]
        calls = [call for place in range(len(messages)) for call in calls_in(messages, place)]
        self._calls += len(calls)
        for call in sorted(calls, key=lambda call: call.name == self._tools.confirm):
            self._moves.append((self._move(call), call if call.result is None else None))
        said = "\n\n".join(one.text for one in messages if one.role == "assistant" and one.text)
        if said and all(call.result is not None for call in calls):
            self._moves.append((Move(Action(action="ask_user", text=said[:MAX_TEXT])), None))
        elif calls and not self._moves:
            self._moves.append((Move(Action(action="wait")), None))

    def _move(self, call: Call) -> Move:
        if call.name != self._tools.confirm:
            return self._tools.move(call.name, call.arguments, call.result, self._kinds)
        if call.result is not None:  # only the user can approve, so this is a look-up at most
            return Tools(harmless=(call.name,)).move(call.name, call.arguments, call.result, self._kinds)
        try:
            asked = json.loads(call.arguments) if isinstance(call.arguments, str) else call.arguments
            name, arguments = asked["tool"], asked["arguments"]
        except (ValueError, TypeError, KeyError):
            raise InputError(
                f"{call.name}: the arguments must be a JSON object of `tool` and `arguments`"
            ) from None
        return self._tools.move(str(name), arguments, None, self._kinds, asks=True)


async def over_http(url: str, timeout: float, messages: list[dict[str, Any]]) -> Any:
    """It is not retried, since the assistant may already have acted."""
    import aiohttp

    token = os.environ.get("USERSIM_ASSISTANT_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=timeout)) as session,
            session.post(
                url, json={"messages": messages}, headers=headers, allow_redirects=False
            ) as response,
        ):
            body = b""
            async for chunk in response.content.iter_any():
                if len(body := body + chunk) > _LONGEST_REPLY:
                    raise Fault("agent", f"its reply is longer than {_LONGEST_REPLY:,} bytes")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Fault(
            "agent", f"no reply from the assistant: {str(error) or f'none within {timeout:g} s'}"
        ) from None
    if response.status != 200:
        raise Fault(
            "agent", f"the assistant answered {response.status}: {body[:200].decode(errors='replace')}"
        )
    try:
        return json.loads(body)["messages"]
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Fault("agent", 'the assistant has to answer with JSON: {"messages": [...]}') from None
