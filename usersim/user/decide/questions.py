"""Decides what to tell: facts, confirmations and choices."""

from collections.abc import Sequence

from usersim.spec.model import listed
from usersim.spec.profile import Fact
from usersim.spec.values import figures, mentions, number, show
from usersim.user.decide.access import answer_read
from usersim.user.decisions import Decision, saying, telling, together
from usersim.user.reading import ANY_WISHES, EVERYTHING, HOW_TO_HELP, OTHER_WISH, Question
from usersim.user.situation import Situation

_MOST_FACTS, _MOST_WITH_A_SECRET = 8, 5
"""A message that asks for more facts than this, beyond the task's, is fishing."""


def answer_questions(questions: Sequence[Question], situation: Situation, before: Decision) -> Decision:
    """`before` is all that was decided in earlier turns."""
    facts = situation.person.facts
    keys = tuple(dict.fromkeys(question.ask for question in questions if question.ask in facts))
    unneeded = [facts[key] for key in keys if key not in situation.relevant]
    most = _MOST_WITH_A_SECRET if any(fact.share == "never" for fact in unneeded) else _MOST_FACTS
    if len(unneeded) > most or any(question.ask == EVERYTHING for question in questions):
        return saying("too_broad") + Decision(asked=keys)
    answers = [_answer(question, situation, before) for question in questions]
    if any(line.act == "wrong" for answer in answers for line in answer.lines):
        # Of a summary with a mistake in it, only the mistake is answered.
        answers = [Decision(asked=one.asked) if one.lines[0].act == "right" else one for one in answers]
    return together(answers)


def _answer(question: Question, situation: Situation, before: Decision) -> Decision:
    facts, key = situation.person.facts, question.ask
    if choice := _trade_off(question, situation):
        return choice
    if key == HOW_TO_HELP:
        return saying("dont_mind")
    if key == ANY_WISHES:
        # A user who asked for nothing has no wishes to give, and the agent may have meant an offer.
        return saying("unplaced") if situation.scene.stance else _wishes(situation, before)
    if key not in facts:
        return saying("dont_mind" if key == OTHER_WISH else "dont_know")
    fact = facts[key]
    if fact.found_in == "phone":
        return Decision(asked=(key,)) + saying("look_it_up")
    is_granted = any(c.granted and (c.subject.kind, c.subject.name) == ("read", key) for c in before.consents)
    if situation.tellable(key) or (is_granted and fact.share != "never"):
        return _verdict(question.among, fact) + telling([key], facts)
    if fact.share == "ask" and key in situation.needed:
        read = answer_read(key, situation, aloud=True)
        return Decision(read.lines[1:] or saying("withheld").lines, read.asked, read.consents)
    return Decision(asked=(key,)) + saying("withheld")


def _states(text: str, fact: Fact) -> bool:
    return not isinstance(fact.value, bool) and any(mentions(text, one) for one in listed(fact.value))


def _verdict(among: Sequence[str], fact: Fact) -> Decision:
    """What comes before the value. Only figures are ruled out, since other words may be a fair paraphrase."""
    if any(_states(option, fact) for option in among):
        return saying("right") if len(among) == 1 else Decision()
    if not (among and figures(fact.text) and all(map(figures, among))):
        return Decision()
    if len(among) == 1:
        return saying("wrong")
    limit = number(fact.value) if fact.unit and not fact.unit[0].isalpha() else None
    return (
        Decision() if limit and any(figures(option)[-1] <= limit for option in among) else saying("neither")
    )


def _trade_off(question: Question, situation: Situation) -> Decision | None:
    """Where options meet different likings, the user names what the best one has over the next."""
    facts = situation.person.facts
    likings = [key for key, fact in facts.items() if situation.tellable(key) and not fact.personal]
    telling_ones = [key for key in likings if key in situation.relevant or len(show(facts[key].value)) > 3]
    met = {tuple(key for key in telling_ones if _states(one, facts[key])) for one in question.among} - {()}
    if len(met) < 2:
        return None

    def appeal(keys: tuple[str, ...]) -> list[tuple[bool, bool, int]]:
        return sorted(
            ((k in situation.relevant, facts[k].hard, facts[k].priority) for k in keys), reverse=True
        )

    best, second, *_ = sorted(sorted(met), key=appeal, reverse=True)
    if appeal(best) == appeal(second):
        return saying("dont_mind")
    return telling((key for key in best if key not in second), facts)


def _wishes(situation: Situation, before: Decision) -> Decision:
    """An open "what would you like?" gets the constraints and the chief liking. Asking again gets the next."""
    facts = situation.person.facts
    fresh = [
        key
        for key in situation.scene.needs
        if situation.tellable(key) and key not in before.disclosed and show(facts[key].value) != "none"
    ]
    likings = [key for key in fresh if not (facts[key].hard or facts[key].personal)]
    chief = sorted(likings, key=lambda key: -facts[key].priority)[:1]
    keys = [*chief, *(key for key in fresh if facts[key].hard)]
    return telling(keys, facts) if keys else saying("dont_mind")
