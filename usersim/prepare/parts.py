"""The agents, the user and the device of a run. Ours are resolved in the same way as anybody's."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from usersim.agents.assistant import AssistantAgent, Chat, over_http
from usersim.agents.builtin import BUILTIN
from usersim.agents.chat import ChatAgent
from usersim.agents.preset import STANDARD, Preset
from usersim.engine.baselines import scripted
from usersim.engine.play import USERS
from usersim.llm import ChatModel, redact, without_keys
from usersim.phone.virtual import VirtualPhone
from usersim.plugins.resolve import Part, resolve, resolve_function
from usersim.protocols import Agent
from usersim.settings.flags import NAMED
from usersim.settings.model import Settings
from usersim.spec.case import Case
from usersim.spec.errors import InputError
from usersim.spec.files import read_text
from usersim.spec.suite import TaskFile
from usersim.spec.tools import Tools
from usersim.user.embedding import embed
from usersim.user.simulated import SimulatedUser


def agents_of(settings: Settings, preset: Preset) -> dict[str, Part]:
    """Each agent under a distinct name that is safe as a folder's."""

    def of_model(spec: str) -> Part:
        model = settings.model(spec, "agent")
        return Part(model.name, partial(_chat_agent, model, preset.for_model(model.name)), model)

    built_in = {name: partial(scripted, name, settings.seed) for name in BUILTIN}
    found: dict[str, Part] = {}
    if settings.agent and settings.assistant:
        raise InputError("--agent plays on a phone and --assistant without one, so give only one of them")
    given = settings.agent or settings.assistant or list(BUILTIN)
    for agent in (one for place, one in enumerate(given) if one not in given[:place]):
        named = NAMED.fullmatch(agent) if isinstance(agent, str) else None
        spec = named[2] if named else agent
        part = (
            _assistant(spec, settings) if settings.assistant else resolve("agent", spec, built_in, of_model)
        )
        if named:  # what the name stands for must not change on resuming
            part = replace(part, name=named[1].strip(), digest=part.digest or part.name)
        if any(other.name == part.name for other in found.values()):
            raise InputError(f"two agents are both called {part.name!r}; rename one")
        name = folder_name(_short(part))
        found[f"{name}-{len(found) + 1}" if name.lower() in map(str.lower, found) else name] = part
    return found


def _short(part: Part) -> str:
    if part.model:
        return part.name.partition("@")[0]
    return "assistant" if "://" in part.name else part.name.rpartition(":")[2]


def _assistant(given: Any, settings: Settings) -> Part:
    if isinstance(given, str) and re.match(r"https?://", given):
        chat: Chat = partial(over_http, given, settings.call_timeout)
        name, code = redact(given), ""
    else:
        name, chat, code = resolve_function(given)
    return Part(name, partial(_assistant_agent, chat), own=AssistantAgent, digest=code)


def _assistant_agent(chat: Chat, file: TaskFile, case: Case, session: int) -> Agent:
    return AssistantAgent(chat, file.tools or Tools(), case.kinds)


def folder_name(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name)[-60:].strip(".-") or "agent"


def user_of(settings: Settings) -> Part:
    def of_model(spec: str) -> Part:
        model = settings.model(spec, "user")
        return Part(model.name, partial(SimulatedUser, model=model), model)

    part = resolve("user", settings.user or "offline", USERS, of_model)
    if settings.user_param and not part.model:
        raise InputError("--user-param needs a user model: --user MODEL")
    if part.name == "local":
        embed([])  # so that a missing extra or model stops the run before it starts
    return part


def device_of(settings: Settings) -> Part:
    return resolve(
        "device",
        settings.device,
        {"virtual": VirtualPhone},
        others=("adb", "adb:SERIAL", "avd:NAME", "knowu:URL", "mobileworld:URL"),
    )


def preset_of(settings: Settings) -> Preset:
    changes = settings.model_dump(include={"observe", "tools", "marks", "grid"}, exclude_none=True)
    if settings.system_prompt:
        changes["system_prompt"] = read_text(Path(settings.system_prompt).expanduser()).strip()
        if not changes["system_prompt"]:
            raise InputError(f"{settings.system_prompt}: the system prompt is empty")
    preset = STANDARD.model_copy(update=changes)
    if preset.marks and preset.observe == "tree":
        raise InputError("--marks are drawn on screenshots: add --observe screenshot or --observe both")
    is_altered = preset != STANDARD or settings.max_steps or without_keys(settings.agent_param)
    return preset.model_copy(update={"name": f"{STANDARD.name} (altered)"}) if is_altered else STANDARD


def _chat_agent(model: ChatModel, preset: Preset, file: TaskFile, case: Case, session: int) -> Agent:
    if case.still:  # there are no elements to list or mark
        preset = preset.model_copy(update={"observe": "screenshot", "marks": False})
    return ChatAgent(model, preset)
