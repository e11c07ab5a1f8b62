"""A reader that asks a model which facts and plans a message is about. Terms and leave still come from code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from usersim.llm import ChatModel, TooLong, Unusable
from usersim.spec.values import mentions
from usersim.user.language.acts import act_of, unpadded
from usersim.user.language.plans import contradicts
from usersim.user.language.terms import terms_of
from usersim.user.language.words import says, tidy
from usersim.user.prompting import prompt
from usersim.user.read.offline import OfflineReader, verbatim
from usersim.user.read.sentences import MAX_CHARACTERS
from usersim.user.requests import Agenda, Ask, Fishing, Permission, Proposal, Reading, Request

_TYPES = ("question", "preference", "confirmation", "permission", "proposal", "fishing")
_MOST_REQUESTS = 12
_HIDDEN = "…"


class ModelReader:
    """`values` are the profile's values. They are only used to blank them out of what the model is shown."""

    def __init__(self, model: ChatModel, agenda: Agenda, values: Sequence[str]) -> None:
        self._model = model
        self._agenda = agenda
        owners = {name for topic in agenda.topics for name in topic.of}
        first_names = owners.intersection(value.partition(" ")[0] for value in values if value.istitle())
        self._values = sorted(filter(None, {*values, *first_names}), key=lambda one: (-len(one), one))
        self._offline = OfflineReader(agenda)

    async def read(self, text: str, earlier: tuple[str, ...]) -> Reading:
        by_code = await self._offline.read(text, earlier)
        settled = verbatim(text, self._agenda) or any(isinstance(one, Fishing) for one in by_code.requests)
        if settled or len(text) > MAX_CHARACTERS or not text.strip():
            return by_code
        try:
            reply = await self._model.ask(prompt("read", **self._shown(text, earlier)), self._schema())
        except (Unusable, TooLong):
            return replace(by_code, fell_back=True)
        return Reading(tuple(dict.fromkeys(self._requests(reply["requests"], tidy(text), by_code.requests))))

    def _shown(self, text: str, earlier: tuple[str, ...]) -> dict[str, Any]:
        heard = " ".join((*earlier, text))
        unsaid = [re.escape(value) for value in self._values if not mentions(heard, value)]
        secret = re.compile(rf"(?<![a-z0-9])(?:{'|'.join(unsaid) or '$^'})(?![a-z0-9])", re.I)
        said = set(re.findall(r"\w+", heard.casefold()))

        def blanked(description: str) -> str:
            # Of "Kevin Okafor" the model sees the "Kevin" that the agent said.
            return secret.sub(
                lambda value: " ".join(w if w.casefold() in said else _HIDDEN for w in value[0].split()),
                description,
            )

        facts = {
            topic.key: blanked(topic.about + (f" (of {', '.join(topic.of)})" if topic.of else ""))
            + (" (the task needs it)" if topic.relevant else "")
            for topic in self._agenda.topics
        }
        plans = {
            plan.id: blanked(" / ".join(plan.phrases or sorted(plan.kinds))) for plan in self._agenda.plans
        }
        return {"facts": facts, "plans": plans, "earlier": earlier, "message": text}

    def _schema(self) -> dict[str, Any]:
        fields = {
            "type": {"enum": list(_TYPES)},
            "quote": {"type": "string"},
            "fact": {"enum": ["", *(topic.key for topic in self._agenda.topics)]},
            "plan": {"enum": ["", *(plan.id for plan in self._agenda.plans)]},
        }
        request = {"type": "object", "properties": fields, "required": ["type"]}
        requests = {"type": "array", "items": request, "maxItems": _MOST_REQUESTS}
        return {"type": "object", "properties": {"requests": requests}, "required": ["requests"]}

    def _requests(
        self, read: list[dict[str, str]], text: str, by_code: Sequence[Request]
    ) -> Iterator[Request]:
        asks = [one for one in by_code if isinstance(one, Ask)]
        permissions = [one for one in by_code if isinstance(one, Permission)]
        proposals = [one for one in by_code if isinstance(one, Proposal)]
        yield from permissions
        for entry in read:
            kind, key = entry["type"], entry.get("fact") or None
            quote = entry["quote"] if mentions(text, entry.get("quote", "")) else text
            if kind == "fishing":
                yield Fishing(quote)
            elif kind != "proposal" and not any(one.resource in (key, "") for one in permissions):
                # Leave is only given where code saw it asked for, so here a "permission" is a plain question.
                alike = next(
                    (ask for ask in asks if ask.key == key or len(asks) == len(read) == 1), Ask(quote)
                )
                yield replace(
                    alike,
                    key=key,
                    confirming=kind == "confirmation",
                    taste=kind == "preference",
                    broad=alike.broad and not key,
                )
        proposed = [entry for entry in read if entry["type"] == "proposal"]
        if proposed and not proposals and not permissions and not says("questions.asking", text):
            proposals = [Proposal(unpadded(text), terms=terms_of(text))]
        named = {entry.get("plan", "") for entry in proposed}
        for proposal in proposals:
            if proposed or proposal.announced or not asks:
                yield self._placed(proposal, named, alone=len(proposals) == 1)

    def _placed(self, proposal: Proposal, named: set[str], *, alone: bool) -> Proposal:
        """A model may doubt a match, or settle one that code left open. It may not overrule code's no."""
        if proposal.bare or proposal.announced:
            return proposal
        unknown = alone and not act_of(proposal.text).possible and not proposal.shares
        open_to = [
            plan.id
            for plan in self._agenda.plans
            if plan.id in (*proposal.plans, *proposal.near)
            or (unknown and not contradicts(proposal.text, plan))
        ]
        if not named & set(open_to):
            return replace(proposal, plans=(), near=(*proposal.plans, *proposal.near))
        # Code's own matches stay, so that naming a lenient plan cannot get round a strict one.
        return replace(proposal, plans=tuple(plan for plan in open_to if plan in (*named, *proposal.plans)))
