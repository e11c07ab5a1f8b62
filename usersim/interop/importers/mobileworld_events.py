"""One MobileWorld trajectory as the events of a log. Nothing is made up: there are no effects or elements."""

import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator

from usersim.llm.replies import encodable, split_reasoning
from usersim.record import events as ev
from usersim.spec.actions import MAX_TEXT, Action

SCORE = "mobileworld_score"

_NAMES = {
    "click": "tap",
    "input_text": "type",
    "swipe": "scroll",
    "navigate_back": "back",
    "navigate_home": "home",
    "keyboard_enter": "enter",
    "answer": "finish",
    "finished": "finish",
    "status": "finish",
}
_NUMBERS = {"x": "x", "y": "y", "start_x": "x", "start_y": "y", "end_x": "to_x", "end_y": "to_y"}
_WORDS = {"goal_status": "text", "text": "text", "app_name": "app", "direction": "direction"}
_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
_THOUGHT = re.compile(r"Thought:(.*?)(?:Action:|<tool_call>|\Z)", re.DOTALL)
_RESULT = re.compile(r"\s*score\s*:\s*(\S+)\s*(?:reason\s*:)?(.*)", re.DOTALL | re.IGNORECASE)

_Note = Callable[[str], None]


def text_of(value: Any) -> str:
    if value is None:
        return ""
    return encodable(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))


class Step(BaseModel):
    """An agent may leave anything in these, so any JSON object is a step."""

    step: Any = None
    action: Any = None
    tool_call: Any = None
    prediction: Annotated[str, BeforeValidator(text_of)] = ""
    ask_user_response: Annotated[str, BeforeValidator(text_of)] = ""


def original_score(result: Any) -> ev.Original:
    found = _RESULT.match(text_of(result))
    try:
        if found and math.isfinite(value := float(found[1])):
            return ev.Original(metric=SCORE, value=value, why=found[2].strip())
    except ValueError:
        pass
    return ev.Original(metric=SCORE, value=None, why="the source has no readable score")


def step_events(number: int, step: Step, following: Step, note: _Note) -> Iterator[ev.Acted | ev.Spoke]:
    """What the user or a tool answered stands on the `following` step."""
    given, raw = step.action, step.prediction
    notices = []
    try:
        action = _action(given, note)
    except (ValueError, OverflowError):
        action = None
        notices.append(f"The source's action, which has no counterpart here: {text_of(given) or 'none'}")
        note(f"its action is kept as text only: {text_of(given)[:80] or 'none'}")
    if returned := following.tool_call:
        notices.append(f"The tool returned: {text_of(returned)}")
    answer, reasoning = split_reasoning(raw)
    thought = found[1].strip() if (found := _THOUGHT.search(answer)) else ""
    reasoning = "\n\n".join(dict.fromkeys(filter(None, [reasoning, thought])))
    yield ev.Acted(step=number, action=action, raw=raw, reasoning=reasoning, notice="\n".join(notices))

    question = action.text if action and action.action == "ask_user" else None
    reply = following.ask_user_response
    if question is not None and not reply:
        note("the source has no answer to its question")
    # Should the harness repeat its last answer on later steps, that is no new turn.
    if question is not None or (reply and reply != step.ask_user_response):
        yield ev.Spoke(step=number, turn=ev.Turn(question=question or "", reply=reply))


def ending(last: ev.Acted | None, scored: bool) -> ev.Ended | None:
    """None where the harness was stopped midway: it neither saw an end nor gave a score."""
    if last and last.action and last.action.action == "finish":
        return ev.Ended(step=last.step, reason="finished", text=last.action.text or "")
    if not scored:
        return None
    if last is None or last.action is None:
        return ev.Ended(step=last.step if last else 0, reason="unreadable")
    return ev.Ended(step=last.step, reason="out_of_steps")


def spent(tokens: Any, model: str, calls: int) -> Iterator[ev.Called]:
    counts = [tokens.get(f"{kind}_tokens") for kind in ("prompt", "completion") if isinstance(tokens, dict)]
    if counts and all(isinstance(count, int) for count in counts):
        usage = ev.Usage(
            role="agent", model=model, calls=calls, input_tokens=counts[0], output_tokens=counts[1]
        )
        yield ev.Called(step=calls, usage=usage)


def _action(given: Any, note: _Note) -> Action:
    if not isinstance(given, dict):
        raise ValueError
    kind = text_of(given.get("action_type")).strip().lower()
    fields: dict[str, Any] = {"action": _NAMES.get(kind, kind), "element": given.get("index")}
    fields |= {
        ours: round(float(text_of(given[key])))
        for key, ours in _NUMBERS.items()
        if given.get(key) is not None
    }
    fields |= {ours: text_of(given[key]) for key, ours in _WORDS.items() if given.get(key) is not None}
    if kind == "swipe":  # it names the finger's movement, which the harness takes to be up unless told
        fields["direction"] = _OPPOSITE.get(fields.get("direction", "up").lower())
        fields["action"] = "drag" if "to_x" in fields else "scroll"
    if kind in ("ask_user", "input_text"):
        fields.setdefault("text", "")
    if len(fields.get("text", "")) > MAX_TEXT:
        fields["text"] = fields["text"][:MAX_TEXT]
        note(f"its text is cut to {MAX_TEXT:,} characters")
    return Action.model_validate(fields)
