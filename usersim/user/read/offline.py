"""Reads with no model: the task's own wording, questions for facts, and plain proposals. It guesses no proposal."""

import re
import unicodedata
from functools import cached_property, lru_cache

from usersim.spec.identity import by_identity
from usersim.spec.meaning import Claim
from usersim.spec.profile import Profile
from usersim.spec.values import figures, words
from usersim.user.read.facts import FactFinder, Found, Similarities
from usersim.user.read.plain import PlainProposals
from usersim.user.reading import (
    EVERYTHING,
    HOW_TO_HELP,
    UNSAID,
    Exchange,
    OwnWords,
    Proposal,
    Question,
    Reading,
    Request,
)
from usersim.user.situation import Situation
from usersim.user.words import after, find, phrases, small_words

LONGEST_MESSAGE = 4000
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z]\.)\s+|(?<=[。？！])|\n+")
_LIST_ITEM = re.compile(r"(?<![.?!\s])(?:\s*\n\s*[-*•]|\s+\(?\d[.)])\s")
_MARKUP = re.compile(r"(?:^|(?<=\s))\(?\d[.)]\s|[*_`]{2}")
_STRANGE_WORDS = 3
_UNREAD = Reading(whole=False)


class OfflineReader:
    def __init__(self, situation: Situation, similarities: Similarities | None = None) -> None:
        self._situation = situation
        self._facts, self._plain = FactFinder(situation, similarities), PlainProposals(situation)

    async def read(self, message: str, talk: tuple[Exchange, ...]) -> Reading:
        if own := self.own_wording(message):
            return Reading(own)
        if len(message) > LONGEST_MESSAGE:
            return _UNREAD
        text = _MARKUP.sub("", _LIST_ITEM.sub(", ", message))
        sentences = [one.strip() for one in _SENTENCE_END.split(text) if words(one)]
        asking = [one for one in sentences if _asks(one) or self._proposes(one)]
        if self._situation.in_chat and asking and all(_has("helping", one) for one in asking):
            return Reading((Question(HOW_TO_HELP),))
        if any(map(self._proposes, sentences)):
            return _UNREAD if _symbols(message) else self._proposal(sentences, talk)
        return self._questions(sentences, talk)

    async def confirm(self, claim: Claim, heard: str) -> None:
        return None

    def own_wording(self, message: str) -> tuple[Request, ...]:
        """A message that says nothing but what the task or the profile says, word for word."""
        tokens, facts = words(message), self._situation.person.facts
        if keys := _own_questions(self._situation.person).get(tokens):
            # Of facts that are described alike, it is the one that the task needs, or else the user's own.
            needed = [key for key in keys if key in self._situation.relevant]
            return tuple(map(Question, needed[:1] or [key for key in keys if not facts[key].of][:1] or keys))
        deed = self._own_deeds.get(_wording(message))
        return (deed,) if deed else ()

    @cached_property
    def _own_deeds(self) -> dict[tuple[str, ...], OwnWords]:
        scene, found = self._situation.scene, dict[tuple[str, ...], OwnWords]()
        offered = (scene.offer.about, *scene.offer.aka) if scene.offer else ()
        for wording in (*offered, *(step.propose for step in scene.solution if step.propose)):
            found[_wording(wording)] = OwnWords(scene.offer.about if scene.offer else "")
        for place, rule in enumerate(self._situation.rules):
            for wording in filter(None, (rule.about, *rule.aka)):
                found.setdefault(_wording(wording), OwnWords(rule.about or wording, place))
        return found

    def _proposes(self, sentence: str) -> bool:
        tokens = words(sentence)
        if (deed := after("leads", tokens)) is not None:
            return after("having", deed) is None
        is_tagged = any(tokens[-len(tag) :] == tag for tag in phrases("tags")) and len(tokens) > 1
        return sentence.endswith("?") and not _is_open(sentence) and (is_tagged or self._plain.starts(tokens))

    def _proposal(self, sentences: list[str], talk: tuple[Exchange, ...]) -> Reading:
        """Any sentence beside a proposal may hold a term of it, so each has to be read in full."""
        requests: list[Request] = []
        for sentence in sentences:
            if words(sentence) in phrases("tags"):
                continue
            if own := self.own_wording(sentence):
                requests += own
            elif proposal := self._plain.read(sentence):
                requests.append(proposal)
            elif not self._proposes(sentence) and (asked := self._questions([sentence], talk)).is_sure:
                requests += asked.requests
            else:
                return _UNREAD
        if not requests and talk and talk[-1].reading.whole:  # "Shall I go ahead?"
            requests = [one for one in talk[-1].reading.requests if not isinstance(one, Question)]
        return Reading(tuple(requests) or (Proposal(UNSAID),))

    def _questions(self, sentences: list[str], talk: tuple[Exchange, ...]) -> Reading:
        if _has("everything", " ".join(sentences)):
            return Reading((Question(EVERYTHING),))
        found: list[Found] = []
        whole, before = True, [one.message for one in talk]
        is_alone = all(_asks(one) or not self._facts.subject_of(one) for one in sentences)
        for place, sentence in enumerate(sentences):
            if _asks(sentence) or len(sentences) == 1:
                is_open, is_question = _is_open(sentence), sentence.endswith(("?", "？"))
                if place and is_open and not self._facts.subject_of(sentence) and len(words(sentence)) < 5:
                    sentence = f"{sentences[place - 1]} {sentence}"  # "Which?"
                asked = self._facts.asked_by(sentence, before, is_open=is_open)
                # What is not plainly a question may be a proposal, to which a fact is no answer.
                is_of_the_user = is_alone or bool({"you", "your"} & set(words(sentence)))
                leeway = _STRANGE_WORDS * (is_open or is_of_the_user)
                if not (is_open and is_question) and self._facts.strange_words(sentence, asked) > leeway:
                    asked = []
                among = _figures_offered(sentence, is_open) if len(asked) == 1 else ()
                is_plain = len(among) > 1 or not self._facts.strange_words(sentence, asked)
                found += [one._replace(among=among if is_plain else ()) for one in asked]
                whole &= bool(asked)
            before.append(sentence)
        questions = tuple(dict.fromkeys(Question(one.key, one.among) for one in found))
        return Reading(
            questions, whole=bool(found), guessed=not (whole and all(one.is_sure for one in found))
        )


