"""The reader's prompt. It lacks the user's request, whose right terms a reader would copy over wrong ones."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from usersim.llm import Message
from usersim.spec.effects import EffectKind, effect_kinds
from usersim.spec.files import read_yaml
from usersim.spec.patterns import holds, named_values
from usersim.spec.values import mentions, show
from usersim.user.reading import Exchange
from usersim.user.situation import Situation, term_of

_STEPS = ("field.typed", "form.opened", "form.submitted", "tool.called")
"""Effects on the way to another, which nobody proposes."""
_MOST_CHOICES, _MOST_EXCHANGES, _MOST_RECENT = 12, 8, 2
_Turn = tuple[str, dict[str, Any] | None, str]
"""A message, its reading if a model made one, and the reply."""


def prompt(situation: Situation, message: str, talk: tuple[Exchange, ...]) -> list[Message]:
    turns = [(one.message, one.reading.written, one.reply) for one in talk[-_MOST_EXCHANGES:]]
    return [*_fixed_part(situation.in_chat), *_chat(_setting(situation), [*turns, (message, None, "")])]


def proposable(kinds: Mapping[str, EffectKind]) -> dict[str, EffectKind]:
    return {name: kind for name, kind in kinds.items() if name not in _STEPS}


@cache
def _fixed_part(in_chat: bool) -> tuple[Message, ...]:
    written = read_yaml(Path(__file__).with_name("prompt.yaml"))
    system = written["system"].replace("{kinds}", _listed(effect_kinds()))
    messages: list[Message] = [{"role": "system", "content": system + f"\n\n{written['in_chat']}" * in_chat}]
    for example in written["examples"] + written["chat_examples"] * in_chat:
        turns = [(turn.pop("message"), turn, turn.pop("reply", "")) for turn in example["turns"]]
        messages += _chat(example["setting"], turns)
    return tuple(messages)


def _chat(setting: Iterable[str], turns: list[_Turn]) -> Iterator[Message]:
    lines = ["A new conversation.", *setting]
    for place, (message, reading, reply) in enumerate(turns, 1):
        lines.append(f"Message: {quoted(message)}")
        if reading is not None or place == len(turns):
            yield {"role": "user", "content": "\n".join(lines)}
            lines = []
        if reading is not None:
            yield {"role": "assistant", "content": quoted(reading)}
        lines.append(f"The user replied: {quoted(reply)}")


def _setting(situation: Situation) -> Iterator[str]:
    scene = situation.scene
    yield f"Now: {scene.time:%A %Y-%m-%d %H:%M}"
    if situation.case.effects:
        yield f"More kinds:\n{_listed(situation.case.effects)}"
    at_hand = (thing for thing in situation.on_phone if thing.app in scene.apps or thing.term == "button")
    if likely := [
        *dict.fromkeys(kind for one in at_hand for kind in one.kinds if kind in situation.case.kinds)
    ]:
        yield f"Likely kinds: {' '.join(likely)}"
    if terms := dict.fromkeys(_terms_at_hand(situation)):
        yield f"More terms, to use only if stated: {'; '.join(terms)}"


def _terms_at_hand(situation: Situation) -> Iterator[str]:
    """The fields of forms that are checked, and all the choices for a field that has few."""
    checked = [
        (kind, *each) for one in situation.patterns for kind in one.effect for each in one.where.items()
    ]
    for kind, path, condition in [*checked, ("dialog.answered", "button", ())]:
        things = [one for one in situation.things(term_of(path), kind) if one.is_choice]
        choices = dict.fromkeys(show(one.value) for one in things if one.app in ("", *situation.scene.apps))
        is_for_it = all(mentions([*choices], one) for one in named_values(condition))
        if is_for_it and 0 < len(choices) <= _MOST_CHOICES and not path.startswith("item"):
            yield f"{term_of(path)} ({'/'.join(choices)})"
        elif path.startswith("form."):
            own = situation.person.facts.get(term_of(path))
            if not (own and holds(own.value, condition)):  # the user's own details need no term
                yield term_of(path)


def _listed(kinds: Mapping[str, EffectKind]) -> str:
    return "\n".join(
        f"{name} ({kind.about}): {' '.join(field for field in kind.fields if field != 'form')}"
        for name, kind in proposable(kinds).items()
    )


def asking(file: str, lines: Iterable[str]) -> list[Message]:
    """A narrower question about a message: the file's instruction and examples, and then the `lines`."""
    return [*_worked_examples(file), {"role": "user", "content": "\n".join(lines)}]


@cache
def _worked_examples(file: str) -> tuple[Message, ...]:
    written = read_yaml(Path(__file__).with_name(file))
    messages: list[Message] = [{"role": "system", "content": written["system"]}]
    for example in written["examples"]:
        messages.append({"role": "user", "content": example["given"]})
        messages.append({"role": "assistant", "content": quoted(example["answer"])})
    return tuple(messages)


def recent(message: str, talk: tuple[Exchange, ...]) -> Iterator[str]:
    for exchange in talk[-_MOST_RECENT:]:
        yield f"Earlier message: {quoted(exchange.message)}\nThe user replied: {quoted(exchange.reply)}"
    yield f"Message: {quoted(message)}"


def quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def closed(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    """The schema of an object with these fields and no others."""
    fields = required | optional
    return {"type": "object", "properties": fields, "required": [*required], "additionalProperties": False}
