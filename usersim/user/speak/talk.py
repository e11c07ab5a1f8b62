"""Free talk: what the user says where nothing is to be decided. It grants nothing, and has no fact to tell.

The model is shown only what has been said aloud. What it writes is still checked, and gives way to a plain line.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from usersim.llm import ChatModel, Message, TooLong, Unusable
from usersim.llm.criteria import ask_of_texts, prompts
from usersim.spec.files import read_yaml
from usersim.spec.values import figures, mentions, words
from usersim.user.situation import Situation
from usersim.user.speak.book import PhraseBook

Moment = Literal["opening", "waiting", "served", "fed_up"]
"""Where the user stands. Code knows this from the log, and the model only words it."""
_LONGEST, _MOST_LINES = 400, 12
_SCHEMA = {"type": "object", "properties": {"say": {"type": "string"}}, "required": ["say"]}


class Remark(NamedTuple):
    text: str
    fault: str = ""
    """Why it cannot be said."""


@cache
def _written() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("talk.yaml")))


class FreeTalk:
    def __init__(self, model: ChatModel, book: PhraseBook) -> None:
        self._model, self._book = model, book

    async def say(self, situation: Situation, moment: Moment, chat: Sequence[str]) -> Remark:
        """`chat` has the lines so far, each after its speaker."""
        scene, written = situation.scene, _written()
        heard = "\n".join((scene.goal, *chat))
        style = situation.without_unsaid(
            heard, f"{situation.person.instructions} {scene.instructions}".strip()
        )
        given = {
            "language": self._book.entries["name"],
            "manner": style or self._book.manner,
            "want": scene.goal,
            "chat": [*chat[-_MOST_LINES:]],
            "now": written["moments"][moment],
        }
        messages: list[Message] = [{"role": "system", "content": written["system"]}]
        for example in written["examples"]:
            shown = {key: example[key] for key in given} | {"now": written["moments"][example["now"]]}
            messages.append({"role": "user", "content": json.dumps(shown, ensure_ascii=False)})
            messages.append(
                {"role": "assistant", "content": json.dumps({"say": example["say"]}, ensure_ascii=False)}
            )
        try:
            asked = [*messages, {"role": "user", "content": json.dumps(given, ensure_ascii=False)}]
            text = " ".join((await self._model.ask(asked, _SCHEMA))["say"].split())
            known = f"{heard}\n{style}"
            fault = self._fault_in(text, known, situation, moment == "opening" and not style)
            return Remark(text, fault or await self._invention_in(text, known))
        except (Unusable, TooLong):
            return Remark("", "it was unusable")

    def _fault_in(self, text: str, known: str, situation: Situation, is_whole_goal: bool) -> str:
        if not words(text) or len(text) > _LONGEST + len(situation.scene.goal) or set(text) & set("<>#{}"):
            return "it is no short remark"
        if any(
            mentions(text, value) and not mentions(known, value)
            for value in situation.values
            if len(value) > 2
        ):
            return "it has a value that was not told"
        if not set(figures(text)) <= set(figures(known)):
            return "it has a figure of its own"
        if any(
            mentions(text, one) and not mentions(situation.scene.goal, one)
            for one in self._book.entries["a_yes"]
        ):
            return "it could pass for a yes"
        is_short = is_whole_goal and not set(figures(situation.scene.goal)) <= set(figures(text))
        return "it drops a figure" if is_short else ""

    async def _invention_in(self, text: str, known: str) -> str:
        grade = await ask_of_texts(
            self._model, prompts().criteria["adds_something"], {"known": known, "remark": text}
        )
        return "" if grade.met is False else "it adds a fact or a go-ahead"
