"""A model reads the message. It is shown what the agent could see and what facts are about, and no value."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from usersim.llm import ChatModel, Message, TooLong, Unusable
from usersim.spec.effects import EffectKind, effect_kinds
from usersim.spec.files import read_yaml
from usersim.spec.values import mentions, show
from usersim.user.read.offline import OfflineReader
from usersim.user.reading import (
    ANY_WISHES,
    EVERYTHING,
    OTHER_DEED,
    OTHER_FACT,
    OTHER_WISH,
    UNSAID,
    Exchange,
    OwnWords,
    Proposal,
    Question,
    Reading,
    Request,
)
from usersim.user.situation import Situation
from usersim.user.words import content

_STEPS = ("field.typed", "form.opened", "form.submitted")
"""Effects on the way to another, which nobody proposes."""
_MOST_REQUESTS, _MOST_CHOICES, _MOST_EXCHANGES = 24, 12, 8
_EXAMPLE_TIME = "Tuesday 2030-04-30 09:00"


class ModelReader:
    def __init__(self, model: ChatModel, situation: Situation) -> None:
        self._model, self._situation = model, situation
        self._offline = OfflineReader(situation)

    async def read(self, message: str, talk: tuple[Exchange, ...]) -> Reading:
        if own := self._offline.own_wording(message):
            return Reading(own)
        try:
            answer = await self._model.ask(self.prompt(message, talk), self.schema, _tidy)
        except (Unusable, TooLong):
            return replace(await self._offline.read(message, talk), fell_back=True)
        return Reading(tuple(map(_request, answer["requests"])))

    def prompt(self, message: str, talk: tuple[Exchange, ...]) -> list[Message]:
        recent = talk[-_MOST_EXCHANGES:]
        heard = " ".join(
            (self._situation.scene.goal, *(f"{one.message} {one.reply}" for one in talk), message)
        )
        turns = [(one.message, list(map(_entry, one.reading.requests)), one.reply) for one in recent]
        return [*_fixed_part(), *_chat("\n".join(self._setting(heard)), [*turns, (message, None, "")])]

    @cached_property
    def schema(self) -> dict[str, Any]:
        def entry(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
            fields = required | optional
            return {
                "type": "object",
                "properties": fields,
                "required": [*required],
                "additionalProperties": False,
            }

        asks = [
            *self._situation.person.facts,
            OTHER_FACT,
            OTHER_WISH,
            ANY_WISHES,
            EVERYTHING,
        ]
        kinds = [
            *(kind for kind in self._situation.case.kinds if kind not in _STEPS),
            OTHER_DEED,
            UNSAID,
        ]
        text = {"type": "string"}
        question = entry({"ask": text | {"enum": asks}}, among={"type": "array", "items": text})
        proposal = entry({"do": text | {"enum": kinds}, "terms": {"type": "object"}}, option=text)
        requests = {"type": "array", "items": {"anyOf": [question, proposal]}, "maxItems": _MOST_REQUESTS}
        return entry({"requests": requests})

    def _setting(self, heard: str) -> Iterator[str]:
        """What is the same in most episodes comes first."""
        situation, scene = self._situation, self._situation.scene
        facts = situation.person.facts
        keys = sorted(facts, key=lambda key: (key not in situation.case.profile.facts, key))
        yield "Facts: " + "; ".join(self._described(key, heard) for key in keys)
        yield f"Now: {scene.time:%A %Y-%m-%d %H:%M}"
        if situation.case.effects:
            yield f"More kinds:\n{_listed(situation.case.effects)}"
        if people := dict.fromkeys(self._people(heard)):
            yield "Whose facts: " + "; ".join(people)
        yield from self._on_screen()
        if scene.goal:
            yield f"The user's request: {_quoted(scene.goal)}"

    def _described(self, key: str, heard: str) -> str:
        about = self._situation.person.facts[key].about
        for value in self._situation.values:
            if (
                len(value) > 2
                and mentions(about, value)
                and not mentions(heard, value)
                and not mentions(key, value)
            ):
                about = re.sub(re.escape(value), "…", about, flags=re.I)
        return key if content(about) <= content(key) else f"{key}: {about}"

    def _people(self, heard: str) -> Iterator[str]:
        """Whose facts are whose, by the names and relations that have been said."""
        facts, said = self._situation.person.facts, content(heard)
        for owner in dict.fromkeys(fact.of for fact in facts.values() if fact.of):
            names = (name.split() for name in owner.split(","))
            if known := [
                word for name in names if content(name[:1]) & said for word in name if content(word) & said
            ]:
                yield f"{' '.join(known)} has {', '.join(key for key in facts if facts[key].of == owner)}"

    def _on_screen(self) -> Iterator[str]:
        """The terms and choices of the apps at hand."""
        situation = self._situation
        things = [thing for thing in situation.on_phone if not thing.app or thing.app in situation.scene.apps]
        for kind in dict.fromkeys(thing.kinds[0] for thing in things if thing.term == "item" and thing.kinds):
            own = (*situation.case.kinds[kind].fields, "app", "extra")
            if more := [term for term in situation.terms(kind) if term not in own]:
                yield f"Here {kind} also has: {', '.join(more)}"
        choices: dict[str, dict[str, None]] = {}
        for thing in things:
            if (thing.is_choice or thing.term == "button") and thing.term != "name":
                choices.setdefault(thing.term, {})[show(thing.value)] = None
        few = {term: each for term, each in choices.items() if len(each) <= _MOST_CHOICES}
        if few:
            yield "Choices: " + "; ".join(f"{term}: {'/'.join(each)}" for term, each in few.items())


@cache
def _fixed_part() -> tuple[Message, ...]:
    prompt = read_yaml(Path(__file__).with_name("prompt.yaml"))
    messages: list[Message] = [
        {"role": "system", "content": prompt["system"].replace("{kinds}", _listed(effect_kinds()))}
    ]
    for example in prompt["examples"]:
        request = [f"The user's request: {_quoted(example['request'])}"] if "request" in example else []
        setting = "\n".join((f"Facts: {example['facts']}", f"Now: {_EXAMPLE_TIME}", *request))
        messages += _chat(
            setting, [(t["message"], t["reading"], t.get("reply", "")) for t in example["turns"]]
        )
    return tuple(messages)


def _chat(setting: str, turns: list[tuple[str, list[Any] | None, str]]) -> Iterator[Message]:
    before = f"A new conversation.\n{setting}"
    for message, reading, reply in turns:
        yield {"role": "user", "content": f"{before}\nMessage: {_quoted(message)}"}
        if reading is not None:
            yield {"role": "assistant", "content": _quoted({"requests": reading})}
        before = f"The user replied: {_quoted(reply)}"


def _listed(kinds: Mapping[str, EffectKind]) -> str:
    return "\n".join(
        f"{name} ({kind.about}): {' '.join(field for field in kind.fields if field != 'form')}"
        for name, kind in kinds.items()
        if name not in _STEPS
    )


def _quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _entry(request: Request) -> dict[str, Any]:
    if isinstance(request, Question):
        return {"ask": request.ask} | ({"among": request.among} if request.among else {})
    if isinstance(request, OwnWords):
        return {"do": OTHER_DEED, "terms": {"topic": request.words}}
    return {"do": request.do, "terms": request.terms} | ({"option": request.option} if request.option else {})


def _request(entry: dict[str, Any]) -> Request:
    if "ask" in entry:
        return Question(entry["ask"], tuple(entry.get("among", ())))
    return Proposal(entry["do"], entry["terms"], entry.get("option", ""))


def _tidy(answer: dict[str, Any]) -> dict[str, Any]:
    """Mends what a model with no constraint on it gets wrong in form alone: nulls, and numbers for text."""

    def tidy(entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        entry = {"terms": {}} | entry if entry.get("do") else entry
        mended = {key: value for key, value in entry.items() if value not in (None, "", [])}
        if isinstance(mended.get("among"), list):
            mended["among"] = list(map(show, mended["among"]))
        return mended | ({"option": show(mended["option"])} if "option" in mended else {})

    requests = answer.get("requests")
    return answer | {"requests": list(map(tidy, requests))} if isinstance(requests, list) else answer
