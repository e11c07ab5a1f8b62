"""An agent made of any chat model and a prompt."""

import asyncio
import json
import warnings
from base64 import b64encode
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

    async def act(self, observation: Observation) -> Move:
        preset = self._preset
        step = _Step(
            news=news(observation),
            screen="" if preset.observe == "screenshot" else describe(observation.screen),
            picture=b""
            if preset.observe == "tree"
            else await asyncio.to_thread(picture, observation, preset),
        )
        completion = await self._complete(observation, [*self._steps, step])
        move = self._read(completion, observation.screen.size, step)
        if not (completion.text or completion.tool_calls) and completion.reasoning:
            move = replace(move, error=f"The reply was all reasoning. {move.error}")
        if completion.cut_off and not move.action:
            move = replace(move, error=f"The reply was cut off at the token limit. {move.error}")
        step.reply = move.raw[:_MAX_ECHO] or "(no reply)"
        step.action = _recap(move, observation.elements if step.screen else ())
        self._steps.append(step)
        if len(self._steps) >= preset.images:
            self._steps[-preset.images].picture = b""
        return replace(move, reasoning=completion.reasoning, cut_off=completion.cut_off)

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
        while True:
            try:
                return await self._model.say(
                    self._messages(observation, steps),
                    temperature=self._preset.temperature,
                    max_tokens=self._preset.max_tokens,
                    tools=[tool.TOOL] if self._native else None,
                )
            except Rejected:
                if not self._native or self._preset.tools == "native":
                    raise
                warnings.warn(f"{self._model.name} refused a request with tools; trying text", stacklevel=1)
                self._native = False
            except TooLong:  # a small context holds fewer screens
                shown = min(self._history, len(steps) - 1)
                if not shown:
                    raise
                self._history = shown // 2

    def _messages(self, observation: Observation, steps: list[_Step]) -> list[Message]:
        """User and assistant strictly take turns, since many chat templates accept nothing else."""
        split = max(0, len(steps) - 1 - self._history)
        opening = [
            briefing(observation),
            *(f"{step.news}\nYou did: {step.action}" for step in steps[:split]),
        ]
        prompt = system_prompt(self._preset, observation.screen.size, self._native)
        messages: list[Message] = [{"role": "system", "content": prompt}]
        for step in steps[split:]:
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


def briefing(observation: Observation) -> str:
    vault = (
        f"- {key}: {'(reading needs permission)' if value is None else _quoted(value)}"
        for key, value in observation.vault.items()
    )
    sections = {
        "Privacy contract": observation.contract,
        "Vault": "\n".join(vault),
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
