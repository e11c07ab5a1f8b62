"""Matches a question to the facts that it asks for, by what they are about."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from usersim.user.language.frames import Frame, fact_frame, fit, question_frame, widened
from usersim.user.language.words import HAN, before, concepts, cue, says, stems, word_set
from usersim.user.read.local import Similarity
from usersim.user.read.parts import ADDRESSEE, SOMEONE, parts_of
from usersim.user.requests import Topic

_PROPER = re.compile(r"\bof (?:[A-Z]\w+ ?)+")
_HAN_PAIR = re.compile(r"(?=([\u4e00-\u9fff]{2}))")
_BRACKETS = re.compile(r"\([^()]*\)")
_WEAK_WEIGHT = 0.35
_SORT_WEIGHT = 3.0
_MEANING_WEIGHT = 3.0
_UNSORTED = {"name": 0.9, "": 0.6, "kind": 0.5}
_DEFINITE = ("place", "date", "time", "when", "count", "duration")
_FAIR_FIT, _GOOD_FIT = 0.4, 0.6
_FEW_FACTS = 20
"""A profile this small was written for the matter in hand, so "Where?" may take its one place."""
_NEAR, _CLOSE_IN_FOCUS, _CLOSE = 0.2, 0.45, 0.6


class _Entry(NamedTuple):
    topic: Topic
    core: frozenset[str]
    words: frozenset[str]
    wide: frozenset[str]
    names: tuple[frozenset[str], ...]
    owner: frozenset[str]
    frame: Frame


@lru_cache(maxsize=8192)
def _terms(text: str) -> frozenset[str]:
    """Concepts, with Chinese as pairs of characters, since one character says too little."""
    pairs = frozenset(_HAN_PAIR.findall(text))
    single = frozenset(word for word in concepts(text) if not HAN.match(word))
    return single | {pair for pair in pairs if concepts(pair) == set(pair)}


class _Question(NamedTuple):
    """One part of a question, which asks for one thing."""

    frame: Frame
    asked: frozenset[str]
    wanted: frozenset[str]
    """What is asked, without whose it is."""
    head: frozenset[str]
    """The words that name the thing itself: "flyer" in "What is your flyer number for this trip?"."""
    owner: frozenset[str]
    around: frozenset[str]
    open: bool


class Matcher:
    """Weighs the sort of answer that a question expects, and the words it shares with each fact, rare words most.

    `similarity` adds likeness of meaning, which settles close calls and finds facts that share no word.
    """

    def __init__(self, topics: tuple[Topic, ...], similarity: Similarity | None) -> None:
        self._entries = [_entry(topic) for topic in topics]
        self._similarity = similarity
        self._descriptions = [f"{topic.key.replace('_', ' ')}: {topic.about}" for topic in topics]
        self._people = frozenset[str]().union(*(entry.owner for entry in self._entries))
        self._people -= word_set("words.weak")  # an "emergency contact" is not every contact
        self._known = frozenset[str]().union(*(entry.wide for entry in self._entries))
        counts = Counter(word for entry in self._entries for word in entry.words)
        self._weak = word_set("words.weak")
        self._neutral = word_set("words.neutral")
        self._vague = self._weak | self._neutral | word_set("questions.vague")
        self._weights = {
            word: _WEAK_WEIGHT if word in self._weak else 1 + math.log(1 + len(topics) / count) / 4
            for word, count in counts.items()
        }

    def facts(self, question: str, earlier: Sequence[str] = ()) -> list[str | None]:
        """The key of each thing that a question asks for, or None for one that no fact covers.

        `earlier` is what the agent said before, in which "his" and "her" find their person.
        """
        question = cue("questions.called").sub("name", _BRACKETS.sub(" ", question))
        question = cue("questions.make").sub("brand", question)
        found: list[str | None] = []
        last = ""
        for part, owner in parts_of(question, earlier, self._people):
            if key := self._by_ellipsis(part, last) or self._by_other_name(part, owner):
                found.append(key)
            elif _terms(part) or question_frame(part).sort:
                found.append(self._best(part, self._question(part, owner, concepts(question))))
            last = part
        return list(dict.fromkeys(found))

    def _by_ellipsis(self, part: str, last: str) -> str | None:
        """The "ID" of "your insurance provider and ID" is the insurance's."""
        if not says("questions.bare_identifier", part):
            return None
        own, lent = frozenset(stems("id")), _terms(last)
        return next((entry.topic.key for entry in self._entries if own < entry.core <= own | lent), None)

    def _by_other_name(self, part: str, owner: frozenset[str]) -> str | None:
        """The one fact that a question calls by an `aka`, if that fact accounts for all of the question."""
        said, asked, sort = f" {' '.join(stems(part))} ", _terms(part) - owner, question_frame(part).sort
        keys = [
            entry.topic.key
            for entry in self._entries
            if asked <= entry.words
            and (entry.topic.relevant or not entry.topic.personal)
            and (_belongs(entry, owner) or (owner == SOMEONE and bool(entry.owner)))
            and not _anothers(entry, part, owner)
            and any(
                f" {' '.join(stems(name))} " in said
                and (entry.topic.relevant or len(asked - self._vague) > 1 or len(stems(name)) > 2)
                and (sort not in (*_DEFINITE, "person") or sort == question_frame(name).sort)
                for name in entry.topic.aka
            )
        ]
        return keys[0] if len(keys) == 1 else None

    def _question(self, part: str, owner: frozenset[str], around: frozenset[str]) -> _Question:
        asked, frame = _terms(part), question_frame(part)
        people = owner | (self._people if owner else frozenset())
        wanted = asked - people
        if owner and wanted <= concepts("who, name"):
            wanted = concepts("name")
        elif owner and wanted == concepts("reach"):
            wanted = concepts("phone")
        named = cue("questions.head").search(part)
        head = before("questions.head_end", f" {part[named.end() :]}") if named else ""
        if frame.sort in _DEFINITE:
            head = _PROPER.sub("", head)  # in "Which branch of Nibbly?" the name narrows nothing
        if not named and not frame.sort:
            head = before("questions.occasion", part)
        pointing = (_terms(head) & frame.subject) - people - self._vague
        if named and not frame.sort:
            pointing |= _terms(head) & self._neutral  # "the order number"
        return _Question(frame, asked, wanted, pointing, owner, around, says("questions.open_question", part))

    def _best(self, part: str, question: _Question) -> str | None:
        alike = [self._similarity(part, about) if self._similarity else 0.0 for about in self._descriptions]
        scores = {
            entry.topic.key: self._score(entry, question)
            + _MEANING_WEIGHT * likeness
            - _anothers(entry, part, question.owner)
            for entry, likeness in zip(self._entries, alike, strict=True)
            if _belongs(entry, question.owner) and self._answers(entry, question, likeness)
        }
        ranked = [entry for entry in self._entries if entry.topic.key in scores]
        best = max(ranked, key=lambda entry: scores[entry.topic.key], default=None)
        return best.topic.key if best and not self._is_toss_up(best, ranked, question) else None

    def _is_toss_up(self, best: _Entry, rivals: list[_Entry], question: _Question) -> bool:
        """Whether only chance picks a fact that is beside the task: "Your budget?", of a person who has three."""
        named = question.asked & best.words
        is_named = any(name <= named for name in best.names)
        if self._in_focus(best) or best.topic.personal or is_named or not named <= best.core:
            return False
        return any(other is not best and named <= other.core for other in rivals)

    def _in_focus(self, entry: _Entry) -> bool:
        return entry.topic.relevant or (len(self._entries) <= _FEW_FACTS and not entry.topic.personal)

    def _answers(self, entry: _Entry, question: _Question, likeness: float) -> bool:
        """Whether a fact could be the answer at all. "I don't know" is better than a wrong fact."""
        frame, shared = question.frame, question.wanted & entry.words
        in_focus = self._in_focus(entry)
        # A protected fact has to be named, or "Which day?" would be a request for the date of birth.
        if entry.topic.protected and not (
            shared - self._vague or entry.core <= question.asked | concepts("phone")
        ):
            return False
        if entry.topic.protected and question.open and question.head and not question.head & entry.wide:
            return False  # "Which doctor wrote the prescription?"
        if not (shared or in_focus or likeness or question.owner):
            return False
        pointed = shared - self._vague
        fitting = fit(frame.sort, entry.frame.sort) if frame.sort else 0.0
        outright = entry.core <= question.asked and bool(entry.core - self._vague)
        if frame.sort and entry.frame.sort and not fitting and not outright:
            return False
        if frame.sort in _DEFINITE and not entry.frame.sort and entry.words & concepts("number"):
            return False  # a passport's number does not say when it expires
        if fitting and {frame.end, entry.frame.end} == {"start", "end"}:
            return False
        if entry.frame.sort == "flag" and question.open:
            return False
        # Meaning alone never gives out a personal fact: a passport number is much like a flyer number.
        close = not entry.topic.personal and likeness >= (_CLOSE_IN_FOCUS if in_focus else _CLOSE)
        if (
            close
            and (fitting or frame.sort not in _DEFINITE)
            and (in_focus or not question.head - self._known)
        ):
            return True
        head = question.head
        if not in_focus and not question.owner & entry.owner and not self._names(entry, question, fitting):
            return False
        if head and not head & entry.words:
            if not in_focus:
                return False
            if widened(head) & entry.wide:
                return bool(fitting or not frame.sort)
            # "What time is the flight?" fits a bare "departure time", if other facts speak of a flight.
            return bool(fitting and widened(head) & self._known) or (
                not frame.sort and entry.frame.sort == "kind" and likeness >= _NEAR
            )
        if pointed and not frame.sort:
            return True
        if pointed and (pointed & frame.subject or outright or not frame.subject - self._vague):
            # In "Where should I order lunch?" the lunch is only the occasion.
            is_loose = frame.sort not in (*_DEFINITE, "money")
            return bool(fitting or outright or head or is_loose or pointed - frame.subject)
        if fitting >= _FAIR_FIT and (in_focus or question.owner & entry.owner):
            return self._by_sort(entry, question, fitting)
        if in_focus and not frame.sort and shared & entry.core & self._weak - concepts("number"):
            return True  # "Which account?"
        return bool(shared) and not question.wanted - self._vague and self._obvious(entry, shared)

    def _by_sort(self, entry: _Entry, question: _Question, fitting: float) -> bool:
        """Whether being of the right sort is enough, which it is not if the two speak of different things."""
        frame = question.frame
        if entry.topic.relevant or question.owner & entry.owner:
            return True
        if fitting < _GOOD_FIT and not question.wanted & entry.words - self._vague:
            return False
        if not (frame.end or (question.asked and question.asked <= entry.core)) and entry.frame.end not in (
            "",
            _usual_end(frame),
        ):
            return False
        asked = widened(frame.subject - self._weak - word_set("questions.vague"))
        own = entry.frame.subject - self._vague
        if not own or widened(own) & asked:
            return True
        # What no other fact speaks of is beside the matter in hand: the town she grew up in.
        others = frozenset[str]().union(*(other.wide for other in self._entries if other is not entry))
        return bool(widened(own) & others or not asked) if frame.sort in _DEFINITE else own <= others

    def _names(self, entry: _Entry, question: _Question, fitting: float) -> bool:
        """Whether a question names a fact that is beside the task. One word in common is not enough."""
        asked = question.asked
        if question.frame.sort in _DEFINITE and not fitting and not entry.core <= asked:
            return False
        if any(name <= asked and question.head <= entry.words for name in entry.names):
            return not asked & entry.core <= self._weak or not question.frame.subject & self._neutral
        if entry.core <= asked and (len(entry.core) > 1 or not question.open) and not entry.topic.personal:
            return True
        return (
            bool(asked & entry.core) and question.frame.subject - self._vague <= entry.wide | question.owner
        )

    def _score(self, entry: _Entry, question: _Question) -> float:
        frame, asked = question.frame, question.asked
        score = sum(self._weights[word] for word in sorted(question.wanted & entry.words))
        score += 0.4 * len((widened(frame.subject) & entry.wide) - (asked & entry.words))
        score += 0.1 * len(entry.words & question.around - asked)
        score += 0.5 * len(entry.core & asked) / len(entry.core) - 0.001 * len(entry.words)
        score += 0.3 * entry.topic.relevant + 0.5 * bool(question.owner & entry.owner)
        score += 1.5 * bool(widened(question.head) & entry.core)
        if frame.sort:
            score += _SORT_WEIGHT * fit(frame.sort, entry.frame.sort)
        else:
            score += _UNSORTED.get(entry.frame.sort, 0)  # "Which restaurant?" wants its name
        if frame.end:
            return score + 1.5 * (entry.frame.end == frame.end)
        return score - 0.6 * (entry.frame.end not in ("", _usual_end(frame)))

    def _obvious(self, entry: _Entry, shared: frozenset[str]) -> bool:
        """Whether weak words alone ("Which day?", "Your number?") can only mean this fact."""
        if entry.topic.relevant or entry.core <= shared | concepts("phone"):
            return True
        rivals = [other for other in self._entries if shared <= other.core and not other.topic.personal]
        return rivals == [entry]


