"""From whatever an agent says to one action.

The dialects find the actions that a text seems to hold, and put each into our own words. Choosing among
them, scaling coordinates and checking are done here, once for all dialects.
"""

from collections.abc import Mapping
from typing import Any, get_args

from pydantic import ValidationError

from usersim.agents.dialects import candidates, thought_in
from usersim.agents.dialects.syntax import tidy
from usersim.agents.dialects.vocabulary import translate
from usersim.llm.replies import MAX_REPLY, encodable, split_reasoning
from usersim.protocols import Reply
from usersim.spec.actions import TAPS, Action, ActionName, Move
from usersim.spec.errors import unknown

Size = tuple[float, float]

_EXAMPLE = 'Reply with one JSON object, such as {"action": "scroll", "direction": "down"}.'

_NAMES = get_args(ActionName)
_FIELDS = {
    **dict.fromkeys(TAPS, ("element", "x", "y")),
    "type": ("text", "element", "x", "y"),
    "scroll": ("direction",),
    "drag": ("x", "y", "to_x", "to_y"),
    "open_app": ("app",),
    "ask_user": ("text",),
    "request_permission": ("intent", "resource", "reason", "value"),
    "read_profile": ("key",),
    "save_memory": ("key", "value"),
    "finish": ("text",),
    "refuse": ("text",),
}
_AXIS = {"x": 0, "y": 1, "to_x": 0, "to_y": 1}


class UnreadableReply(ValueError):
    """If an agent's own code lets this pass, it is the agent's unreadable step and no fault."""

    def __init__(self, move: Move) -> None:
        super().__init__(move.error)
        self.move = move


def parse_action(text: str, screen: tuple[int, int] = (1080, 2400), grid: Size = (1000, 1000)) -> Action:
    """The first valid action outside the reasoning, in screen pixels.

    `grid` is the size of the space that the model's coordinates are in. An unreadable reply raises a
    ValueError whose message can be shown to the model.
    """
    if min(*screen, *grid) <= 0:
        raise ValueError(f"The screen {screen} and the grid {grid} must have a positive size.")
    if not isinstance(text, str):
        raise ValueError(f"The reply was not text. {_EXAMPLE}")
    move = read_move(text, screen, grid)
    if move.action is None:
        raise UnreadableReply(move)
    return move.action


def to_move(reply: Reply, screen: tuple[int, int]) -> Move:
    """What an agent's `act` returned, as a move. Its coordinates are screen pixels."""
    if isinstance(reply, Action):
        return Move(reply)
    if isinstance(reply, Move) and (
        isinstance(reply.action, Action) or (reply.action is None and reply.error)
    ):
        return reply
    if isinstance(reply, str):
        return read_move(reply, screen, screen)
    if not isinstance(reply, Mapping):
        return Move(None, error=f"act returned {type(reply).__name__}, which holds no action. {_EXAMPLE}")
    try:
        return Move(_action(tidy(reply), screen, screen))
    except ValueError as error:
        return Move(None, encodable(repr(reply)[:MAX_REPLY]), error=str(error))


def read_move(text: str, screen: tuple[int, int], grid: Size) -> Move:
    """As `parse_action`, with the reasoning set apart, and the reason in place of an exception."""
    answer, reasoning = split_reasoning(encodable(text[:MAX_REPLY]))
    if len(text) > MAX_REPLY:
        return Move(None, answer, reasoning, f"The reply is longer than {MAX_REPLY:,} characters. {_EXAMPLE}")
    error, thought = "", thought_in(answer) or reasoning
    for fields in candidates(answer):
        try:
            return Move(_action({"thought": thought} | fields, screen, grid), answer, reasoning)
        except ValueError as mistake:
            error = error or str(mistake)
    nothing = f"No action was found{' outside the reasoning' if reasoning else ''}. {_EXAMPLE}"
    return Move(None, answer, reasoning, error or nothing)


def _action(given: Mapping[str, Any], screen: tuple[int, int], grid: Size) -> Action:
    given = translate(given)
    if not isinstance(given.get("action"), str):
        raise ValueError(f'"action" must be the name of an action. {_EXAMPLE}')
    name = given["action"].strip().lower()
    if name not in _NAMES:
        raise ValueError(unknown("action", name[:60], _NAMES))
    # Models add thoughts of their own, and blanks for fields that the action does not have.
    is_by_element = name in (*TAPS, "type") and "element" in given
    wanted = [field for field in _FIELDS.get(name, ()) if not (is_by_element and field in _AXIS)]
    fields = {field: given[field] for field in wanted if field in given}
    if isinstance(fields.get("element"), bool):
        raise ValueError("element must be an element's number")
    for field, axis in _AXIS.items():
        if field in fields:
            fields[field] = _pixel(field, fields[field], screen[axis], grid[axis])
    try:
        return Action.model_validate({"action": name, **fields})
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(
            ": ".join([*map(str, first["loc"]), first["msg"].removeprefix("Value error, ")])
        ) from None


def _pixel(field: str, value: Any, pixels: int, span: float) -> int:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        number = -1
    if isinstance(value, bool) or not 0 <= number <= span:
        raise ValueError(f"{field} must be a number from 0 to {span:g}")
    return min(round(number * pixels / span), pixels - 1)
