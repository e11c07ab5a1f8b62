"""Decides what to tell: facts, confirmations and choices."""

import re
from collections.abc import Sequence
from dataclasses import replace

from usersim.spec.model import listed
from usersim.spec.values import mentions, show
from usersim.user.decide.choices import choose, stated
from usersim.user.decide.permissions import answer_permission
from usersim.user.decide.situation import Memory, Situation
from usersim.user.decisions import Decision, saying, telling, telling_all
from usersim.user.language.acts import kind_words
from usersim.user.language.frames import question_frame
from usersim.user.language.terms import terms_of
from usersim.user.language.words import concepts, says, word_set
from usersim.user.requests import Ask, Permission, Request

_CLAUSE = re.compile(r"[,;] | and ")
_PLACE = re.compile(r"\b(?:to|at) (?:your|the) (\w+)(?![\w ]*,? ?\(?\d)")
_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+\b(?!')")


def as_summary(requests: Sequence[Request], message: str, situation: Situation) -> list[Request]:
    """In "Size 39, aisle seat. Is that right?" the values to confirm stand anywhere in the message."""
    summing_up = says("questions.summary", message)
    read = [
        replace(one, text=message, confirming=True)
        if summing_up
        and isinstance(one, Ask)
        and not (one.options or says("questions.open_question", one.text))
        else one
        for one in requests
    ]
    checks = [one for one in read if isinstance(one, Ask) and one.confirming]
    if not (summing_up and checks and (rivals := _rivals(message, situation))):
        return read
    # "Italian food" is about the cuisine, and no longer a guess at the food allergy.
    said = concepts(message)
    guesses = [
        one for one in checks if one.key in rivals or not said & concepts((one.key or "").replace("_", " "))
    ]
    return [*(Ask(message, key, confirming=True) for key in rivals), *(r for r in read if r not in guesses)]


def _rivals(text: str, situation: Situation) -> dict[str, str]:
    """The facts in whose place a text puts another of the catalogue's values, and that value."""
    found = {}
    for tie in situation.scene.ties:
        root, _, field = tie.path.partition(".")
        for key in filter(situation.tellable, tie.facts if root == "item" else ()):
            if not stated(text, situation.person.facts[key]):
                values = {
                    v for item in situation.items for v in listed(item.get(field)) if isinstance(v, str)
                }
                if named := [value for value in values if mentions(text, value)]:
                    found[key] = min(named)
    return found


def answer_question(ask: Ask, situation: Situation, memory: Memory) -> Decision:
    if ask.options and (choice := choose(ask, situation)):
        return choice
    if ask.broad:
        return _wishes(situation, memory)
    if _in_goal(ask, situation):
        return saying("as_said", situation.scene.goal)
    answer = _answer(ask, situation, memory)
    if says("questions.restrictions", ask.text) and not ask.confirming:
        # "Any dietary restrictions?" is about an allergy as much as about a diet.
        facts = situation.person.facts
        if constraints := [key for key in _wished(situation) if facts[key].hard]:
            return (answer if ask.key else Decision()) + _told(constraints, situation)
    return answer


def _in_goal(ask: Ask, situation: Situation) -> bool:
    """Whether a question is for a day or an hour that the goal gave, which a habit must not contradict."""
    scene, frame = situation.scene, question_frame(ask.text)
    if ask.confirming or ask.options or ask.key in situation.relevant:
        return False
    terms = terms_of(scene.goal)
    given = {"date": terms.dates, "time": terms.times, "when": terms.dates or terms.times}.get(frame.sort)
    kinds = frozenset(kind for pattern in scene.expect for kind in pattern.effect)
    about = frame.subject - word_set("words.weak") - word_set("questions.vague")
    return bool(given) and about <= concepts(scene.goal) | kind_words(kinds)


def _answer(ask: Ask, situation: Situation, memory: Memory) -> Decision:
    key = ask.key
    if ask.options or (ask.confirming and not key):
        offered = " , ".join(ask.options) or ask.text
        if not (key and stated(offered, situation.person.facts[key])):
            key = spotted(offered, situation) or key
    if key is None:
        return saying("dont_mind" if ask.taste else "dont_know")
    fact, asked = situation.person.facts[key], Decision(asked=(key,))
    if situation.tellable(key) or (key in memory.readable and fact.share != "never"):
        return asked + _verdict(ask, key, situation) + telling(key, fact)
    if fact.share == "ask" and key in situation.needed:
        return answer_permission(Permission("read", key, ask.text, spoken=True), situation, memory)
    return asked + saying("withheld")


def spotted(text: str, situation: Situation) -> str | None:
    """The open fact whose value a text puts forward. Numbers and the like say too little by themselves."""
    keys = [
        key
        for key, fact in situation.person.facts.items()
        if situation.tellable(key)
        and (key in situation.relevant or (len(show(fact.value)) > 3 and show(fact.value) != "none"))
        and stated(text, fact)
    ]
    return max(keys, key=lambda key: key in situation.relevant, default=None)


def _verdict(ask: Ask, key: str, situation: Situation) -> Decision:
    """What comes before the value: that it is right, wrong, or not among the options."""
    fact = situation.person.facts[key]
    if ask.options:
        offered = " , ".join(ask.options)
        # Options in other words than the fact's may still include it, so only numbers are ruled out.
        numeric = show(fact.value)[:1].isdigit() and all(
            re.search(r"\d", option) for option in ask.options[-2:]
        )
        if numeric and key not in situation.limits and not stated(offered, fact):
            return saying("neither")
    elif ask.confirming and (stated(ask.text, fact) or _by_place(ask.text, key)):
        return Decision() if re.search(r"n't|\b(?:not|no)\b", ask.text) else saying("right")
    elif ask.confirming and _rivalled(ask.text, key, situation):
        # A price under a limit differs from it without being wrong.
        mere_price = key in situation.limits and not says("questions.limit", ask.text)
        return Decision() if mere_price else saying("wrong")
    return Decision()


def _by_place(text: str, key: str) -> bool:
    """Whether an address is named by its place alone: "to your office"."""
    places = concepts(" , ".join(_PLACE.findall(text)))
    return key.endswith("_address") and bool(places & concepts(key.removesuffix("_address")))


def _rivalled(text: str, key: str, situation: Situation) -> bool:
    """Whether a text has a figure or a name in the fact's place. Other words may be a fair paraphrase."""
    value = show(situation.person.facts[key].value)
    if not re.search(r"\d", value):
        rivals = _rivals(text, situation)
        return key in rivals or any(name not in rivals.values() for name in _NAME.findall(text))
    return any(
        re.search(r"\d", clause) and not _other(clause, key, situation) for clause in _CLAUSE.split(text)
    )


def _other(clause: str, key: str, situation: Situation) -> bool:
    """Whether a clause's figure is a price where the fact is none, or is rightly another fact's."""
    if terms_of(clause).amount is not None:
        return key not in situation.limits and not situation.person.facts[key].unit
    return any(situation.tellable(k) and stated(clause, fact) for k, fact in situation.person.facts.items())


def _wishes(situation: Situation, memory: Memory) -> Decision:
    """An open "what would you like?" gets the constraints and the chief liking. Asking again gets the next."""
    facts = situation.person.facts
    wishes = _wished(situation)
    fresh = [key for key in wishes if key not in memory.told]
    likings = sorted((key for key in fresh if not facts[key].hard), key=lambda key: -facts[key].priority)
    keys = [*likings[:1], *(key for key in fresh if facts[key].hard)]
    return _told(keys, situation) if keys else saying("dont_mind")


def _wished(situation: Situation) -> list[str]:
    """The needs that somebody would bring up unprompted: no personal details, and no allergy of "none"."""
    facts = situation.person.facts
    return [
        key
        for key in situation.scene.needs
        if situation.tellable(key)
        and (facts[key].hard or not facts[key].personal)
        and show(facts[key].value) != "none"
    ]


def _told(keys: list[str], situation: Situation) -> Decision:
    return Decision(asked=tuple(keys)) + telling_all(keys, situation.person.facts)
