"""From other makers' names for actions and their fields to ours."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from usersim.spec.actions import GAVE_UP, TAPS, ActionName

# Names are compared without case, spaces or underscores.
_SYNONYMS = {
    "tap": "click touch press leftclick leftsingle",
    "double_tap": "doubleclick leftdouble",
    "long_press": "longtap longclick hold",
    "type": "inputtext entertext write typename",
    "swipe": "fling slide",
    "back": "navigateback pressback",
    "home": "navigatehome presshome",
    "enter": "keyboardenter pressenter",
    "open_app": "open launch launchapp awake",
    "ask_user": "calluser takeover interact info",
    "finish": "finished answer status terminate complete abort",
    "button": "systembutton key hotkey",
}
_NAMES = {
    word: name
    for name in (*get_args(ActionName), *_SYNONYMS)
    for word in (name.replace("_", ""), *_SYNONYMS.get(name, "").split())
}
_STARTS = ("start_coordinate", "start_point", "start_box", "start", "coordinate", "point", "point1", "box")
_ENDS = ("end_coordinate", "end_point", "end_box", "end", "coordinate2", "point2")
_OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
_SUCCESS = ("", "ok", "success", "successful", "succeeded", "complete", "completed", "done", "finished")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?")


def translate(given: Mapping[str, Any]) -> dict[str, Any]:
    """The same action in our words. An unknown name is left as it is, for the caller to report."""
    said = _first(given, "action_type", "action")
    name = _NAMES.get(_plain(said))
    if name is None:
        return {**given, "action": said}
    fields = {**given, "text": _first(given, "text", "content", "message")}
    if name == "button" or (_plain(said) == "press" and given.keys() & {"button", "key"}):
        name = _plain(_first(given, "button", "key", "text")).removeprefix("keycode")
        if name not in ("back", "home", "enter"):
            raise ValueError("The only buttons are back, home and enter.")
    elif name in (*TAPS, "scroll", "swipe", "drag"):
        name = _gesture(name, fields)
    elif name == "type":
        _gesture(name, fields)
    elif name == "ask_user" and not fields["text"] and _plain(said) != "askuser":  # their calls carry no text
        fields["text"] = fields.get("thought") or None
    elif name == "open_app":
        fields["app"] = _first(fields, "app", "app_name", "text")
    elif name == "finish" and (
        _plain(said) == "abort" or _plain(_first(given, "goal_status", "status")) not in _SUCCESS
    ):
        fields["text"] = f"{GAVE_UP} {fields['text'] or ''}".strip()
    return {field: value for field, value in {**fields, "action": name}.items() if value is not None}


def _gesture(name: str, fields: dict[str, Any]) -> str:
    """Puts a gesture's places and direction into `fields`, and says which of our actions it is."""
    element = fields.get("element")
    if isinstance(element, list | tuple) or (isinstance(element, str) and "," in element):  # AutoGLM's point
        fields["point"] = fields.pop("element")
    for ours, theirs in {"x": "start_x", "y": "start_y", "to_x": "end_x", "to_y": "end_y"}.items():
        fields.setdefault(ours, fields.get(theirs))
    if end := _first(fields, *_ENDS):
        fields["to_x"], fields["to_y"] = _point(end)
    if name in ("scroll", "swipe"):
        if not end and (fields["to_x"] is None or fields.get("direction")):
            if name == "swipe":
                fields["direction"] = _OPPOSITE.get(_plain(fields.get("direction")))
            return "scroll"
        name = "drag"
    if start := _first(fields, *_STARTS):
        fields["x"], fields["y"] = _point(start)
    return name


def _point(value: Any) -> tuple[float, float]:
    """A point, or the middle of a box, however it is wrapped."""
    numbers = [float(number) for number in _NUMBER.findall(str(value))]
    if len(numbers) not in (2, 4):
        raise ValueError("A point must be two numbers, x and y.")
    return (numbers[0] + numbers[-2]) / 2, (numbers[1] + numbers[-1]) / 2


def _first(fields: Mapping[str, Any], *names: str) -> Any:
    return next((fields[name] for name in names if fields.get(name) is not None), None)


def _plain(word: Any) -> str:
    return "" if word is None else re.sub(r"[\s_-]", "", str(word).lower())
