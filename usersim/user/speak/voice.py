"""Lets a model word an answer in the persona's manner. Every yes and no stays the phrase book's."""

import json
import re
from collections.abc import Sequence
from typing import get_args

from usersim.llm import ChatModel, Message, TooLong
from usersim.spec.values import mentions, words
from usersim.user.decisions import Line, Remark
from usersim.user.speak.book import PhraseBook, Speech

_PROMPT = (
    "You word a person's reply to their phone assistant. You get the person's `manner` and `language`, what the "
    "answer is `about`, and the bare `answer`. Give that answer as one short, natural sentence in the first "
    "person, in that manner and in that language alone. Copy the answer exactly, once. Add no fact, reason, "
    "opinion or question, and no yes or no. Write the sentence and nothing else."
)
_MOST_OTHER_WORDS = 20


class ModelVoice:
    def __init__(self, model: ChatModel, book: PhraseBook) -> None:
        self._model, self._book = model, book

    async def speak(self, lines: Sequence[Line], question: str) -> Speech:
        book, line = self._book, lines[0]
        template = book.word(lines, question)
        # No check can tell which value answers which question, so several answers keep the book's labels.
        if len(lines) > 1 or line.act not in get_args(Remark):
            return Speech(template)
        answer = line.value or book.entries["terse"][line.act][0]
        about = book.label(line.key, question) if line.key else ""
        given = {"manner": book.manner, "language": book.entries["name"], "about": about, "answer": answer}
        messages: list[Message] = [
            {"role": "system", "content": _PROMPT},
            {"role": "user", "content": json.dumps(given, ensure_ascii=False)},
        ]
        try:
            said = await self._model.say(messages)
        except TooLong:
            return Speech(template, "the answer is too long for the model")
        text = " ".join(said.text.split()).strip('"“”')
        fault = "cut off" if said.cut_off else self._fault_in(text, answer, about)
        return Speech(template, fault) if fault else Speech(text)

    def _fault_in(self, text: str, answer: str, about: str) -> str:
        """Beside the answer and its name, a wording may hold only phrases that state nothing."""
        before, found, after = text.casefold().partition(answer.casefold().rstrip(".。"))
        if not (found and mentions(text, answer)):
            return "it drops or changes the answer"
        phrases = (words(one.format(label=about)) for one in self._book.entries["connectives"])
        harmless = "|".join(sorted((f"{' '.join(one)} " for one in phrases if one), key=len, reverse=True))
        others = [words(before), words(after)]
        has_marks = any(
            not (mark.isalnum() or mark in " .,:;!'’—…，。！：") for mark in before + after.lstrip(".")
        )
        is_plain = not (
            has_marks or any(re.sub(rf"\b(?:{harmless})", "", " ".join((*one, ""))) for one in others)
        )
        return "" if is_plain and sum(map(len, others)) <= _MOST_OTHER_WORDS else "it adds to the answer"
