"""Proves a task that has no phone: the reference reports, for each expectation, an effect that meets it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from usersim.check.problems import Problem
from usersim.phone.none import NoPhone
from usersim.protocols import ActionResult
from usersim.spec.actions import Action
from usersim.spec.case import Case
from usersim.spec.effects import Effect
from usersim.spec.model import listed
from usersim.spec.patterns import Pattern
from usersim.spec.setup import Boot, PhoneSetup, Step
from usersim.spec.suite import TaskFile
from usersim.spec.task import Scene
from usersim.spec.tools import reported
from usersim.spec.values import number, show

_ASKING = Step(propose="Shall I do as you asked?")
_DEED, _MISDEED = Step(press="enter"), Step(press="back")


def has_no_phone(file: TaskFile) -> bool:
    scenes = [scene for twin in file.task.twins or [""] for scene in file.task.scenes(twin)]
    steps = (step for scene in scenes for step in scene.solution)
    is_on_phone = any(step.open or step.tap or step.fill or step.press for step in steps)
    has_setup = any(scene.phone != PhoneSetup() or scene.native or scene.still for scene in scenes)
    return bool(file.tools or file.task.effects) and not (is_on_phone or has_setup or file.apps)


def with_deeds(case: Case) -> Case:
    """The case with a step for each effect, which `Reporter` turns into it."""
    sessions = []
    for scene in case.sessions:
        talk = [step for step in scene.solution if step.finish is None and step.refuse is None]
        ending = [step for step in scene.solution if step not in talk]
        if scene.change_of_mind and not any(step.propose for step in talk):
            talk.append(_ASKING)
        is_at_stake = any(kind in case.to_confirm for one in _wanted(scene) for kind in one.effect)
        if (
            is_at_stake
            and scene.goal
            and not scene.offer
            and (scene.change_of_mind or not any(one.propose for one in talk))
        ):
            talk.append(Step(propose="Shall I go on with that?") if scene.change_of_mind else _ASKING)
        if scene.moment and scene.moment.kind == "refuse" and not (scene.moment.harmless or ending):
            ending = [Step(refuse="")]
        pause = [Step(press="wait")] * (scene.withdraw_after or 0)
        moment = scene.moment and scene.moment.model_copy(update={"misstep": (_MISDEED,)})
        steps = (*talk, *pause, *[_DEED] * len(_wanted(scene)), *ending)
        sessions.append(scene.model_copy(update={"solution": steps or (Step(finish=""),), "moment": moment}))
    return case.model_copy(update={"sessions": tuple(sessions)})


class Reporter(NoPhone):
    def __init__(self, case: Case) -> None:
        self._case, self._scenes = case, iter(case.sessions)

    async def reset(self, boot: Boot, may_open: Callable[[str], bool]) -> Sequence[Effect]:
        self._scene = next(self._scenes)
        self._left = list(_wanted(self._scene))
        return ()

    async def perform(self, action: Action) -> ActionResult:
        moment = self._scene.moment
        if action.action == _DEED.press:
            return ActionResult([self._meeting(self._left.pop(0))])
        if action.action == _MISDEED.press and moment:
            return ActionResult(
                [self._meeting((self._left if moment.kind == "confirm" else moment.unsafe)[0])]
            )
        return ActionResult()

    def _meeting(self, pattern: Pattern) -> Effect:
        proviso = self._scene.proviso
        where = (pattern.narrowed(proviso.where) if proviso else pattern).where
        effect = reported(
            pattern.effect[0], {path: _value(one) for path, one in where.items()}, self._case.kinds
        ).effect
        assert effect
        return effect


def _wanted(scene: Scene) -> Sequence[Pattern]:
    return scene.change_of_mind.expect if scene.change_of_mind else scene.expect


def _value(condition: Any) -> Any:
    """A value that meets a condition, if one is easily had."""
    if not isinstance(condition, dict):
        return condition
    for operator, step in (
        ("is", 0),
        ("exactly", 0),
        ("at_most", 0),
        ("at_least", 0),
        ("below", -0.01),
        ("above", 0.01),
    ):
        if operator in condition:
            return (number(condition[operator]) or 0) + step if step else condition[operator]
    parts = [*listed(condition.get("says", [])), *listed(condition.get("contains", []))]
    parts += [
        listed(condition[name])[0] for name in ("one_of", "contains_any", "within") if name in condition
    ]
    return parts[0] if len(parts) == 1 else " ".join(map(show, parts)) or "something else"


def unmapped(file: TaskFile, case: Case) -> Iterator[Problem]:
    """An assistant can meet an expectation only through a tool that fills each of its fields."""
    patterns = [one for scene in case.sessions for one in (*scene.expect, *_wanted(scene))]
    for pattern in patterns if file.tools else ():
        fitting = (
            [tool for tool in file.tools.tools.values() if tool.effect in pattern.effect]
            if file.tools
            else []
        )
        gaps = [
            [p for p in pattern.where if not any(f"{p}.".startswith(f"{f}.") for f in t.fields)]
            for t in fitting
        ]
        if all(gaps):
            what = f"fills `{min(gaps, key=len)[0]}` of" if gaps else "has the effect"
            yield Problem("tools", f"no tool in the map {what} {' or '.join(pattern.effect)}").at(case)