@by_identity
def _own_questions(person: Profile) -> dict[tuple[str, ...], list[str]]:
    found: dict[tuple[str, ...], list[str]] = {}
    for key, fact in person.facts.items():
        found.setdefault(words(f"Could you tell me this: {fact.about}?"), []).append(key)
    return found


def _asks(sentence: str) -> bool:
    return _is_open(sentence) or sentence.endswith(("?", "？"))


@lru_cache(maxsize=1024)
def _wording(text: str) -> tuple[str, ...]:
    """Its words and symbols, less any "shall I" and the articles."""
    tokens = after("leads", words(text)) or words(text)
    return (*(word for word in tokens if word not in small_words("articles")), *_symbols(text))


def _symbols(text: str) -> list[str]:
    """An emoji or an arrow can say as much as a word."""
    return [mark for mark in text if unicodedata.category(mark) in ("So", "Sm")]


def _is_open(sentence: str) -> bool:
    return _has("interrogatives", sentence)


def _has(name: str, text: str) -> bool:
    return any(find(phrase, words(text)) is not None for phrase in phrases(name))


def _figures_offered(sentence: str, is_open: bool) -> tuple[str, ...]:
    """ "38 or 42?" offers two values, and "Is it 39?" one."""
    options = [option for option in re.split(r"\bor\b", sentence) if figures(option)]
    return tuple(options) if len(options) > is_open else ()
