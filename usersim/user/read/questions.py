"""Reads a sentence that asks for facts, a choice or a confirmation."""

import re

from usersim.spec.values import words
from usersim.user.language.words import before, concepts, cue, says, word_set
from usersim.user.read.match import Matcher
from usersim.user.requests import GOAL, Agenda, Ask

_OPTION_END = re.compile(r",? \b(?:or|and)\b |, |还是", re.I)


def read_question(
    text: str, earlier: tuple[str, ...], options: tuple[str, ...], agenda: Agenda, matcher: Matcher
) -> list[Ask]:
    if earlier and says("questions.still_so", text) and not matcher.facts(text, earlier):
        return [Ask(f"{earlier[-1]}. {text}", confirming=True)]
    taste = says("questions.taste", text)
    keys = matcher.facts(text, earlier)
    leaning = options and not says("questions.alternative", text)  # "Red or blue?" stands by itself
    if not any(keys) and earlier and (leaning or not concepts(text) - word_set("words.weak")):
        # "Only size 38 or 42 is left. Which?"
        keys = matcher.facts(earlier[-1], earlier[:-1]) if options or not keys else keys
    elif not any(keys) and earlier and says("questions.which_one", text):
        keys = matcher.facts(earlier[-1], earlier[:-1])
    if not any(keys) and says("questions.restrictions", text) and says("questions.eating", text):
        keys = matcher.facts("allergy")
    known = [key for key in keys if key]
    goal = " ".join(phrase for plan in agenda.plans if plan.id == GOAL for phrase in plan.phrases)
    if says("questions.broad", text) and not options:
        head = before("questions.aside", text)
        beyond = concepts(head) - word_set("effects.generic") - word_set("questions.broad_words")
        if goal and beyond <= concepts(goal) and not says("questions.money", head):
            examples = matcher.facts(cue("questions.aside").sub("", text[len(head) :], 1))
            needed = [topic.key for topic in agenda.topics if topic.relevant]
            return [Ask(text, taste=True, broad=True), *(Ask(text, k) for k in examples if k in needed)]
    if options:
        return [Ask(text, known[0] if known else None, options, taste=True)]
    confirming = says("questions.closed_question", text) and not says("questions.taste", text)
    if not known:
        clear = concepts(text) and (
            says("questions.open_question", text) or says("questions.asking", text) or taste or confirming
            or says("questions.second_person", text) or "you" in words(text)
        )  # fmt: skip
        return [Ask(text, confirming=confirming, taste=taste)] if clear else []
    several = not confirming and says("questions.several", text)
    return [Ask(text, key, confirming=confirming, taste=taste) for key in (keys if several else known)]


def options_in(question: str, statements: list[str], listed: list[str]) -> tuple[str, ...]:
    """The alternatives that a question offers, each with the words around it."""
    if listed:
        return tuple(listed)
    if says("questions.alternative", question):
        if says("questions.either", question):
            return ()
        source = question
    elif statements and says("questions.which", question) and _OPTION_END.search(statements[-1]):
        source = statements[-1]
    else:
        return ()
    return tuple(filter(None, (option.strip(" ?.") for option in _OPTION_END.split(source))))
