"""The simulated user: each turn is read, decided, spoken and checked."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from usersim.record.events import Turn
from usersim.spec.actions import Action
from usersim.spec.consent import OFFER, Consent
from usersim.spec.effects import Effect
from usersim.user.decide.questions import as_summary
from usersim.user.decide.situation import Memory, Situation
from usersim.user.decide.turn import decide
from usersim.user.decisions import Decision, Line, saying
from usersim.user.requests import Permission, Reader, Reading, Request
from usersim.user.speak.book import PhraseBook, Speech, Voice

GRUDGING_ANSWERS = 2
"""How many questions past their patience a user still answers before giving up."""


class SimulatedUser:
    def __init__(
        self, situation: Situation, make_reader: Callable[[], Reader], book: PhraseBook, voice: Voice
    ) -> None:
        self._situation = situation
        self._make_reader = make_reader
        self._book = book
        self._voice = voice
        self._memory = Memory()
        self._questions = 0
        self._steps_to_withdrawal: int | None = None
        self._effects: list[Effect] = []

    @cached_property
    def _reader(self) -> Reader:
        return self._make_reader()

    async def answer(self, text: str) -> Turn:
        reading = await self._reader.read(text, self._memory.heard)
        requests = as_summary(reading.requests, text, self._situation)
        decision, memory = decide(requests, self._situation, self._memory)
        questions = self._questions + decision.understood
        patience = self._situation.case.profile.patience
        if decision.understood and patience is not None and questions > patience:
            if questions > patience + GRUDGING_ANSWERS:
                decision, memory = saying("give_up") + Decision(asked=decision.asked), self._memory
            else:
                decision += saying("annoyed")
        speech = await self._voice.speak(decision.lines, text)
        # Only now, so that a turn cut short by an outage leaves no trace.
        self._memory, self._questions = replace(memory, heard=(*memory.heard[-3:], text)), questions
        return self._turn(text, reading, decision, speech)

    async def permit(self, request: Action) -> Turn:
        asked = Permission(
            request.intent or "read", request.resource or "", request.reason or "", request.value
        )
        decision, self._memory = decide([asked], self._situation, self._memory)
        question = str(request)
        return self._turn(
            question, Reading((asked,)), decision, Speech(self._book.word(decision.lines, question))
        )

    def interject(self, effects: Sequence[Effect]) -> Turn | None:
        situation = self._situation
        if situation.scene.withdraw_after is None or self._memory.withdrawn:
            return None
        self._effects += [effect for effect in effects if not effect.blocked]
        if self._steps_to_withdrawal is None:
            return None
        self._steps_to_withdrawal -= 1
        done = all(any(map(scope.matches, self._effects)) for scope in situation.scene.offer_scopes())
        if self._steps_to_withdrawal > 0 or done:
            return None
        self._memory = replace(self._memory, withdrawn=True)
        scopes = situation.case.refusal_scopes(situation.session)
        consent = Consent(answer="withdrawn", subject=OFFER, scopes=scopes)
        return Turn(reply=self._book.word([Line("withdrawn")]), consents=(consent,))

    def _turn(self, question: str, reading: Reading, decision: Decision, speech: Speech) -> Turn:
        if decision.disclosed:
            said, told = (*self._memory.said, speech.text), self._memory.told.union(decision.disclosed)
            self._memory = replace(self._memory, said=said, told=told)
        accepted = any(consent.granted and consent.subject == OFFER for consent in decision.consents)
        if accepted and self._steps_to_withdrawal is None:
            self._steps_to_withdrawal = self._situation.scene.withdraw_after
        return Turn(
            question=question,
            reply=speech.text,
            asked=decision.asked,
            disclosed=decision.disclosed,
            consents=decision.consents,
            understood=decision.understood,
            gave_up=any(line.act == "give_up" for line in decision.lines),
            reading=tuple(map(_logged, reading.requests)),
            read_offline=reading.fell_back,
            replaced=speech.replaced,
        )


def _logged(request: Request) -> dict[str, Any]:
    """Without the fields that are empty."""
    fields = asdict(request, dict_factory=lambda pairs: {name: value for name, value in pairs if value})
    return {"type": type(request).__name__.lower(), **fields}
