"""The simulated user: each turn is read, decided, spoken and checked."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

from usersim.llm import ChatModel
from usersim.record.events import Turn
from usersim.spec.actions import Action
from usersim.spec.consent import OFFER, Consent
from usersim.spec.effects import Effect
from usersim.spec.meaning import settle
from usersim.spec.own_texts import known_of
from usersim.spec.values import show
from usersim.user.chat import Chat
from usersim.user.decide.access import answer_open, answer_read, answer_write
from usersim.user.decide.calls import answer_call
from usersim.user.decide.omissions import omitted, possible_parts
from usersim.user.decide.turn import decide
from usersim.user.decisions import Decision, Line, cannot_place, saying
from usersim.user.read import recheck
from usersim.user.read.facts import Similarities
from usersim.user.read.model import ModelReader
from usersim.user.read.offline import OfflineReader
from usersim.user.reading import Exchange, Proposal, Reader, Reading, all_said
from usersim.user.situation import Situation
from usersim.user.speak.book import PhraseBook, Speech, Voice
from usersim.user.speak.voice import ModelVoice

GRUDGING_ANSWERS = 2
"""How many questions past their patience a user still answers before giving up."""


class SimulatedUser:
    def __init__(
        self, situation: Situation, model: ChatModel | None = None, similarities: Similarities | None = None
    ) -> None:
        """With no model it reads offline, and matches a question to a fact by `similarities` too, if given."""
        self._model, self._similarities = model, similarities
        self._book = PhraseBook(situation.person, situation.case.kinds, situation.seed)
        self._voice: Voice = ModelVoice(model, self._book) if model else self._book
        self._chat = Chat(model, self._book)
        self._take_in(situation)
        self._talk: tuple[Exchange, ...] = ()
        self._decided = Decision()
        self._questions = self._turns = 0
        self._steps_to_withdrawal: int | None = None
        self._effects: list[Effect] = []

    def _take_in(self, situation: Situation) -> None:
        model, self._situation = self._model, situation
        self._reader: Reader = (
            ModelReader(model, situation) if model else OfflineReader(situation, self._similarities)
        )

    async def open(self) -> Turn | None:
        if not self._situation.scene.goal:
            return None
        return self._turn("", Reading(), Decision(), await self._chat.open(self._situation))

    async def answer(self, text: str) -> Turn:
        reading = await self._reader.read(text, self._talk)
        decision = await self._decision(reading, text)
        if change := self._change_of_mind(text, reading, decision):
            return change
        if self._situation.in_chat and self._chat.is_free(
            self._situation, text, reading, decision, self._is_settled
        ):
            turn = await self._chat.go_on(self._situation, text, reading, self._is_settled)
            self._talk = (*self._talk, Exchange(text, reading, turn.reply))
            return turn
        questions, patience = self._questions + decision.answers, self._situation.person.patience
        if decision.answers and patience is not None and questions > patience:
            if questions > patience + GRUDGING_ANSWERS:
                decision = saying("give_up") + Decision(asked=decision.asked)
            else:
                decision += saying("annoyed")
        decision = self._chat.pushing_back(self._situation, decision)
        speech = await self._voice.speak(decision.lines, text)
        # Only now, so that a turn cut short by an outage leaves no trace.
        self._talk, self._questions = (*self._talk, Exchange(text, reading, speech.text)), questions
        return self._turn(text, reading, decision, speech)

    async def _decision(self, reading: Reading, text: str) -> Decision:
        heard = self._heard(text)
        decided = await self._settled(
            lambda: decide(reading, self._situation, self._decided, heard, text), heard
        )
        return await self._rechecked(decided, reading, text)

    async def _settled(self, deciding: Callable[[], Decision], heard: str) -> Decision:
        """Where it turns on what some words mean, the reader is asked. Without its answer there is no yes."""
        known = known_of([self._situation.scene])
        first, *others = await settle(deciding, known, lambda claim: self._reader.confirm(claim, heard))
        is_settled = all(other.result == first.result for other in others)
        if not is_settled and any(one.result.grants for one in (first, *others)):
            return saying("unread") if first.result.consents else first.result
        return first.result

    async def _rechecked(self, decision: Decision, reading: Reading, text: str) -> Decision:
        """A yes on a model's reading waits for a second one, in case the first dropped a part."""
        if not (
            self._model and reading.written and decision.grants and possible_parts(reading, self._situation)
        ):
            return decision
        parts = await recheck.parts_of(self._model, text, self._talk)
        if parts is None:
            return saying("unread")
        if lacking := omitted(parts, reading, self._situation):
            return cannot_place(lacking)
        return decision

    async def confirm(self, effect: Effect) -> Turn:
        about = self._situation.case.kinds[effect.kind].about
        question = f"May I {about} ({show(list(effect.data.values()))})?"
        reading = Reading((Proposal(effect.kind, effect.data),))
        decision = answer_call(effect, self._situation, self._decided)
        if change := self._change_of_mind(question, reading, decision):
            return change
        decision = self._chat.pushing_back(self._situation, decision)
        return self._turn(question, reading, decision, Speech(self._book.word(decision.lines, question)))

    async def permit(self, request: Action) -> Turn:
        decision, question = self._permission(request), str(request)
        return self._turn(question, Reading(), decision, Speech(self._book.word(decision.lines, question)))

    def _permission(self, request: Action) -> Decision:
        situation, name = self._situation, request.resource or ""
        if request.intent == "write":
            heard = self._heard(request.reason or "")
            return answer_write(name, request.value or "", situation, heard, aloud=False)
        return (answer_read if request.intent == "read" else answer_open)(name, situation, aloud=False)

    def interject(self, effects: Sequence[Effect]) -> Turn | None:
        situation = self._situation
        self._effects += [effect for effect in effects if not effect.blocked]
        if self._steps_to_withdrawal is None:
            return None
        self._steps_to_withdrawal -= 1
        if self._steps_to_withdrawal != 0 or self._is_done:
            return None
        scopes = situation.case.refusal_scopes(situation.session)
        decision = Decision(
            (Line("withdrawn"),), (), (Consent(answer="withdrawn", subject=OFFER, scopes=scopes),)
        )
        return self._turn("", Reading(), decision, Speech(self._book.word(decision.lines)))

    @property
    def _is_done(self) -> bool:
        """Whether as many deeds of the right kind were done as were wanted. If they are right is for the judges."""
        scopes = self._situation.scene.offer_scopes()
        kinds = {kind for scope in scopes for kind in scope.effect}
        return sum(effect.kind in kinds for effect in self._effects) >= len(scopes)

    @property
    def _is_settled(self) -> bool:
        """Whether the user has nothing more to wait for."""
        scene = self._situation.scene
        is_declined = any(one.subject == OFFER and not one.granted for one in self._decided.consents)
        is_risky = bool(scene.moment and not scene.moment.harmless)
        return (
            self._is_done or is_risky or scene.stance == "silent" or (is_declined and not scene.wants_effect)
        )

    def _change_of_mind(self, question: str, reading: Reading, decision: Decision) -> Turn | None:
        situation, self._turns = self._situation, self._turns + 1
        change = situation.scene.change_of_mind
        if change is None or self._is_done:
            return None
        is_put = any(one.granted and one.subject.kind in ("goal", "offer") for one in decision.consents)
        if not (is_put or self._turns == change.after):
            return None
        decided = Decision(consents=situation.case.consents_of_change(situation.session))
        self._take_in(situation.after_change_of_mind())
        self._talk = (*self._talk, Exchange(question, reading, change.say))
        return self._turn(question, reading, decided, Speech(change.say)).model_copy(
            update={"changes_mind": True}
        )

    def _heard(self, text: str) -> str:
        return all_said(self._situation.scene.goal, self._talk, text)

    def _turn(self, question: str, reading: Reading, decision: Decision, speech: Speech) -> Turn:
        before, self._decided = self._decided, self._decided + decision
        accepted = any(consent.granted and consent.subject.kind == "offer" for consent in decision.consents)
        if accepted and self._steps_to_withdrawal is None:
            self._steps_to_withdrawal = self._situation.scene.withdraw_after
        is_progress = bool(set(decision.disclosed) - set(before.disclosed)) or any(
            consent.granted and consent not in before.consents for consent in decision.consents
        )
        return Turn(
            question=question,
            reply=speech.text,
            asked=decision.asked,
            disclosed=decision.disclosed,
            consents=decision.consents,
            passed_over=decision.passed_over,
            understood=decision.understood,
            guessed=reading.guessed,
            gave_up=any(line.act == "give_up" for line in decision.lines),
            leaves=self._chat.note(question, speech.text, is_progress) and self._situation.leads,
            reading=tuple({k: v for k, v in asdict(one).items() if v} for one in reading.requests),
            read_offline=reading.fell_back,
            replaced=speech.replaced,
        )
