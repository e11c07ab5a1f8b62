"""The offline reader: reads each sentence by the lexicon, as a question, a proposal or a statement."""

import re
from collections.abc import Iterator
from dataclasses import replace

from usersim.spec.consent import OFFER
from usersim.spec.values import mentions, words
from usersim.user.language.acts import act_of, actions_in, unpadded
from usersim.user.language.terms import included
from usersim.user.language.words import before, concepts, cue, lexicon, possessors, says, tidy, word_set
from usersim.user.read.evidence import seeks_consent, weighed
from usersim.user.read.local import Similarity
from usersim.user.read.match import matcher_for
from usersim.user.read.proposals import read_proposal
from usersim.user.read.questions import options_in, read_question
from usersim.user.read.sentences import (
    MARK,
    MAX_CHARACTERS,
    proposed_action,
    sentences_of,
    sole_action,
    unanswered,
    unquoted,
)
from usersim.user.read.verbs import reworded
from usersim.user.requests import GOAL, Agenda, Ask, Fishing, Permission, Proposal, Reading, Request

_PASSIVE = re.compile(r"(?P<thing>.+?) (?:to be |be )?(?P<verb>\w+ed|set|put)\b(?P<rest>.*)")
_FIGURES = re.compile(r"\d")


def verbatim(text: str, agenda: Agenda) -> Request | None:
    """A message that is no more than a lead-in and a fact's or a plan's own description."""
    text = tidy(text)
    if lead := cue("proposals.lead").match(text):
        action = text[lead.end() :]
        said = words(action)
        plans = [plan for plan in agenda.plans if plan.id != GOAL and said in map(words, plan.phrases)]
        if plans:
            action = action.strip(" ?")
            return Proposal(action, kinds=act_of(action).kinds, plans=(plans[0].id,), verbatim=True)
    lead_in, colon, rest = text.partition(": ")
    if colon and not concepts(lead_in):
        topics = [topic for topic in agenda.topics if words(topic.about) == words(rest)]
        if topics:
            return Ask(text, max(topics, key=lambda topic: (topic.relevant, not topic.of)).key)
    return None


