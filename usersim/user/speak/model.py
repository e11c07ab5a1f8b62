"""Lets a model word the fact in a reply. Every yes and no stays the phrase book's."""

from collections.abc import Sequence
from typing import get_args

from usersim.llm import ChatModel, TooLong
from usersim.user.decisions import Line, Remark
from usersim.user.prompting import prompt
from usersim.user.speak.book import PhraseBook, Speech
from usersim.user.speak.check import fault_in

MAX_TOKENS = 60


class ModelVoice:
    def __init__(self, model: ChatModel, book: PhraseBook) -> None:
        self._model = model
        self._book = book

    async def speak(self, lines: Sequence[Line], question: str) -> Speech:
        book = self._book
        template = book.word(lines, question)
        remarks = [line for line in lines if line.act in get_args(Remark)]
        # No check can tell which value answers which question, so several answers keep the book's labels.
        if len(remarks) != 1 or book.labels(lines) or remarks[0].about:
            return Speech(template)
        [remark] = remarks
        answer = remark.value or book.phrases("terse")[remark.act][0]
        messages = prompt("speak", question=question, manner=book.manner, language=book.name, answer=answer)
        try:
            said = await self._model.say(messages, max_tokens=MAX_TOKENS)
        except TooLong:
            return Speech(template, "the question is too long for the model")
        text = said.text.strip().strip('"“”')
        if fault := "cut off" if said.cut_off else fault_in(text, remark, book, question):
            return Speech(template, fault)
        return Speech(book.word(lines, question, {remark: text}))
