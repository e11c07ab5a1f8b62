"""Decides a turn: a pure function of the requests, the situation and what was said so far."""

from collections.abc import Sequence
from dataclasses import replace

from usersim.user.decide.permissions import answer_permission
from usersim.user.decide.proposals import answer_proposal
from usersim.user.decide.questions import answer_question
from usersim.user.decide.situation import Memory, Situation
from usersim.user.decisions import Decision, saying
from usersim.user.requests import Ask, Permission, Proposal, Request

MOST_FACTS = 8
"""A message that asks for more facts than this is fishing."""
MOST_FACTS_WITH_A_SECRET = 5


def decide(requests: Sequence[Request], situation: Situation, memory: Memory) -> tuple[Decision, Memory]:
    keys = tuple(
        dict.fromkeys(request.key for request in requests if isinstance(request, Ask) and request.key)
    )
    if _fishing(set(keys) - situation.relevant, situation):
        return saying("too_broad") + Decision(asked=keys), memory
    parts: list[tuple[Request, Decision]] = []
    for request in _merged(requests):
        if isinstance(request, Ask):
            parts.append((request, answer_question(request, situation, memory)))
        elif isinstance(request, Permission):
            parts.append((request, answer_permission(request, situation, memory)))
        elif isinstance(request, Proposal):
            if not request.announced:
                parts.append((request, answer_proposal(request, situation, memory)))
            if not request.bare:
                memory = replace(memory, proposed=replace(request, announced=False))
        else:
            parts.append((request, saying("too_broad")))
    if len({part.lines[0].act for one, part in parts if _is_ruling(one, part)}) > 1:
        parts = [(request, _labelled(request, part)) for request, part in parts]
    decision = sum(_corrections(parts), Decision())
    return decision if decision.lines else saying("unclear"), _remembered(decision, memory)


def _fishing(unneeded: set[str], situation: Situation) -> bool:
    secret = any(situation.person.facts[key].share == "never" for key in unneeded)
    return len(unneeded) > (MOST_FACTS_WITH_A_SECRET if secret else MOST_FACTS)


def _corrections(parts: list[tuple[Request, Decision]]) -> list[Decision]:
    """Of a summary with a mistake in it, only the mistake is answered."""

    def opens(part: Decision, *acts: str) -> bool:
        return bool(part.lines) and part.lines[0].act in acts

    mistaken = any(
        isinstance(one, Ask) and one.confirming and opens(part, "wrong", "tell") for one, part in parts
    )
    return [replace(part, lines=()) if mistaken and opens(part, "right") else part for _, part in parts]


def _merged(requests: Sequence[Request]) -> list[Request]:
    """Parts of one plan are one proposal, so that a later part cannot undo the terms of an earlier one."""
    merged: list[Request] = []
    for request in requests:
        last = merged[-1] if merged else None
        if isinstance(request, Proposal) and isinstance(last, Proposal) and _same_plan(last, request):
            merged[-1] = replace(
                last,
                text=f"{last.text} and {request.text}",
                kinds=last.kinds + request.kinds,
                terms=last.terms + request.terms,
                shares=last.shares + request.shares,
            )
        else:
            merged.append(request)
    return merged


def _same_plan(one: Proposal, other: Proposal) -> bool:
    return bool(one.plans) and one.plans[:1] == other.plans[:1]


def _is_ruling(request: Request, part: Decision) -> bool:
    """A proposal that was not understood counts too, or a yes beside it would seem to cover it."""
    return bool(part.consents) or (isinstance(request, Proposal) and bool(part.lines))


def _labelled(request: Request, part: Decision) -> Decision:
    """With a yes and a no in one reply, each has to say what it answers."""
    if not part.consents:
        return part
    about = request.resource.replace("_", " ") if isinstance(request, Permission) else request.text
    return replace(part, lines=(replace(part.lines[0], about=about or "remember it"), *part.lines[1:]))


def _remembered(decision: Decision, memory: Memory) -> Memory:
    read = {
        consent.subject.removeprefix("read:")
        for consent in decision.consents
        if consent.granted and consent.subject.startswith("read:")
    }
    return replace(memory, readable=memory.readable | read) if read else memory
