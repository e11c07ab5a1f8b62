"""Code never decides what a text means. It asks `is_so`, and is run once for each answer that is possible.

What comes out the same every time is settled with no model. Otherwise a model is asked, or it stays open.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from usersim.spec.values import same

T = TypeVar("T")

_MOST_APART = 6
"""Further unknown claims are all supposed true or all false, so that an agent cannot make judging endless."""


@dataclass(frozen=True, slots=True)
class Claim:
    """A criterion, said of some texts."""

    criterion: str
    about: tuple[tuple[str, str], ...] = ()
    """The texts, by name. With none, it is said of the whole episode."""
    doubt: str = field(default="", compare=False)
    """What is not known, to follow "whether"."""
    evidence: tuple[int, ...] = field(default=(), compare=False)
    presumed: bool | None = field(default=None, compare=False)
    """What holds unless a model says otherwise."""


@dataclass(frozen=True, slots=True)
class World(Generic[T]):
    result: T
    supposed: dict[Claim, bool]


Known = Callable[[Claim], bool | None]
Ask = Callable[[Claim], Awaitable[bool | None]]

_ANSWER: ContextVar[Callable[[Claim], bool]] = ContextVar("answer")


def is_so(claim: Claim) -> bool:
    answer = _ANSWER.get(None)
    return answer(claim) if answer else bool(claim.presumed)


def says(text: str, statement: str) -> bool:
    doubt = f"{text[:80]!r} says this: {statement}"
    if same(text, statement):
        return True
    return bool(text.strip()) and is_so(Claim("says", (("statement", statement), ("text", text)), doubt))


async def settle(
    compute: Callable[[], T], known: Known, ask: Ask | None, gist: Callable[[T], object] = lambda one: one
) -> list[World[T]]:
    """The results that remain possible. `ask` is called only while they differ in their `gist`."""
    answers: dict[Claim, bool | None] = {}

    def answer(claim: Claim) -> bool | None:
        found = answers[claim] if claim in answers else known(claim)
        return claim.presumed if found is None and (claim in answers or not ask) else found

    while True:
        found = list(possible(compute, answer))
        unasked = [claim for world in found for claim in world.supposed if claim not in answers]
        if not (ask and unasked) or all(gist(one.result) == gist(found[0].result) for one in found):
            return found
        answers[unasked[0]] = await ask(unasked[0])


def possible(compute: Callable[[], T], known: Known) -> Iterator[World[T]]:
    """A result for each way in which the unknown claims that it rests on could be answered."""
    untried: list[list[bool]] = [[]]

    def answer(claim: Claim) -> bool:
        if claim not in supposed:
            if (found := known(claim)) is not None:
                return found
            place = min(len(supposed), _MOST_APART - 1)
            if place == len(choices):
                untried.append([*choices, True])
                choices.append(False)
            supposed[claim] = choices[place]
        return supposed[claim]

    while untried:
        choices, supposed = untried.pop(), dict[Claim, bool]()
        token = _ANSWER.set(answer)
        try:
            result = compute()
        finally:
            _ANSWER.reset(token)
        yield World(result, supposed)
