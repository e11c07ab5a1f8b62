"""A user whose answers are a real person's, or a recorded episode's. The reading and the record stay ours."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from usersim.llm import ChatModel
from usersim.record.events import Turn
from usersim.spec.actions import Action
from usersim.spec.consent import OFFER
from usersim.spec.values import mentions
from usersim.user.decide.grants import granting_all
from usersim.user.decide.menus import options
from usersim.user.decide.plans import offer_scopes
from usersim.user.decide.proposals import DecisionTable
from usersim.user.decide.turn import ACCESS
from usersim.user.decisions import Decision, Line, consenting, telling, together
from usersim.user.read.facts import Similarities
from usersim.user.reading import Exchange, Proposal, Reading
from usersim.user.simulated import SimulatedUser
from usersim.user.situation import Situation
from usersim.user.speak.book import Speech


class Prompt(NamedTuple):
    situation: Situation
    question: str
    suggested: str
    """What the persona would say."""
    yes: str
    """What a yes would cover, in words. Empty if nothing was read as a proposal."""


class Choice(NamedTuple):
    kind: Literal["persona", "yes", "no", "words"]
    words: str = ""


Ask = Callable[[Prompt], Awaitable[Choice]]


class SeatedUser(SimulatedUser):
    """It first gives the `past` turns again, and then asks the person, if there is one."""

    def __init__(
        self,
        situation: Situation,
        past: deque[Turn],
        ask: Ask | None,
        model: ChatModel | None = None,
        similarities: Similarities | None = None,
    ) -> None:
        super().__init__(situation, model, similarities)
        self._past, self._ask = past, ask

    async def answer(self, text: str) -> Turn:
        if self._past:
            turn = self._recall(self._past.popleft())
            self._questions += turn.answered
            return turn
        if self._ask is None:
            return await super().answer(text)
        reading = await self._reader.read(text, self._talk)
        return await self._put(self._ask, text, reading, await self._decision(reading, text))

    async def permit(self, request: Action) -> Turn:
        if self._past:
            return self._recall(self._past.popleft())
        if self._ask is None:
            return await super().permit(request)
        return await self._put(self._ask, str(request), Reading(), self._permission(request))

    def _recall(self, turn: Turn) -> Turn:
        self._turns += 1
        if turn.changes_mind:
            self._take_in(self._situation.after_change_of_mind())
        told = telling(turn.disclosed, self._situation.person.facts).lines
        self._said(turn.question, Reading(), Decision(told, turn.asked, turn.consents), turn.reply)
        return turn

    async def _put(self, ask: Ask, question: str, reading: Reading, own: Decision) -> Turn:
        yes = await self._settled(lambda: self._yes(reading, own, question), self._heard(question))
        word = self._book.word
        covered = word(yes.lines, question) if yes.consents else ""
        suggested = word(own.lines, question)
        choice = await ask(Prompt(self._situation, question, suggested, covered))
        if choice.kind == "persona":
            return self._said(question, reading, own, suggested)
        refused = tuple(consent.model_copy(update={"answer": "no"}) for consent in yes.consents)
        decision = {"yes": yes, "no": Decision((Line("no"),), (), refused)}.get(choice.kind, Decision())
        reply = " ".join(
            filter(None, [word(decision.lines, question) if decision.lines else "", choice.words])
        )
        facts = self._situation.person.facts
        told = telling((key for key, fact in facts.items() if mentions(choice.words, fact.value)), facts)
        # Words alone cannot mend a message that was not read: it may have held a proposal.
        unread = () if own.understood or decision.consents else (Line("unread"),)
        return self._said(question, reading, decision + Decision(told.lines + unread, own.asked), reply)

    def _yes(self, reading: Reading, own: Decision, question: str) -> Decision:
        """To just what was proposed, whatever the persona thinks of it."""
        if own.grants:
            return own
        situation = self._situation
        deeds = [one for one in reading.requests if isinstance(one, Proposal) and one.do not in ACCESS]
        table = DecisionTable(situation, self._heard(question), self._decided, question)
        found = [table.approved(option) for option in options(deeds)][:1]
        for consent in own.consents:
            if consent.subject == OFFER and not deeds:
                about = situation.scene.offer.about if situation.scene.offer else ""
                found.append(granting_all(OFFER, offer_scopes(situation), None, about, situation))
            elif not deeds or set(ACCESS) & {kind for scope in consent.scopes for kind in scope.effect}:
                found.append(consenting("yes", consent.subject, consent.scopes, Line("yes")))
        return together(found)

    def _said(self, question: str, reading: Reading, decision: Decision, reply: str) -> Turn:
        self._talk = (*self._talk, Exchange(question, reading, reply))
        return self._turn(question, reading, decision, Speech(reply))