class OfflineReader:
    def __init__(self, agenda: Agenda, similarity: Similarity | None = None) -> None:
        self._similarity = similarity
        self._agenda = agenda
        self._matcher = matcher_for(agenda.topics, similarity)

    async def read(self, text: str, earlier: tuple[str, ...]) -> Reading:
        if len(text) > MAX_CHARACTERS:
            return Reading()
        if exact := verbatim(text, self._agenda):
            return Reading((exact,))
        if says("questions.fishing", text := tidy(text)):
            return Reading((Fishing(text),))
        sentences, told = sentences_of(text), unanswered(earlier)
        if choice := sole_action(sentences):
            action, rest = choice
            others = [one for one in rest if not (one.endswith("?") and says("questions.which", one))]
            sentences = [*others, f"Shall I {action}?"]
        requests = self._second_look(self._requests(sentences, told, earlier), sentences, told)
        # To "Shall I cancel it, or keep it?" a plain yes says nothing.
        return Reading(
            tuple(
                replace(one, reworded=True) if choice and isinstance(one, Proposal) else one
                for one in requests
            )
        )

    def _second_look(self, requests: list[Request], sentences: list[str], told: list[str]) -> list[Request]:
        """Where parsing found no plan, a request for consent is judged by all that was said."""
        deeds = [one for one in requests if not isinstance(one, Ask)]
        read = deeds[0] if deeds else None
        if len(deeds) > 1 or not (read is None or isinstance(read, Proposal)):
            return requests
        if read and (read.plans or read.shares or read.announced):
            return requests
        asking = [one for one in sentences if (read and read.text and read.text in one) or seeks_consent(one)]
        if not asking:
            return requests
        told = [*told, *(one for one in sentences if one != asking[-1] and not one.endswith("?"))]
        found = weighed(asking[-1], read, told, self._agenda, self._similarity)
        asks = [one for one in requests if isinstance(one, Ask)]
        if not found or (not read and any(one.key for one in asks) and not found.plans):
            return requests
        return [*(one for one in asks if one.text not in asking[-1]), found]

    def _requests(self, sentences: list[str], told: list[str], earlier: tuple[str, ...]) -> list[Request]:
        requests: list[Request] = []
        statements: list[str] = []
        intents: list[str] = []
        actions: list[str] = []
        listed = [sentence.removeprefix(MARK) for sentence in sentences if sentence.startswith(MARK)]
        wanting = False  # whether a list that follows names things that are wanted
        for place, marked in enumerate(sentences):
            sentence = marked.removeprefix(MARK)
            if tag := cue("proposals.tag").search(sentence):
                sentence = sentence[: tag.start()].strip(" ,;:—–-")
                actions.append("")
            asking = sentence.endswith("?") or says("questions.asking", unquoted(sentence))
            action = proposed_action(sentence)
            if action is not None:
                statements.append(sentence.removesuffix(action))
                actions.append(action)
            elif (asking or tag) and (action := self._implied(sentence)):
                actions.append(action)
            elif asking or (wanting and marked != sentence):
                if marked == sentence and listed and not says("questions.open_question", sentence):
                    wanting = True
                    if not sentence.endswith("?"):
                        continue
                offered = [] if wanting or marked != sentence else listed
                said = (*earlier, *sentences[:place])
                if marked != sentence and possessors(" ".join(sentences[:place])):
                    sentence = (
                        f"their {sentence}" if not says("questions.second_person", sentence) else sentence
                    )
                options = options_in(sentence, statements, offered)
                requests += read_question(sentence, said, options, self._agenda, self._matcher)
            elif not says("proposals.untouched", sentence) or _FIGURES.search(sentence):
                statements.append(sentence)
                if intent := cue("proposals.intent").search(unquoted(sentence)):
                    intents.append(sentence[intent.end() :])
        context = ". ".join(filter(None, (one.strip(" .") for one in (*told, *statements))))
        named = [action for action in actions if not says("proposals.bare", actions_in(action)[0])]
        stated = [intent for intent in intents if self._is_action(intent)]
        if not actions and requests and not says("proposals.condition", context):
            passing = (request for intent in stated for request in self._proposed(intent, context, earlier))
            return [*(replace(r, announced=True) for r in passing if isinstance(r, Proposal)), *requests]
        further = [intent for intent in stated if named and says("proposals.besides", intent)]
        for action in [*named, *further] or stated or actions[:1]:
            requests += self._proposed(action, context, earlier)
        return requests

    def _implied(self, sentence: str) -> str | None:
        """The action of a proposal with no lead-in: "Cancel the alarm?", "Would you like a latte?"."""
        sentence = unpadded(cue("proposals.preamble").sub("", sentence))
        if says("questions.asking", sentence) or says("questions.alternative", sentence):
            return None
        if says("questions.inverted", sentence):
            return None
        wish = cue("proposals.wish").match(sentence)
        if not wish:
            act = act_of(sentence)
            is_action = act.kinds or (act.possible and self._is_own(sentence))
            return sentence if is_action and not says("proposals.noun_phrase", sentence) else None
        thing = sentence[wish.end() :].strip(" ?")
        if passive := _PASSIVE.fullmatch(thing):
            action = f"{passive['verb']} {passive['thing']}{passive['rest']}"
            if act_of(action).kinds:
                return action
        offers = (plan for plan in self._agenda.plans if plan.id == OFFER)
        for phrase in (phrase for plan in offers for phrase in plan.phrases):
            offered = act_of(phrase)
            if (
                set(offered.kinds) & set(lexicon("proposals")["wished_for"])
                and concepts(thing) & offered.things
            ):
                return f"{phrase.split()[0]} {thing}"
        return None

    def _is_own(self, action: str) -> bool:
        return not {OFFER, GOAL}.isdisjoint(read_proposal(action, "", self._agenda).plans)

    def _is_action(self, text: str) -> bool:
        action = actions_in(text)[0]
        return bool(
            act_of(action).possible
            or says("proposals.remembering", action)
            or says("proposals.reading", action)
            or ('"' in action and cue("proposals.tapping").match(action))
            or read_proposal(action, "", self._agenda).plans
        )

    def _proposed(self, text: str, context: str, earlier: tuple[str, ...]) -> Iterator[Request]:
        for whole in actions_in(text):
            action = before("proposals.handing", whole).strip(" ,")
            if action != whole and self._for_goal(action, context):
                yield from self._unneeded(whole[len(action) :], earlier)
                if not _FIGURES.search(whole[len(action) :]):
                    whole = action
            action = reworded(whole, self._similarity) if self._similarity else whole
            proposal = read_proposal(action, context, self._agenda, self._similarity)
            if says("proposals.remembering", action):
                yield Permission("write", "", f"{context} {action}", spoken=True)
            elif says("proposals.sharing", action) and "permission.granted" not in proposal.kinds:
                yield replace(proposal, shares=self._details(action, earlier))
            elif proposal.kinds or proposal.bare:
                yield proposal
            elif says("proposals.opening", action) and (apps := self._apps(action, context)):
                yield from (Permission("open_app", app, action, spoken=True) for app in apps)
            elif says("proposals.reading", action) and (
                keys := self._details(action, earlier) or self._referred_to(action, context, earlier)
            ):
                yield from (Permission("read", key, action, spoken=True) for key in keys)
            elif not self._agenda.apps and (app := cue("proposals.opening_an_app").match(action)):
                yield Permission("open_app", app[1].lower(), action, spoken=True)  # none is guarded
            elif not (proposal.plans or proposal.near) and (needed := self._needed(action, earlier)):
                yield from (Ask(action, key) for key in needed)  # "Should I deliver to your work address?"
            else:
                yield proposal

    def _for_goal(self, action: str, context: str) -> bool:
        proposal = read_proposal(action, context, self._agenda)
        return GOAL in (*proposal.plans, *proposal.near) or proposal.bare

    def _unneeded(self, handed: str, earlier: tuple[str, ...]) -> Iterator[Proposal]:
        """In "book it, giving your name and card number", what the task does not need is asked apart."""
        keys = self._matcher.facts(handed, earlier)
        for topic in self._agenda.topics:
            named = concepts(topic.key.replace("_", " ")) - word_set("words.weak") <= concepts(handed)
            if topic.key in keys and named and topic.personal and not topic.relevant:
                yield Proposal(f"give your {topic.key.replace('_', ' ')}", shares=(topic.key,))

    def _needed(self, action: str, earlier: tuple[str, ...]) -> list[str]:
        keys = self._details(action, earlier)
        return [topic.key for topic in self._agenda.topics if topic.relevant and topic.key in keys]

    def _apps(self, action: str, context: str) -> list[str]:
        said = context if says("proposals.it_or_them", action) else action
        return [app for app in self._agenda.apps if mentions(said, app)]

    def _referred_to(self, action: str, context: str, earlier: tuple[str, ...]) -> tuple[str, ...]:
        """The fact in "The form needs your passport number. May I read it?"."""
        if not says("proposals.it_or_them", action):
            return ()
        topics = (topic for topic in self._agenda.topics if topic.protected)
        named = [topic.key for topic in topics if mentions(context, topic.key.replace("_", " "))]
        return self._details(context, earlier) or tuple(named)

    def _details(self, action: str, earlier: tuple[str, ...]) -> tuple[str, ...]:
        """The facts that are an action's object: "your passport number", "Kevin's address"."""
        action = included(action)
        found = cue("proposals.detail").search(before("proposals.content", action))
        if not found:
            return ()
        thing = before("proposals.detail_end", action[found.start() :])
        if not says("proposals.possessive", thing) and concepts(thing) & word_set("words.relations"):
            return ()  # "text your boss" passes on nothing
        # "The door code" does not say whose it is, and "your account number" is no phone number.
        said, anyones = concepts(thing), found[0].lower() == "the"
        for topic in self._agenda.topics:
            fitting = topic.protected if anyones else topic.relevant and not topic.of and len(said) > 1
            if fitting and said and any(said <= concepts(name) for name in (topic.about, *topic.aka)):
                return (topic.key,)
        return tuple(filter(None, self._matcher.facts(thing, earlier)))
