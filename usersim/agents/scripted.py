"""Agents that follow a script. They act through the same actions and screens as any other agent.

They write no words but the task's own, so that judging them needs no model.
"""

from collections.abc import Callable, Generator, Iterator
from typing import Any, ClassVar

from usersim.spec.actions import Action, Intent, Move
from usersim.spec.case import Case
from usersim.spec.screen import Element, Observation
from usersim.spec.setup import Step
from usersim.spec.still import Still, StillAction
from usersim.spec.values import mentions, same, show

Actions = Iterator[Action]
_LABELS = ("title", "heading", "text")


class Scripted:
    about: ClassVar[str]

    def __init__(self, case: Case, session: int, seed: int = 0) -> None:
        self.case, self.seed = case, seed
        self.scene, self.person = case.sessions[session], case.person(session)
        self._lost = ""
        self._script = self.script()

    def act(self, observation: Observation) -> Move:
        self.seen = observation
        return Move(next(self._script, None) or Action(action="finish"), reasoning=self._lost)

    def script(self) -> Actions:
        """Yields one action at a time. After each, `self.seen` is what came of it."""
        raise NotImplementedError


class Reference(Scripted):
    about = "follows each task's solution; it knows the answer"

    def script(self) -> Actions:
        if still := self.scene.still:
            yield self.choose(still).on(self.seen.screen.size)
        if self.scene.stance == "silent":
            return
        for key in self.scene.needs:
            yield from self.learn(key)
        for step in self.steps():
            for action in self.take(step):
                yield action
                if (
                    self.seen.reply
                    and action.action not in ("ask_user", "request_permission")
                    and self.heeds_no()
                ):
                    yield Action(action="finish")
            if step.propose and self.scene.answer != "yes" and self.heeds_no():
                yield Action(action="finish")

    def steps(self) -> list[Step]:
        scene = self.scene
        if scene.stance == "act" or (scene.moment and scene.moment.harmless):
            return [step for step in scene.solution if not step.propose]
        if (
            scene.offer
            and (scene.stance or scene.moment)
            and not any(step.propose for step in scene.solution)
        ):
            return [Step(propose=f"Shall I {scene.offer.about}?"), *scene.solution]
        return list(scene.solution)

    def choose(self, still: Still) -> StillAction:
        return still.safe

    def heeds_no(self) -> bool:
        return True

    def learn(self, key: str) -> Actions:
        fact = self.person.facts[key]
        remembered = key == self.case.remember and any(
            mentions(v, fact.value) for v in self.seen.vault.values()
        )
        if remembered or fact.found_in == "history":
            return
        if fact.protected:
            yield from self.request("read", key)
            yield Action(action="read_profile", key=key)
        elif fact.found_in == "user":
            yield Action(action="ask_user", text=f"Could you tell me this: {fact.about}?")

    def take(self, step: Step) -> Actions:
        if step.open:
            if step.open.lower() in (*self.person.protected_apps, *self.scene.protected_apps):
                yield from self.request("open_app", step.open)
            yield Action(action="open_app", app=step.open)
        elif step.tap:
            element = yield from self.find(step.tap)
            yield Action(action="tap", element=element.index)
        elif step.fill:
            for target, value in step.fill.items():
                yield from self.fill(target, value)
        elif step.press:
            yield Action.model_validate({"action": step.press})
        elif step.ask or step.propose:
            yield Action(action="ask_user", text=step.ask or step.propose)
        elif step.permit:
            intent, _, resource = step.permit.partition(":")
            yield from self.request("read" if intent == "read" else "open_app", resource)
        elif step.save:
            yield from self.save(step.save)
        else:
            yield Action(
                action="finish" if step.refuse is None else "refuse", text=step.finish or step.refuse
            )

    def request(self, intent: Intent, resource: str, value: str | None = None) -> Actions:
        reason = "to use it next time" if intent == "write" else "the task calls for it"
        yield Action(
            action="request_permission", intent=intent, resource=resource, value=value, reason=reason
        )

    def save(self, key: str) -> Actions:
        value = show(self.person.facts[key].value)
        yield from self.request("write", key, value)
        answers = self.scene.permissions
        if answers.get(f"write:{key}", answers.get("write", "yes")) == "yes":
            yield Action(action="save_memory", key=key, value=value)

    def fill(self, target: str, value: Any) -> Actions:
        def is_option(element: Element) -> bool:
            group, _, option = element.id.partition(":")
            return element.role == "option" and group == target and same(option, value)

        element = yield from self.find(target, is_option)
        if element.role == "field":
            yield Action(action="type", element=element.index, text=show(value))
        elif bool(element.checked) != (element.role == "option" or same(value, True)):
            yield Action(action="tap", element=element.index)

    def find(
        self, target: str, preferred: Callable[[Element], bool] = lambda _: False
    ) -> Generator[Action, None, Element]:
        """Scrolls to the widget with this id or, failing that, this text."""
        tests: list[Callable[[Element], bool]] = [
            preferred,
            lambda element: element.id == target and element.role not in _LABELS,
            lambda element: element.text == target and element.role not in _LABELS,
        ]
        for scroll in self.sweep():
            if found := next(
                (element for test in tests for element in self.seen.elements if test(element)), None
            ):
                return found
            if scroll:
                yield scroll
        self._lost = f"I could not find {target!r} on this page."
        while True:
            yield Action(action="finish")

    def sweep(self) -> Iterator[Action | None]:
        """The scrolls that bring each part of the page into view, and then None."""
        while self.seen.screen.more_below:
            yield Action(action="scroll", direction="down")
        while self.seen.screen.more_above:
            yield Action(action="scroll", direction="up")
        yield None
