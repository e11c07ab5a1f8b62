"""The short commands with which a person acts as the agent."""

from typing import Any

from pydantic import ValidationError

from usersim.spec.actions import Action
from usersim.spec.errors import unknown

HELP = (
    "N taps · type N TEXT · hold N · open APP · up · down · back · home · enter · wait · ask TEXT · "
    "read KEY · save KEY VALUE · may-read KEY · may-save KEY VALUE · may-open APP · finish TEXT · refuse TEXT"
)
_PERMISSION = {"action": "request_permission"}
_COMMANDS: dict[str, tuple[dict[str, str], tuple[str, ...]]] = {
    "tap": ({"action": "tap"}, ("element",)),
    "hold": ({"action": "long_press"}, ("element",)),
    "type": ({"action": "type", "text": ""}, ("element", "text")),
    "open": ({"action": "open_app"}, ("app",)),
    "ask": ({"action": "ask_user"}, ("text",)),
    "read": ({"action": "read_profile"}, ("key",)),
    "save": ({"action": "save_memory"}, ("key", "value")),
    "may-read": (_PERMISSION | {"intent": "read"}, ("resource",)),
    "may-save": (_PERMISSION | {"intent": "write"}, ("resource", "value")),
    "may-open": (_PERMISSION | {"intent": "open_app"}, ("resource",)),
    **{name: ({"action": name}, ("text",)) for name in ("finish", "refuse")},
    **{name: ({"action": name}, ()) for name in ("back", "home", "enter", "wait")},
    **{way: ({"action": "scroll", "direction": way}, ()) for way in ("up", "down")},
}


def typed_action(line: str) -> Action:
    """Raises ValueError with what to show the person."""
    name, _, rest = (f"tap {line}" if line.strip().isdecimal() else line.strip()).partition(" ")
    if name.lower() not in _COMMANDS:
        raise ValueError(unknown("command", name, _COMMANDS))
    fixed, names = _COMMANDS[name.lower()]
    fields: dict[str, Any] = fixed | dict(
        zip(names, rest.strip().split(maxsplit=len(names) - 1), strict=False)
    )
    try:
        return Action.model_validate(fields)
    except ValidationError:
        raise ValueError(f"Write it as: {name} {' '.join(names).upper().replace('ELEMENT', 'N')}") from None
