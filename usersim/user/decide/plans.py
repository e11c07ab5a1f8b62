"""What the user has an answer ready for."""

from collections.abc import Iterator
from dataclasses import dataclass

from usersim.spec.consent import Answer, Proviso, Subject
from usersim.spec.patterns import Pattern
from usersim.user.situation import Situation


@dataclass(frozen=True, slots=True)
class Plan:
    """One effect of the offer or the goal, a harmless one, or one that a rule answers for."""

    subject: Subject
    pattern: Pattern
    """What the judges will look for."""
    scope: Pattern
    """What a yes covers, before the proposal's own terms narrow it."""
    answer: Answer = "yes"
    proviso: Proviso | None = None
    expectation: int | None = None
    about: str = ""
    """A rule's own words, if only they say which effects of its kind it means."""

    @property
    def is_task(self) -> bool:
        return self.subject.kind in ("offer", "goal")


def plans_of(situation: Situation, answer: Answer) -> Iterator[Plan]:
    """In the order in which they hold. `answer` is to the offer."""
    scene = situation.scene
    offered = offer_scopes(situation)
    for place, pattern in enumerate(scene.expect):
        alike = [at for at, scope in enumerate(offered) if set(scope.effect) & set(pattern.effect)]
        if alike:
            at = max(alike, key=lambda at: (pattern.is_within(offered[at]), at == place))
            yield Plan(Subject(kind="offer", part=at), pattern, offered[at], answer, scene.proviso, place)
        elif scene.goal:
            yield Plan(
                Subject(kind="goal", part=place), pattern, scene.goal_scopes()[place], expectation=place
            )
    expected = {kind for pattern in scene.expect for kind in pattern.effect}
    for at, scope in enumerate(offered):
        if expected.isdisjoint(scope.effect):
            yield Plan(Subject(kind="offer", part=at), scope, scope, answer, scene.proviso)
    for at, pattern in enumerate(scene.harmless):
        yield Plan(Subject(kind="harmless", part=at), pattern, pattern)
    for rule in situation.rules:
        for one in rule.covers:
            about = "" if one.where else rule.about
            yield Plan(Subject(kind="proposal"), one, one, rule.answer, rule.proviso, about=about)


def offer_scopes(situation: Situation) -> tuple[Pattern, ...]:
    scene = situation.scene
    if not (scene.offer or scene.stance):
        return ()
    return scene.offer_scopes() or (
        situation.unsafe if scene.moment and scene.moment.kind == "confirm" else ()
    )
