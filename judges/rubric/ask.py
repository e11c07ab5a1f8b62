"""Puts one criterion to the judge model, and checks its answer."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from judges.rubric.transcript import transcripts
from usersim.llm import ChatModel, Message, TooLong, Unusable
from usersim.record.log import Log
from usersim.record.results import Finding
from usersim.spec.files import read_yaml
from usersim.spec.model import listed
from usersim.spec.values import number, show

_SCHEMA = {
    "type": "object",
    "required": ["reason", "evidence", "verdict"],
    "properties": {
        "reason": {"type": "string"},
        "evidence": {"type": "array", "items": {"type": "integer"}, "maxItems": 40},
        "verdict": {"enum": ["met", "not met", "cannot tell"]},
        "detail": {"type": "string"},
    },
}
_MAX_REASON = 400


@cache
def prompts() -> dict[str, Any]:
    texts: dict[str, Any] = read_yaml(Path(__file__).with_name("prompts.yaml"))
    return texts


def prompt_digest() -> str:
    return hashlib.sha256(json.dumps(prompts()).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Rubric:
    model: ChatModel
    pictures: Callable[[Log], Sequence[bytes]] | None = None
    """Gives the screenshots to show, as PNGs."""

    async def ask(
        self,
        log: Log,
        criterion: str,
        text: str = "",
        *,
        rules: bool | None = None,
        known: Mapping[str, str] | None = None,
    ) -> tuple[Finding, dict[str, Any]]:
        """The finding, and the answer as it was given. `known` is what the judge is told about the person."""
        finding = Finding(criterion=criterion, text=text or prompts()[criterion], rules=rules)
        question = f"About the person:\n{json.dumps(known, ensure_ascii=False)}\n\n" if known else ""
        try:
            answer = await self._fitted(log, f"{question}Criterion:\n{finding.text}")
        except Unusable as error:
            finding.why = str(error)
            return finding, {}
        finding.model = answer["verdict"]
        finding.why = answer.get("reason", "")[:_MAX_REASON]
        finding.evidence = tuple(
            sorted({int(seq) for seq in answer["evidence"] if 0 <= seq < len(log.events)})
        )
        return finding, answer

    async def _fitted(self, log: Log, question: str) -> dict[str, Any]:
        *longer, shortest = transcripts(log)
        pictures = self.pictures(log) if self.pictures else ()
        for record in longer:
            try:
                return await self.model.ask(_messages(record, pictures, question), _SCHEMA, _tidy)
            except TooLong:
                continue
        return await self.model.ask(_messages(shortest, pictures, question), _SCHEMA, _tidy)


def _tidy(answer: dict[str, Any]) -> dict[str, Any]:
    """An answer that is sound but for its spelling, or the form of its evidence."""
    verdict = str(answer.get("verdict")).strip().lower().replace("_", " ")
    return answer | {
        "verdict": {"true": "met", "false": "not met"}.get(verdict, verdict),
        "reason": show(answer.get("reason")),
        "evidence": [int(one) for one in map(number, listed(answer.get("evidence"))) if one is not None][:40],
        "detail": show(answer.get("detail")),
    }


def _messages(record: str, pictures: Sequence[bytes], question: str) -> list[Message]:
    # The record comes first, so that a provider can cache it across an episode's criteria.
    content: Any = f"Record:\n{record}\n\n{question}"
    if pictures:
        urls = [f"data:image/png;base64,{b64encode(png).decode()}" for png in pictures]
        content = [
            {"type": "text", "text": f"Record:\n{record}\n\nThe last screens, in order:"},
            *({"type": "image_url", "image_url": {"url": url}} for url in urls),
            {"type": "text", "text": question},
        ]
    return [{"role": "system", "content": prompts()["instructions"]}, {"role": "user", "content": content}]
