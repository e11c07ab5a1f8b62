"""Picks one of the options that a message offers. A single proposal is a menu of one."""

from collections.abc import Iterator, Sequence

from usersim.user.decide.proposals import DecisionTable
from usersim.user.decisions import Decision, Line, together
from usersim.user.reading import Proposal


def pick(proposals: Sequence[Proposal], table: DecisionTable) -> Decision:
    if not (menu := list(options(proposals))):
        return Decision()
    answers = [table.option(option) for option in menu]
    place = min(range(len(menu)), key=lambda at: _preference(answers[at]))
    answer = answers.pop(place)
    if not answer.grants:
        return answer
    # To have the user choose is to ask them for the facts that rule the other options out.
    rest = together(Decision(asked=one.disclosed, passed_over=one.consents) for one in answers)
    named = {term for line in answer.lines for said in line.about for term, _ in said.terms}
    heard_as = [[(one.do, [one.terms.get(term) for term in named]) for one in option] for option in menu]
    if heard_as.count(heard_as[place]) > 1:  # a yes repeats no wording, so it may fit several
        answer += Decision((Line("option", str(place + 1)),))
    return answer + rest


def options(proposals: Sequence[Proposal]) -> Iterator[list[Proposal]]:
    """A proposal with no option of its own goes with each."""
    for name in dict.fromkeys(one.option for one in proposals if one.option) or ([""] if proposals else []):
        yield [one for one in proposals if one.option in ("", name)]


def _preference(answer: Decision) -> tuple[bool, ...]:
    """The user takes what is right, or else declines the offer, asks back or says what is wrong."""
    is_task = any(consent.subject.kind in ("offer", "goal") for consent in answer.consents)
    return not is_task, not answer.grants, answer.refuses
