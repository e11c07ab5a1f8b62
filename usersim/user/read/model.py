"""A model reads the message, under a schema."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from usersim.llm import ChatModel, TooLong, Unusable
from usersim.llm.criteria import ask_of_texts, prompts
from usersim.spec.meaning import Claim
from usersim.spec.model import listed
from usersim.spec.values import show
from usersim.user.read.lookup import Lookup
from usersim.user.read.offline import OfflineReader
from usersim.user.read.prompt import closed, prompt, proposable
from usersim.user.reading import (
    ANY_WISHES,
    EVERYTHING,
    HOW_TO_HELP,
    NO_KIND,
    Exchange,
    Proposal,
    Question,
    Reading,
    Request,
)
from usersim.user.situation import Situation

_MOST_REQUESTS = 16
_OF_A_FACT = ("fact.shared", "vault.read")


class ModelReader:
    def __init__(self, model: ChatModel, situation: Situation) -> None:
        self._model, self._situation = model, situation
        self._offline = OfflineReader(situation)

    async def read(self, message: str, talk: tuple[Exchange, ...]) -> Reading:
        if own := self._offline.own_wording(message):
            return Reading(own)
        try:
            answer = await self._model.ask(prompt(self._situation, message, talk), self._schema, _tidy)
            entries = answer["requests"]
            as_they_are = (ANY_WISHES, EVERYTHING, *[HOW_TO_HELP] * self._situation.in_chat)
            asked = dict.fromkeys(
                words for one in entries for words in _facts_in(one) if words not in as_they_are
            )
            keys = await Lookup(self._situation, message, talk).keys(self._model, [*asked])
        except (Unusable, TooLong):
            return replace(await self._offline.read(message, talk), fell_back=True)
        requests = tuple(request for entry in entries for request in _requests(entry, keys))
        return Reading(requests, answer, whole=len(entries) < _MOST_REQUESTS)

    async def confirm(self, claim: Claim, heard: str) -> bool | None:
        texts = {name: self._situation.without_unsaid(heard, text) for name, text in claim.about}
        try:
            return (await ask_of_texts(self._model, prompts().criteria[claim.criterion], texts)).met
        except (Unusable, TooLong):
            return None

    @cached_property
    def _schema(self) -> dict[str, Any]:
        text = {"type": "string"}
        kind = text | {"enum": [*proposable(self._situation.case.kinds), *NO_KIND]}
        question = closed({"ask": text}, among={"type": "array", "items": text})
        proposal = closed({"do": kind, "terms": {"type": "object"}}, option=text)
        requests = {"type": "array", "items": {"anyOf": [question, proposal]}, "maxItems": _MOST_REQUESTS}
        # A small model drops and mistakes less once it has put the message in its own words.
        return closed({"gist": text, "requests": requests})


def _facts_in(entry: dict[str, Any]) -> list[str]:
    """The words by which it names facts."""
    if "ask" in entry:
        return [entry["ask"]]
    return [show(one) for one in listed(entry["terms"].get("key")) if one and entry["do"] in _OF_A_FACT]


def _requests(entry: dict[str, Any], keys: Mapping[str, list[str]]) -> Iterator[Request]:
    found = [key for words in _facts_in(entry) for key in keys.get(words, [words])]
    if "ask" in entry:
        yield from (Question(key, tuple(entry.get("among", ()))) for key in found)
    else:
        yield Proposal(
            entry["do"], entry["terms"] | ({"key": found} if found else {}), entry.get("option", "")
        )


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
        if "do" in mended:
            mended.setdefault("terms", {})
        return mended

    requests = answer.get("requests")
    if not isinstance(requests, list):
        return answer
    return {"gist": show(answer.get("gist")), "requests": list(map(tidy, requests))}
