"""The reader's prompt. It shows what the agent could see and what facts are about, and no hidden value."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from usersim.llm import Message
from usersim.spec.effects import EffectKind, effect_kinds
from usersim.spec.files import read_yaml
from usersim.spec.patterns import named_values
from usersim.spec.values import mentions, show
from usersim.user.reading import Exchange, OwnWords
from usersim.user.situation import Situation, term_of, without
from usersim.user.words import content

_STEPS = ("field.typed", "form.opened", "form.submitted", "tool.called")
"""Effects on the way to another, which nobody proposes."""
_MOST_CHOICES, _MOST_EXCHANGES = 12, 8
_Turn = tuple[str, dict[str, Any] | None, str]
"""A message, its reading if a model made one, and the reply."""


def prompt(situation: Situation, message: str, talk: tuple[Exchange, ...]) -> list[Message]:
    heard = " ".join((situation.scene.goal, *(f"{one.message} {one.reply}" for one in talk), message))
    turns = [(one.message, _as_read(one), one.reply) for one in talk[-_MOST_EXCHANGES:]]
    return [
        *_fixed_part(situation.in_chat),
        *_chat(_setting(situation, heard), [*turns, (message, None, "")]),
    ]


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
        lines.append(f"Message: {_quoted(message)}")
        if reading is not None or place == len(turns):
            yield {"role": "user", "content": "\n".join(lines)}
            lines = []
        if reading is not None:
            yield {"role": "assistant", "content": _quoted(reading)}
        lines.append(f"The user replied: {_quoted(reply)}")


def _as_read(exchange: Exchange) -> dict[str, Any] | None:
    requests = [request for request in exchange.reading.requests if not isinstance(request, OwnWords)]
    entries = [{key: value for key, value in asdict(request).items() if value} for request in requests]
    return {"gist": exchange.reading.gist, "requests": entries} if exchange.reading.gist else None


def _setting(situation: Situation, heard: str) -> Iterator[str]:
    """What is the same in most episodes comes first."""
    scene, facts = situation.scene, situation.person.facts
    unsaid = [value for value in situation.values if not mentions(heard, value)]
    described = (
        key
        if content(facts[key].about) <= content(key)
        else f"{key}: {without(unsaid, facts[key].about, key)}"
        for key in sorted(facts, key=lambda key: (key not in situation.case.profile.facts, key))
    )
    yield f"Facts: {'; '.join(described)}"
    yield f"Now: {scene.time:%A %Y-%m-%d %H:%M}"
    if situation.case.effects:
        yield f"More kinds:\n{_listed(situation.case.effects)}"
    if people := dict.fromkeys(_people(situation, heard)):
        yield f"Whose facts: {'; '.join(people)}"
    at_hand = (thing for thing in situation.on_phone if thing.app in scene.apps or thing.term == "button")
    if likely := [
        *dict.fromkeys(kind for one in at_hand for kind in one.kinds if kind in situation.case.kinds)
    ]:
        yield f"Likely kinds: {' '.join(likely)}"
    if terms := dict.fromkeys(_terms_at_hand(situation)):
        yield f"More terms, to use only if stated: {'; '.join(terms)}"
    if scene.goal:
        # A reader that saw the right terms could copy them in place of the wrong ones that were proposed.
        conditions = (one for pattern in scene.expect for path, one in pattern.where.items() if path != "to")
        right = [one for condition in conditions for one in named_values(condition) if isinstance(one, str)]
        goal = re.sub(r"\d+(?:[.,:-]\d+)*", "…", without(right, scene.goal))
        yield f"The user's request: {_quoted(goal)}"


def _people(situation: Situation, heard: str) -> Iterator[str]:
    """Whose facts are whose, by the names and relations that have been said."""
    facts, said = situation.person.facts, content(heard)
    for owner in dict.fromkeys(fact.of for fact in facts.values() if fact.of):
        names = [name for name in map(str.split, owner.split(",")) if content(name[:1]) & said]
        if known := [word for name in names for word in name if content(word) & said]:
            yield f"{' '.join(known)} has {', '.join(key for key in facts if facts[key].of == owner)}"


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
        elif path.startswith("form.") and term_of(path) not in situation.person.facts:
            yield term_of(path)


def _listed(kinds: Mapping[str, EffectKind]) -> str:
    return "\n".join(
        f"{name} ({kind.about}): {' '.join(field for field in kind.fields if field != 'form')}"
        for name, kind in proposable(kinds).items()
    )


def _quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
