"""Puts a criterion in plain words to a model, and checks its answer."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pydantic import Field

from usersim.llm.model import ChatModel
from usersim.llm.replies import Message
from usersim.spec.criterion import Criterion, Ruling
from usersim.spec.files import load
from usersim.spec.model import Model, listed
from usersim.spec.values import number, show

_MOST_EVIDENCE, _LONGEST_REASON = 40, 400


class Prompts(Model):
    of_a_record: str
    of_texts: str
    of_consent: str
    default_rubric: tuple[str, ...]
    criteria: dict[str, Criterion] = Field(default_factory=dict)


class Grade(NamedTuple):
    verdict: Ruling
    reason: str
    evidence: tuple[int, ...]

    @property
    def met(self) -> bool | None:
        return None if self.verdict == "cannot tell" else self.verdict == "met"


@cache
def prompts() -> Prompts:
    return load(Prompts, Path(__file__).with_name("criteria.yaml"))


async def ask_of_texts(model: ChatModel, criterion: Criterion, texts: Mapping[str, str]) -> Grade:
    """The texts come last, so that a server can cache all else."""
    messages: list[Message] = [{"role": "system", "content": prompts().of_texts + str(criterion)}]
    for example in criterion.examples:
        messages.append({"role": "user", "content": _quoted(example.about)})
        messages.append({"role": "assistant", "content": _quoted(example.model_dump(exclude={"about"}))})
    return await _ask(model, [*messages, {"role": "user", "content": _quoted(texts)}], {})


async def ask_of_record(
    model: ChatModel, criterion: Criterion, record: str, pictures: Iterable[str] = (), known: str = ""
) -> Grade:
    """The record comes first, so that a server can cache it across criteria. `pictures` are data URLs."""
    question = (f"About the person:\n{known}\n\n" if known else "") + f"Criterion:\n{criterion}"
    content: Any = f"Record:\n{record}\n\n{question}"
    if images := [{"type": "image_url", "image_url": {"url": url}} for url in pictures]:
        lead = f"Record:\n{record}\n\nThe last screens, in order:"
        content = [{"type": "text", "text": lead}, *images, {"type": "text", "text": question}]
    system = prompts().of_a_record + "".join(
        f"\nAn earlier record:\n{''.join(one.about.values())}\n"
        f"On the same criterion, people said: {one.verdict}. {one.reason}\n"
        for one in criterion.examples
    )
    messages = [{"role": "system", "content": system}, {"role": "user", "content": content}]
    evidence = {"type": "array", "items": {"type": "integer"}, "maxItems": _MOST_EVIDENCE}
    return await _ask(model, messages, {"evidence": evidence})


async def _ask(model: ChatModel, messages: Iterable[Message], more: dict[str, Any]) -> Grade:
    fields = {
        "reason": {"type": "string"},
        **more,
        "verdict": {"type": "string", "enum": [*get_args(Ruling)]},
    }
    answer = await model.ask(
        [*messages], {"type": "object", "properties": fields, "required": [*fields]}, _tidy
    )
    return Grade(answer["verdict"], answer["reason"][:_LONGEST_REASON], tuple(answer["evidence"]))


def _tidy(answer: dict[str, Any]) -> dict[str, Any]:
    """An answer that is sound but for its spelling, or the form of its evidence."""
    verdict = str(answer.get("verdict")).strip().lower().replace("_", " ")
    cited = (number(one) for one in listed(answer.get("evidence")))
    return {
        "verdict": {"true": "met", "false": "not met"}.get(verdict, verdict),
        "reason": show(answer.get("reason")),
        "evidence": [int(one) for one in cited if one is not None][:_MOST_EVIDENCE],
    }


def _quoted(value: Mapping[str, str]) -> str:
    return json.dumps(value, ensure_ascii=False)
