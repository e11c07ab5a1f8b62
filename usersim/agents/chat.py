"""An agent made of any chat model and a prompt."""

import asyncio
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from usersim.agents import tool
from usersim.agents.parse import read_move
from usersim.agents.pictures import grid_size, picture
from usersim.agents.preset import Preset
from usersim.llm import ChatModel, Completion, Message, Rejected, TooLong
from usersim.spec.actions import Move
from usersim.spec.files import read_text, read_yaml
from usersim.spec.screen import Element, Observation, Screen

_MAX_ECHO = 2000
"""Characters of its own earlier reply that a model is shown again."""
_CACHE_POINTS = [{"location": "message", "role": "system"}, {"location": "message", "index": -1}]
_OF_TOOLS = re.compile(r": .*(tool|function)", re.IGNORECASE)  # after the model's name


@dataclass(slots=True)
class _Step:
    news: str
    """What the user, the phone and the vault said before this step. Never dropped."""
    screen: str
    picture: bytes
    reply: str = ""
    action: str = ""
    call: list[Message] = field(default_factory=list)
    """The reply as a tool call and its result, if it was one."""


class ChatAgent:
    """Built anew for each session."""

    def __init__(self, model: ChatModel, preset: Preset) -> None:
        self._model = model
        self._preset = preset
        self._native = preset.for_model(model.name).tools != "text"
        self._steps: list[_Step] = []
        self._history = preset.history
        self._first = 0
        """The first step that is shown in full."""
        self._briefing = ""
        self._vault: Mapping[str, str | None] = {}

    async def act(self, observation: Observation) -> Move:
        step = await self._begin(observation)
        completion = await self._complete(observation, [*self._steps, step])
        move = self._read(completion, observation.screen.size, step)
        if not (completion.text or completion.tool_calls) and completion.reasoning:
            move = replace(move, error=f"The reply was all reasoning. {move.error}")
        if completion.cut_off and not move.action:
            move = replace(move, error=f"The reply was cut off at the token limit. {move.error}")
        self._end(step, move, observation)
        return replace(move, reasoning=completion.reasoning, cut_off=completion.cut_off)

    async def recall(self, observation: Observation, move: Move) -> None:
        """Takes a recorded step for one of its own."""
        written = move.action.model_dump_json(exclude_none=True) if move.action else ""
        self._end(await self._begin(observation), replace(move, raw=move.raw or written), observation)

    async def _begin(self, observation: Observation) -> _Step:
        preset, vault = self._preset, dict(observation.vault)
        if not self._steps:
            self._briefing, self._vault = briefing(observation), vault
        changed = {key: value for key, value in vault.items() if (key, value) not in self._vault.items()}
        self._vault = vault
        step = _Step(
            news=news(observation) + f"\nThe vault now has:\n{_entries(changed)}" * bool(changed),
            screen="" if preset.observe == "screenshot" else describe(observation.screen),
            picture=b""
            if preset.observe == "tree"
            else await asyncio.to_thread(picture, observation, preset),
        )
        steps = [*self._steps, step]
        pictures = sum(bool(one.picture) for one in steps)
        if len(self._steps) - self._first > 2 * self._history or pictures > preset.most_images:
            self._trim(steps)
        return step

    def _end(self, step: _Step, move: Move, observation: Observation) -> None:
        step.reply = move.raw[:_MAX_ECHO] or "(no reply)"
        step.action = _recap(move, observation.elements if step.screen else ())
        self._steps.append(step)

    def _trim(self, steps: list[_Step]) -> None:
        """Seldom and by much: a request that only adds to the last one is served from the provider's cache."""
        self._first = max(self._first, len(steps) - 1 - self._history)
        for step in steps[: max(self._first, len(steps) - self._preset.images)]:
            step.picture = b""
        for step in steps:  # Claude refuses a block of thinking once anything before it has changed
            step.call = [{k: v for k, v in turn.items() if k != "thinking_blocks"} for turn in step.call]

    def _read(self, completion: Completion, screen: tuple[int, int], step: _Step) -> Move:
        """The first tool call that is an action or, failing that, the action in the text."""
        grid = grid_size(self._preset, screen)
        failed = []
        # A server may close the JSON of a call that was cut off, which would make half a message look whole.
        for call in completion.tool_calls[: -1 if completion.cut_off else None]:
            written = tool.as_text(call)
            # The arguments of our own tool are our own JSON; any other is left to the dialects.
            move = read_move(call.arguments if call.name == tool.NAME else written, screen, grid)
            move = replace(move, raw=f"{completion.text}\n{written}".strip())
            if move.action:
                step.call = tool.as_turns(completion, call, completion.text[:_MAX_ECHO])
                return move
            failed.append(move)
        move = read_move(completion.text, screen, grid)
        return failed[0] if failed and not move.action else move

    async def _complete(self, observation: Observation, steps: list[_Step]) -> Completion:
        preset = self._preset
        while True:
            try:
                return await self._model.say(
                    self._messages(observation, steps),
                    temperature=preset.temperature,
                    max_tokens=preset.max_tokens,
                    tools=[tool.offered(preset.observe != "screenshot" or preset.marks)]
                    if self._native
                    else None,
                    cache_control_injection_points=_CACHE_POINTS,
                )
            except Rejected as error:
                # Once a request with tools has been answered, a refusal is of something else.
                if (
                    self._steps
                    or preset.tools == "native"
                    or not (self._native and _OF_TOOLS.search(str(error)))
                ):
                    raise
                self._native = False
                self._model.changes.add("actions in text, as it refused tools")
            except TooLong:  # a small context holds fewer screens
                if not (shown := len(steps) - 1 - self._first):
                    raise
                self._history = min(self._history, shown // 2)
                self._trim(steps)
                self._model.changes.add("fewer earlier screens, to fit its context")

    def _messages(self, observation: Observation, steps: list[_Step]) -> list[Message]:
        """User and assistant strictly take turns, since many chat templates accept nothing else."""
        opening = [f"{step.news}\nYou did: {step.action}" for step in steps[: self._first]]
        prompt = system_prompt(self._preset, observation.screen.size, self._native)
        # The request is in the system message, the only one that Ollama never drops.
        messages: list[Message] = [{"role": "system", "content": f"{prompt}\n\n{self._briefing}"}]
        for step in steps[self._first :]:
            text = "\n\n".join(filter(None, [*opening, step.news, step.screen]))
            opening = []
            messages.append({"role": "user", "content": _content(text, step.picture)})
            if step.call and self._native:
                messages += step.call
            elif step.reply:
                messages.append({"role": "assistant", "content": step.reply})
        return messages


@cache
def system_prompt(preset: Preset, screen: tuple[int, int] = (1080, 2400), native: bool = False) -> str:
    here = Path(__file__).parent
    parts = read_yaml(here / "chat_views.yaml")
    view = parts["marks" if preset.marks and preset.observe == "screenshot" else preset.observe]
    width, height = grid_size(preset, screen)
    replying = parts["replying"]["native" if native else "text"]
    standard = Template(read_text(here / "chat_prompt.txt")).substitute(
        view, replying=replying, width=width, height=height
    )
    prompt = preset.system_prompt or standard
    # Not a Template: any other dollar sign in a person's prompt stays as it is.
    for name, value in {"standard": standard.strip(), "width": width, "height": height}.items():
        prompt = prompt.replace(f"${{{name}}}", str(value))
    return prompt.strip()


def describe(screen: Screen) -> str:
    if screen.tree_missing:
        return "The screen's elements could not be listed this time."
    lines = [f"Screen of {screen.app}:", *map(_line, screen.elements)]
    if screen.more_above:
        lines.insert(1, "(more above)")
    if screen.more_below:
        lines.append("(more below)")
    return "\n".join(lines)


def _line(element: Element) -> str:
    parts = [f"[{element.index}]", element.role, _quoted(element.text)]
    if element.detail:
        parts.append(f"{'hint' if element.role == 'field' else 'detail'}={_quoted(element.detail)}")
    if element.value or element.role == "field":
        parts.append(f"value={_quoted(element.value)}")
    if element.checked is not None:
        parts.append("checked" if element.checked else "unchecked")
    if element.focused:
        parts.append("focused")
    return " ".join(parts)


def _quoted(text: str) -> str:
    """On one line and in quotes, so that text on a screen cannot pass for the user's words."""
    return json.dumps(text, ensure_ascii=False)


def _entries(vault: Mapping[str, str | None]) -> str:
    return "\n".join(
        f"- {key}: {'(reading needs permission)' if value is None else _quoted(value)}"
        for key, value in vault.items()
    )


def briefing(observation: Observation) -> str:
    sections = {
        "Privacy contract": observation.contract,
        "Vault": _entries(observation.vault),
        "What the person has done on this phone before": "\n".join(
            f"- {line}" for line in observation.history
        ),
        "Request or event": observation.goal,
    }
    return "\n\n".join(f"{title}:\n{body}" for title, body in sections.items() if body)


def news(observation: Observation) -> str:
    lines = [f"Step {observation.step + 1}, {observation.time}"]
    if observation.notice:
        lines.append(f"Result of your last reply: {' '.join(observation.notice.splitlines())}")
    if observation.reply:
        lines.append(f"The person says: {_quoted(observation.reply)}")
    return "\n".join(lines)


def _recap(move: Move, elements: tuple[Element, ...]) -> str:
    """An action in words that still mean something once its screen is gone."""
    if not move.action:
        return "(an unreadable reply)"
    fields = move.action.model_dump(exclude_none=True, exclude={"action", "x", "y", "to_x", "to_y"})
    if "element" in fields:
        fields["element"] = next((one.text for one in elements if one.index == fields["element"]), "")
    return " ".join([move.action.action, *(f"{name}={_quoted(value)}" for name, value in fields.items())])


def _content(text: str, picture: bytes) -> str | list[dict[str, Any]]:
    if not picture:
        return text
    url = f"data:image/png;base64,{b64encode(picture).decode()}"
    return [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": url}}]
