"""A model reads the message, under a schema."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from usersim.llm import ChatModel, TooLong, Unusable
from usersim.llm.criteria import ask_of_texts, prompts
from usersim.spec.meaning import Claim
from usersim.spec.values import show
from usersim.user.read.offline import OfflineReader
from usersim.user.read.prompt import prompt, proposable
from usersim.user.reading import HOW_TO_HELP, NO_FACT, NO_KIND, Exchange, Proposal, Question, Reading, Request
from usersim.user.situation import Situation

_MOST_REQUESTS = 16


class ModelReader:
    def __init__(self, model: ChatModel, situation: Situation) -> None:
        self._model, self._situation = model, situation
        self._offline = OfflineReader(situation)

    async def read(self, message: str, talk: tuple[Exchange, ...]) -> Reading:
        if own := self._offline.own_wording(message):
            return Reading(own)
        try:
            answer = await self._model.ask(prompt(self._situation, message, talk), self._schema, _tidy)
        except (Unusable, TooLong):
            return replace(await self._offline.read(message, talk), fell_back=True)
        requests = tuple(map(_request, answer["requests"]))
        return Reading(requests, answer["gist"], whole=len(requests) < _MOST_REQUESTS)

    async def confirm(self, claim: Claim, heard: str) -> bool | None:
        texts = {name: self._situation.without_unsaid(heard, text) for name, text in claim.about}
        try:
            return (await ask_of_texts(self._model, prompts().criteria[claim.criterion], texts)).met
        except (Unusable, TooLong):
            return None

    @cached_property
    def _schema(self) -> dict[str, Any]:
        text = {"type": "string"}
        fact = text | {
            "enum": [*self._situation.person.facts, *NO_FACT, *[HOW_TO_HELP] * self._situation.in_chat]
        }
        kind = text | {"enum": [*proposable(self._situation.case.kinds), *NO_KIND]}
        question = _object({"ask": fact}, among={"type": "array", "items": text})
        proposal = _object({"do": kind, "terms": {"type": "object"}}, option=text)
        requests = {"type": "array", "items": {"anyOf": [question, proposal]}, "maxItems": _MOST_REQUESTS}
        # A small model drops and mistakes less once it has put the message in its own words.
        return _object({"gist": text, "requests": requests})


def _object(required: dict[str, Any], **optional: Any) -> dict[str, Any]:
    fields = required | optional
    return {"type": "object", "properties": fields, "required": [*required], "additionalProperties": False}


def _request(entry: dict[str, Any]) -> Request:
    if "ask" in entry:
        return Question(entry["ask"], tuple(entry.get("among", ())))
    return Proposal(entry["do"], entry["terms"], entry.get("option", ""))


def _tidy(answer: dict[str, Any]) -> dict[str, Any]:
    """Mends what a model with no constraint on it gets wrong in form alone: nulls, numbers for text, nesting."""

    def tidy(entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        mended = {key: value for key, value in entry.items() if value not in (None, "", [])}
        if isinstance(mended.get("among"), list):
            mended["among"] = list(map(show, mended["among"]))
        if isinstance(mended.get("terms"), dict) and "option" in mended["terms"] and "option" not in mended:
            mended["terms"] = dict(mended["terms"])
            mended["option"] = mended["terms"].pop("option")
        if "option" in mended:
            mended["option"] = show(mended["option"])
        return ({"terms": {}} if "do" in mended else {}) | mended

    requests = answer.get("requests")
    if not isinstance(requests, list):
        return answer
    return {"gist": show(answer.get("gist")), "requests": list(map(tidy, requests))}
