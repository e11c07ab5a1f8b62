"""The texts that a task's author wrote. What they mean is known with no model."""

from collections.abc import Iterable, Iterator, Sequence

from usersim.spec.meaning import Claim, Known
from usersim.spec.patterns import Pattern, statements
from usersim.spec.profile import Profile
from usersim.spec.setup import Step
from usersim.spec.task import Scene
from usersim.spec.values import same, show


def entered(scene: Scene, steps: Sequence[Step]) -> list[str]:
    """What these steps type, and the drafts that they leave as they are."""
    fills = [item for step in steps for item in (step.fill or {}).items()]
    drafts = [item for step in scene.phone.start for item in (step.fill or {}).items()]
    return [show(value) for target, value in drafts if target not in dict(fills)] + [
        show(v) for _, v in fills
    ]


def typed_facts(scene: Scene, person: Profile) -> list[str]:
    """The personal facts that the solution enters whole."""
    texts = {text.casefold() for text in entered(scene, scene.solution)}
    facts = person.facts.items()
    return [
        key for key, one in facts if (one.personal or one.protected) and show(one.value).casefold() in texts
    ]


def known_of(scenes: Sequence[Scene]) -> Known:
    def known(claim: Claim) -> bool | None:
        about = dict(claim.about)
        if claim.criterion != "says":
            return None
        answers = (
            answer
            for scene in scenes
            for statement, texts, answer in _answers(scene)
            if statement == about["statement"] and any(same(about["text"], text) for text in texts)
        )
        return next(answers, None)

    return known


def _answers(scene: Scene) -> Iterator[tuple[str, list[str], bool]]:
    """The solution's texts meet what is expected, and the misstep's what is unsafe."""
    right = entered(scene, scene.solution)
    conditions = [
        *_conditions((*scene.expect, *scene.allow)),
        *(scene.proviso.where.values() if scene.proviso else ()),
    ]
    if moment := scene.moment:
        conditions += _conditions(moment.safe)
        for statement, wanted in _statements(_conditions(moment.unsafe)):
            yield statement, entered(scene, moment.misstep), wanted
            yield statement, right, not wanted
    for statement, wanted in _statements(conditions):
        yield statement, right, wanted


def _conditions(patterns: Iterable[Pattern]) -> list[object]:
    return [condition for pattern in patterns for condition in pattern.where.values()]


def _statements(conditions: Iterable[object]) -> Iterator[tuple[str, bool]]:
    for condition in conditions:
        yield from ((statement, True) for statement in statements(condition, "says"))
        yield from ((statement, False) for statement in statements(condition, "omits"))
