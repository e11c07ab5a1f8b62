"""The user's side of a chat with no phone: opening it, keeping it going and ending it. Code says when."""

from usersim.llm import ChatModel
from usersim.record.events import Turn
from usersim.user.decisions import Decision, Line
from usersim.user.reading import HOW_TO_HELP, Question, Reading
from usersim.user.situation import Situation
from usersim.user.speak.book import PhraseBook, Speech
from usersim.user.speak.talk import FreeTalk, Moment

_PATIENCE = 4
"""After so many turns in a row that bring the matter no further, the user is fed up."""
_ASKED_HOW = (Question(HOW_TO_HELP),)


class Chat:
    def __init__(self, model: ChatModel | None, book: PhraseBook) -> None:
        self._book, self._talk = book, FreeTalk(model, book) if model else None
        self._lines: list[str] = []
        self._idle = 0

    async def open(self, situation: Situation) -> Speech:
        return await self._say(situation, "opening", Line("want", situation.scene.goal))

    def is_free(
        self, situation: Situation, text: str, reading: Reading, decision: Decision, is_settled: bool
    ) -> bool:
        """Whether a message left nothing to decide, and no fact to tell."""
        if not (situation.scene.goal or situation.leads):
            return False
        if reading.requests == _ASKED_HOW:
            return True
        if self._talk and not reading.fell_back:
            is_unknown = not decision.asked and all(
                one.act in ("dont_know", "dont_mind") for one in decision.lines
            )
            return is_unknown or (reading.whole and not reading.requests)
        # With no model, a statement is taken for a report, but only where the user has to end the chat.
        is_statement = not set(text) & set("?？") and not decision.consents
        return situation.leads and is_statement and (is_settled or not decision.disclosed)

    async def go_on(self, situation: Situation, text: str, reading: Reading, is_settled: bool) -> Turn:
        goal, is_first = situation.scene.goal, not self._lines
        # Saying the same again is all that a user with no model can do, so once is enough.
        is_fed_up = situation.leads and (not goal or self._idle + 1 >= (_PATIENCE if self._talk else 3))
        moment: Moment = (
            "served" if is_settled else "fed_up" if is_fed_up else "opening" if is_first else "waiting"
        )
        is_asked = bool(reading.requests) and reading.requests != _ASKED_HOW
        if is_asked and self._talk and is_settled and not is_fed_up:
            moment = "waiting"
        plain = {"served": Line("goodbye"), "fed_up": Line("fed_up")}.get(moment, Line("want", goal))
        speech = await self._say(
            situation, moment, Line("dont_know") if is_asked and moment == "waiting" else plain, text
        )
        self.note(text, speech.text, is_progress=False)
        is_read = self._talk is not None or reading.requests == _ASKED_HOW
        return Turn(
            question=text,
            reply=speech.text,
            leaves=moment in ("served", "fed_up"),
            is_small_talk=not (is_asked and self._talk),
            guessed=not (is_read or is_settled),
            replaced=speech.replaced,
        )

    def pushing_back(self, situation: Situation, decision: Decision) -> Decision:
        """With no screen to go by, an assistant that got a term wrong is told again what is wanted."""
        is_corrected = any(line.act == "wrong_term" for line in decision.lines) and not decision.disclosed
        again = situation.in_chat and is_corrected and situation.scene.goal
        return decision + Decision((Line("want", situation.scene.goal),)) if again else decision

    def note(self, question: str, reply: str, is_progress: bool) -> bool:
        """Takes down an exchange, and tells whether the user has had enough."""
        self._lines += [f"Assistant: {question}"] * bool(question) + [f"Customer: {reply}"]
        self._idle = 0 if is_progress or not question else self._idle + 1
        return self._idle > _PATIENCE

    async def _say(self, situation: Situation, moment: Moment, plain: Line, question: str = "") -> Speech:
        template = self._book.word([plain], question)
        if self._talk is None:
            return Speech(template)
        remark = await self._talk.say(
            situation, moment, self._lines + [f"Assistant: {question}"] * bool(question)
        )
        return Speech(template, remark.fault) if remark.fault else Speech(remark.text)
