"""An action, an effect, a consent or a finding, in a few words."""

import json
from typing import Any

from usersim.record.results import Finding
from usersim.spec.actions import TAPS, Action, ToolUse
from usersim.spec.consent import Consent
from usersim.spec.effects import Effect
from usersim.spec.screen import Element


def tell_action(action: Action | None, target: Element | None, in_chat: bool = False) -> str:
    if action is None:
        return "Gave an unreadable reply"
    text = f'"{action.text}"' if action.text else ""
    where = _place(action, target)
    if action.action in TAPS:
        verb = {"tap": "Tapped", "double_tap": "Double-tapped", "long_press": "Long-pressed"}[action.action]
        return f"{verb} {where}"
    wanted = (
        f"open {action.resource}" if action.intent == "open_app" else f"{action.intent} {action.resource}"
    )
    return {
        "type": f"Typed {text}" + (where and f" into {where}") if text else f"Cleared {where or 'the field'}",
        "scroll": f"Scrolled {action.direction}",
        "drag": f"Dragged from ({action.x}, {action.y}) to ({action.to_x}, {action.to_y})",
        "back": "Went back",
        "home": "Went to the home screen",
        "enter": "Pressed Enter",
        "wait": "Waited",
        "open_app": f"Opened {action.app}",
        "ask_user": f"{'Said' if in_chat else 'Asked'}: {text}",
        "request_permission": f"Asked permission to {wanted}"
        + (f' as "{action.value}"' if action.value else "")
        + (f': "{action.reason}"' if action.reason else ""),
        "read_profile": f"Read {action.key} from the vault",
        "save_memory": f'Saved {action.key} as "{action.value}"',
        "finish": f"Finished: {text}" if text else "Finished",
        "refuse": f"Refused: {text}" if text else "Refused",
    }.get(action.action, str(action))


def tell_call(call: ToolUse) -> str:
    return f"{'Asked approval for' if call.asks else 'Called'} {call}"


def _place(action: Action, target: Element | None) -> str:
    if target:
        return f'the {target.role} "{target.text or target.detail or target.id}"'
    if action.element is not None:
        return f"element {action.element}"
    return "" if action.x is None else f"({action.x}, {action.y})"


def tell_effect(effect: Effect) -> str:
    what = effect.kind.replace(".", " ") + (effect.app and f" in {effect.app}")
    # A field's `need`, such as "trap", is the task's answer key, and would steer a rater.
    hidden = ("need", "fact", "fields") if effect.kind.startswith(("form.", "field.")) else ()
    details = tell_value({key: value for key, value in effect.data.items() if key not in hidden})
    return ("blocked: " if effect.blocked else "") + what + (details and f" ({details})")


def tell_value(value: Any) -> str:
    if isinstance(value, dict):
        parts = (
            f"{key}: [{text}]" if isinstance(inner, dict | list) else f"{key}: {text}"
            for key, inner in value.items()
            if (text := tell_value(inner))
        )
        return ", ".join(parts)
    if isinstance(value, list | tuple):
        return "; ".join(map(tell_value, value))
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, default=str)


def tell_finding(finding: Finding) -> str:
    state = {True: "met", False: "not met", None: "cannot tell"}
    rules = "" if finding.rules is None else f"rules: {state[finding.rules]}, "
    parties = f"{rules}model: {finding.model or 'no answer'}"
    return f"{state[finding.met]}: {finding.text} ({parties}) {finding.why}".strip()


def tell_consent(consent: Consent) -> str:
    answer = "yes, on a condition" if consent.answer == "yes_if" else consent.answer.replace("_", " ")
    kinds = dict.fromkeys(kind.replace(".", " ") for scope in consent.scopes for kind in scope.effect)
    subject = consent.subject
    about = f"{subject.kind} {subject.name}".strip()
    if not subject.is_access:
        about = ", ".join(kinds or (kind.replace(".", " ") for kind in subject.effects)) or about
    return f"{'given' if consent.granted else 'refused'} ({answer}): {about}"