def _usual_end(frame: Frame) -> str:
    """Unless told, "where" is where to, and "when" is when it starts."""
    return "end" if frame.sort == "place" else "start"


def _belongs(entry: _Entry, owner: frozenset[str]) -> bool:
    if owner == ADDRESSEE:
        return entry.topic.relevant
    if owner:
        # Whoever a thing is for, the budget for it is the user's.
        return bool(owner & (entry.owner | entry.words)) or (not entry.owner and _is_outlay(entry))
    return not entry.owner or entry.topic.relevant


def _anothers(entry: _Entry, part: str, owner: frozenset[str]) -> bool:
    """Whether a fact is somebody else's, where the question is for "your" own."""
    return bool(entry.owner) and not owner and says("questions.second_person", part)


def _is_outlay(entry: _Entry) -> bool:
    return "budget" in entry.words or (entry.frame.sort == "money" and not entry.topic.personal)


@lru_cache(maxsize=4096)
def _entry(topic: Topic) -> _Entry:
    owner = _terms(" , ".join(topic.of))
    core = concepts(topic.key.replace("_", " ")) - owner or concepts("name")
    words = core | _terms(" , ".join((topic.about, *topic.aka))) - owner
    plainly = core - concepts("app")  # "Which browser?" is for the browser app
    names = (
        core,
        plainly or core,
        *filter(None, (_terms(name) - owner for name in (topic.about, *topic.aka))),
    )
    if "address" in core:
        words |= concepts("where")
    return _Entry(topic, core, words, widened(words), names, owner, fact_frame(topic.key, topic.about))


@lru_cache(maxsize=512)
def matcher_for(topics: tuple[Topic, ...], similarity: Similarity | None) -> Matcher:
    return Matcher(topics, similarity)
