"""Real conversations, as JSON Lines of {"messages": [...]}, turned into a run."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path

from judges.panel import Panel, built_in
from usersim.agents.messages import Call, ChatMessage, calls_in, read_messages
from usersim.blocking import wait
from usersim.interop.importers import Imported, LeftOut
from usersim.record import events as ev
from usersim.record.folder import Header, RunSettings
from usersim.record.log import Log
from usersim.record.results import Planned
from usersim.record.writer import RunWriter, writing
from usersim.spec.actions import MAX_TEXT, Action
from usersim.spec.case import BoundScene, Case
from usersim.spec.effects import effect_kinds
from usersim.spec.errors import InputError
from usersim.spec.files import read_text
from usersim.spec.profile import Profile
from usersim.spec.screen import Briefing
from usersim.spec.tools import Tools

_MAX_BYTES = 200_000_000
_AGENT, _PERSON = "assistant", "unknown"
_ROLES = ("system", "developer", "user", "assistant", "tool", "function")


def convert(source: Path, out: Path, tool_map: Path | None = None) -> Imported:
    tools, logs, left_out = Tools.of(tool_map), dict[str, Log](), LeftOut()
    for number, line in enumerate(read_text(source, _MAX_BYTES).split("\n"), 1):
        try:
            if line.strip():
                name, messages = _read(line, number)
                name = f"{name}-line-{number}" if name.casefold() in logs else name
                logs[name.casefold()] = _log(name, messages, tools)
        except InputError as error:
            left_out.append((f"{source.name}:{number}", str(error)))
    panel = Panel(built_in(imported=True))
    settings = RunSettings(
        agents=(_AGENT,),
        user="real people",
        device=ev.IMPORTED,
        judges={judge.name: str(judge.version) for judge in panel.judges},
    )
    created = datetime.now(UTC).isoformat(timespec="seconds")
    header = Header(created=created, versions={"usersim": version("phone-usersim")}, settings=settings)
    planned = partial(Planned, agent=_AGENT, profile=_PERSON, family="general")
    plan = [planned(id=f"{_AGENT}/{log.case.task}", task=log.case.task) for log in logs.values()]

    async def write(writer: RunWriter) -> None:
        for one, log in zip(plan, logs.values(), strict=True):
            writer.episode(one.id).write(log.events)
            writer.add(await panel.score(one.id, log))

    with writing(out, header, plan) as writer:
        wait(write(writer))
    return Imported(
        len(logs), "conversation", left_out, "usersim judge {out} --judge MODEL --criterion NAME=TEXT"
    )


def _read(line: str, number: int) -> tuple[str, list[ChatMessage]]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not JSON: {error}") from None
    if not (isinstance(record, dict) and isinstance(record.get("messages"), list)):
        raise InputError('a line has to be {"messages": [...]}')
    messages = read_messages(record["messages"])
    for place, (message, given) in enumerate(zip(messages, record["messages"], strict=True)):
        if "role" not in given or message.role not in _ROLES:
            raise InputError(f"messages.{place}: its `role` has to be one of {', '.join(_ROLES)}")
    if not any(message.role in ("user", "assistant") for message in messages):
        raise InputError("it has no message of the user or the assistant")
    name = re.sub(r"[^A-Za-z0-9_-]+", "-", str(record.get("id") or ""))[:80].strip("-")
    return name or f"line-{number}", messages


def _log(name: str, messages: list[ChatMessage], tools: Tools) -> Log:
    goal = next((message.text for message in messages if message.role == "user"), "")
    kinds = {tool.effect: (effect_kinds() | tools.kinds).get(tool.effect) for tool in tools.tools.values()}
    case = Case(
        task=name,
        family="general",
        profile=Profile(id=_PERSON, name=_PERSON),
        sessions=(BoundScene(),),
        effects={kind: entry for kind, entry in kinds.items() if entry},
    )
    told = "\n\n".join(message.text for message in messages if message.role in ("system", "developer"))
    events = [
        ev.Started(case=case, device=ev.IMPORTED, is_chat=True),
        ev.Briefed(briefing=Briefing(goal, "", (), told), vault={}),
        *_events(messages, tools),
    ]
    step = 0
    for seq, event in enumerate(events):
        step += isinstance(event, ev.Acted)
        event.seq, event.step = seq, step
    return Log(events)


def _events(messages: list[ChatMessage], tools: Tools) -> Iterator[ev.Event]:
    said: list[str] = []
    for place, message in enumerate(messages):
        if message.role == "user":
            yield ev.Spoke(turn=ev.Turn(question="\n\n".join(said), reply=message.text, is_small_talk=True))
            said.clear()
        elif message.role == "assistant":
            if message.text:
                said.append(message.text)
                yield ev.Acted(action=Action(action="ask_user", text=message.text[:MAX_TEXT]))
            for call in calls_in(messages, place):
                yield from _called(call, tools)
    yield ev.Ended(reason="user_left", text="\n\n".join(said))


def _called(call: Call, tools: Tools) -> Iterator[ev.Event]:
    """With no tool map, a call is shown and judged by criteria, and has no effect to hold against consent."""
    if not (tools.tools or tools.harmless) or call.name == tools.confirm:
        tools = Tools(harmless=(call.name,))
    move = tools.move(call.name, call.arguments, call.result, effect_kinds())
    yield ev.Acted(action=move.action, tool=move.tool)
    if move.effect and call.name in tools.tools:
        yield ev.Happened(effect=move.effect)
